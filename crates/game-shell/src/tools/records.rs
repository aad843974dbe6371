//! `sweepstack records`.

use std::io::{self, Write};

use jiff::tz::TimeZone;
use serde_json::Value;

use super::facts::Facts;
use super::progress::Progress;
use super::write_json;
use crate::error::warn;
use crate::host::{Rigour, Store};
use crate::summary::Record;
use crate::{Error, format, games};

pub(super) fn run(csv: bool, json: bool) -> Result<(), Error> {
    if csv && json {
        return Err(Error::usage("choose one of --csv and --json"));
    }
    let (store, mut progress) = (Store::locate(), None);
    let listing = store.list(Rigour::CheckFiles, &mut |done, total| {
        progress.get_or_insert_with(|| Progress::new(total, "replays")).show(done);
    });
    drop(progress);
    listing.faults.iter().for_each(warn);
    let facts = listing.records.iter().map(|record| {
        let mut facts = Facts::of(&record.summary);
        facts.0.push(("replay", store.path(record.shelf, &record.name).to_string_lossy().into()));
        facts
    });
    let mut out = io::BufWriter::new(io::stdout().lock());
    match (csv, json) {
        (true, _) => write_csv(&mut out, facts)?,
        (_, true) => facts.into_iter().try_for_each(|facts| write_json(&mut out, &facts))?,
        _ => write_table(&mut out, &listing.records)?,
    }
    Ok(out.flush()?)
}

fn write_table(out: &mut impl Write, records: &[Record]) -> io::Result<()> {
    if records.is_empty() {
        return writeln!(out, "No games yet.");
    }
    let zone = TimeZone::system();
    writeln!(
        out,
        "{:<16}  {:<6}  {:<10}  {:>11}  {:>11}  Setup",
        "Started", "Game", "Result", "Time", "Ranked by"
    )?;
    for Record { summary, .. } in records {
        let (date, time) = (format::date(summary.started, &zone), format::exact_time(summary.time));
        let merit = summary.report.merit.map(|merit| merit.to_string()).unwrap_or_default();
        let note = match (summary.own, summary.practice, summary.report.manner.as_str()) {
            (false, ..) => " (not yours)".to_owned(),
            (_, true, _) => " (practice)".to_owned(),
            (.., "") => String::new(),
            (.., manner) => format!(" ({manner})"),
        };
        let (game, result, setup) = (&summary.game, summary.result.name(), &summary.setup);
        writeln!(out, "{date}  {game:<6}  {result:<10}  {time:>11}  {merit:>11}  {setup}{note}")?;
    }
    Ok(())
}

fn write_csv(out: &mut impl Write, games: impl Iterator<Item = Facts>) -> io::Result<()> {
    let mut columns = Facts::COMMON.to_vec();
    for name in games::ALL.iter().flat_map(|game| game.figures).chain(&["replay"]) {
        if !columns.contains(name) {
            columns.push(name);
        }
    }
    let mut csv = csv::Writer::from_writer(out);
    // The crate's own conversion would hide a closed pipe inside another error.
    let unwrapped = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(cause) => cause,
        other => io::Error::other(format!("{other:?}")),
    };
    csv.write_record(&columns).map_err(unwrapped)?;
    for facts in games {
        csv.write_record(columns.iter().map(|name| csv_cell(facts.get(name))))
            .map_err(unwrapped)?;
    }
    csv.flush()
}

fn csv_cell(value: Option<&Value>) -> String {
    match value {
        None | Some(Value::Null) => String::new(),
        // A spreadsheet would run it as a formula.
        Some(Value::String(text)) if text.starts_with(['=', '+', '-', '@', '\t', '\r']) => {
            format!("'{text}")
        }
        // Without a byte-order mark, which scripts trip over, spreadsheets misread all but ASCII.
        Some(Value::String(text)) => text.replace(" · ", ", "),
        Some(other) => other.to_string(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_in_a_spreadsheet() {
        let cell = |text: &str| csv_cell(Some(&text.into()));
        assert_eq!(
            [cell("=1+1"), cell("@x"), cell("Expert · ranked")],
            ["'=1+1", "'@x", "Expert, ranked"]
        );
    }
}
