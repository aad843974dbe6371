//! `sweepstack records`.

use std::io::{self, Write};

use jiff::tz::TimeZone;

use super::json::write_json;
use super::progress::Progress;
use crate::cli::report::warn;
use crate::error::Error;
use crate::format;
use crate::games::CATALOG;
use crate::host::Host;
use crate::library::{Freshness, Manner, Record, Store};

pub(super) fn run(csv: bool, json: bool, host: &Host) -> Result<(), Error> {
    if csv && json {
        return Err(Error::usage("choose one of --csv and --json"));
    }
    let store = Store::new(host, CATALOG);
    let mut progress = None;
    let listing = store.list(Freshness::CheckFiles, &mut |done, total| {
        if done == 0 {
            progress = Some(Progress::new(total, "replays"));
        }
        if let Some(progress) = &mut progress {
            progress.show(done);
        }
        true
    });
    drop(progress);
    listing.faults.iter().for_each(warn);
    let mut out = io::BufWriter::new(io::stdout().lock());
    match (csv, json) {
        (true, _) => store.write_csv(&mut out, &listing.records)?,
        (_, true) => {
            listing.records.iter().try_for_each(|it| write_json(&mut out, &store.facts(it)))?;
        }
        _ => write_table(&mut out, &listing.records, &host.clock.zone())?,
    }
    Ok(out.flush()?)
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
            (false, ..) => " (not yours)".to_owned(),
            (_, true, _) => " (practice)".to_owned(),
            (.., Manner::Any) => String::new(),
            (.., manner) => format!(" ({})", manner.name()),
        };
        let (game, setup) = (summary.setup.game(), CATALOG.describe(&summary.setup));
        let result = summary.result.name();
        writeln!(out, "{date}  {game:<6}  {result:<10}  {time:>11}  {merit:>11}  {setup}{note}")?;
    }
    Ok(())
}
