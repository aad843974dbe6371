//! `sweepstack records`.

use std::io::{self, Write};

use jiff::tz::TimeZone;

use super::json::write_json;
use super::progress::Progress;
use crate::cli::report::warn;
use crate::error::Error;
use crate::format;
use crate::games::{ALL, CATALOG};
use crate::host::{Host, Runner};
use crate::library::{Freshness, Manner, Record, SlowFigures, Store};

/// As much as a pipe holds.
const BUFFER_BYTES: usize = 1 << 16;

pub(super) fn run(csv: bool, zini: bool, json: bool, host: &Host) -> Result<(), Error> {
    if csv && json {
        return Err(Error::usage("choose one of --csv and --json"));
    }
    if zini && !csv && !json {
        return Err(Error::usage("--zini adds to --csv or to --json; choose one"));
    }
    let store = Store::new(host, CATALOG);
    // It starts with the first replay, so that reading the index does not count towards its delay.
    let mut progress = None;
    let listing = store.list(Freshness::CheckFiles, &mut |done, total| {
        progress.get_or_insert_with(|| Progress::new("replays")).show(done, total);
        true
    });
    drop(progress);
    listing.faults.iter().for_each(warn);
    let records: Vec<&Record> = listing.records.iter().collect();
    let slow = if zini { slow_figures(&store, &records) } else { SlowFigures::default() };
    let mut out = io::BufWriter::with_capacity(BUFFER_BYTES, io::stdout().lock());
    match (csv, json) {
        (true, _) => store.write_csv(&mut out, &records, &slow)?,
        (_, true) => write_objects(&mut out, &store, &records, &slow)?,
        _ => write_table(&mut out, &listing.records, &host.clock.zone())?,
    }
    Ok(out.flush()?)
}

fn write_objects(
    out: &mut impl Write,
    store: &Store,
    records: &[&Record],
    slow: &SlowFigures,
) -> Result<(), Error> {
    records.iter().try_for_each(|record| write_json(out, &store.facts(record, slow)))
}

fn slow_figures(store: &Store, records: &[&Record]) -> SlowFigures {
    let figures: Vec<_> = ALL.0.iter().filter_map(|game| Some(game.slow_figure?.1)).collect();
    let mut progress = Progress::new("games");
    let show = |done| progress.show(done as u64, records.len() as u64);
    Runner::here(async |runner| store.slow_figures(&figures, records, runner, show).await)
}

fn write_table(out: &mut impl Write, records: &[Record], zone: &TimeZone) -> io::Result<()> {
    if records.is_empty() {
        return writeln!(out, "No games yet.");
    }
    writeln!(
        out,
        "{:<16}  {:<6}  {:<10}  {:>11}  {:>11}  Setup",
        "Started", "Game", "Result", "Time", "Ranked by"
    )?;
    for Record { summary, .. } in records {
        let (date, time) = (format::date(summary.started, zone), format::exact_time(summary.time));
        let merit = summary.standing.merit.map(|merit| merit.to_string()).unwrap_or_default();
        let note = match (summary.own, summary.practice, summary.standing.manner) {
            _ if summary.is_imported() => " (imported)".to_owned(),
            (false, ..) => " (not yours)".to_owned(),
            (_, true, _) => " (practice)".to_owned(),
            (.., Manner::Any) => String::new(),
            (.., manner) => format!(" ({})", manner.name()),
        };
        let (game, setup) = (summary.setup.game(), CATALOG.describe(&summary.setup));
        let result = summary.result.name();
        writeln!(
            out,
            "{date:<16}  {game:<6}  {result:<10}  {time:>11}  {merit:>11}  {setup}{note}"
        )?;
    }
    Ok(())
}
