//! `sweepstack records`.

use std::io::{self, Write};

use game_core::text;
use jiff::tz::TimeZone;
use serde_json::Value;

use super::json::write_json;
use super::progress::Progress;
use crate::cli::report::warn;
use crate::command::Facts;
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
    let facts = listing.records.iter().map(|record| {
        let mut facts = Facts::of_summary(&record.summary);
        facts.add("replay", store.path(&record.file).to_string_lossy());
        facts
    });
    let mut out = io::BufWriter::new(io::stdout().lock());
    match (csv, json) {
        (true, _) => write_csv(&mut out, facts)?,
        (_, true) => facts.into_iter().try_for_each(|facts| write_json(&mut out, &facts))?,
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

fn write_csv(out: &mut impl Write, games: impl Iterator<Item = Facts>) -> io::Result<()> {
    let columns = Facts::columns();
    let mut csv = csv::Writer::from_writer(out);
    // The crate's own conversion would hide a closed pipe inside another error.
    let unwrapped = |error: csv::Error| match error.into_kind() {
        csv::ErrorKind::Io(cause) => cause,
        other => io::Error::other(format!("{other:?}")),
    };
    csv.write_record(&columns).map_err(unwrapped)?;
    for facts in games {
        csv.write_record(columns.iter().map(|key| csv_cell(key, facts.get(key))))
            .map_err(unwrapped)?;
    }
    csv.flush()
}

fn csv_cell(key: &str, value: Option<&Value>) -> String {
    let text = match value {
        None | Some(Value::Null) => return String::new(),
        // Without a byte-order mark, which scripts trip over, spreadsheets misread all but ASCII.
        Some(Value::String(setup)) if key == "setup" => setup.replace(" · ", ", "),
        // A file's name can hold characters that steer a terminal.
        Some(Value::String(text)) => text::printable(text),
        Some(other) => return other.to_string(),
    };
    // A spreadsheet would run it as a formula.
    if text.trim_start().starts_with(['=', '+', '-', '@']) { format!("'{text}") } else { text }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_stays_text_in_a_spreadsheet_and_in_a_terminal() {
        let cell = |key, text: &str| csv_cell(key, Some(&text.into()));
        assert_eq!([cell("replay", "=1+1"), cell("replay", "@x")], ["'=1+1", "'@x"]);
        assert_eq!(
            [cell("setup", "Expert · ranked"), cell("replay", "a · b")],
            ["Expert, ranked", "a · b"]
        );
        assert!(!cell("replay", "a\x1b[2J\u{9b}\r\nb").contains(char::is_control));
    }
}
