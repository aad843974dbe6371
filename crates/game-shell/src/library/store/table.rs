//! Stored games as rows for a spreadsheet, or as objects of JSON.

use std::io::{self, Write};

use foldhash::HashMap;
use game_core::text;
use serde::ser::{Serialize, SerializeMap, Serializer};
use serde_json::Value;

use super::findings::Judge;
use super::folders::Store;
use super::index::Record;
use crate::host::{Runner, lossy_string};
use crate::library::records::{Facts, Tell};

/// The cache of a slow figure is written after this many games, so that stopping loses little.
const GAMES_AT_A_TIME: usize = 500;

/// A count that takes too long to be kept in the index, and so is worked out only on request.
#[derive(Clone, Copy)]
pub(crate) struct SlowFigure {
    /// Its name in JSON and CSV.
    pub(crate) key: &'static str,
    /// It finds a `u64`.
    pub(crate) judge: Judge,
}

/// Such counts, each by the digest of a game's file.
#[derive(Default)]
pub(crate) struct SlowFigures(Vec<(&'static str, HashMap<u64, u64>)>);

/// The facts of a stored game, with its file. As JSON it is one object.
pub(crate) struct RecordFacts<'a> {
    store: &'a Store,
    record: &'a Record,
    slow: &'a SlowFigures,
}

impl RecordFacts<'_> {
    fn tell(&self, tell: Tell) {
        let Self { store, record, slow } = self;
        record.summary.tell_facts(store.catalog, tell);
        for (key, counts) in &slow.0 {
            if let Some(&count) = counts.get(&record.digest) {
                tell(key, count.into());
            }
        }
        if let Some(program) = &record.summary.program {
            tell("source", program.as_ref().into());
        }
        tell("replay", lossy_string(store.path(&record.file).into()).into());
    }

    fn gather(&self) -> Facts {
        let mut facts = Facts::default();
        self.tell(&mut |key, value| facts.add(key, value));
        facts
    }
}

/// Each is written as it is told, as gathering them first would slow a long listing.
impl Serialize for RecordFacts<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut object = serializer.serialize_map(None)?;
        let mut written = Ok(());
        self.tell(&mut |key, value| {
            if written.is_ok() {
                written = object.serialize_entry(key, &value);
            }
        });
        written?;
        object.end()
    }
}

impl Store {
    /// `progress` hears how many of `records` are done. A game that may yet count is told nothing.
    pub(crate) async fn slow_figures(
        &self,
        figures: &[SlowFigure],
        records: &[&Record],
        runner: &Runner,
        mut progress: impl FnMut(usize),
    ) -> SlowFigures {
        let mut slow = SlowFigures::default();
        for figure in figures {
            let mut counts = HashMap::default();
            for (place, batch) in records.chunks(GAMES_AT_A_TIME).enumerate() {
                progress(place * GAMES_AT_A_TIME);
                let mut told = batch.to_vec();
                told.retain(|record| !record.summary.may_yet_count());
                for (record, finding) in self.findings(figure.judge, told, usize::MAX, runner).await
                {
                    counts.extend(finding.decode::<u64>().map(|count| (record.digest, count)));
                }
            }
            slow.0.push((figure.key, counts));
        }
        slow
    }

    pub(crate) fn facts<'a>(
        &'a self,
        record: &'a Record,
        slow: &'a SlowFigures,
    ) -> RecordFacts<'a> {
        RecordFacts { store: self, record, slow }
    }

    pub(crate) fn write_csv(
        &self,
        out: &mut impl Write,
        records: &[&Record],
        slow: &SlowFigures,
    ) -> io::Result<()> {
        let mut columns = Facts::columns(self.catalog);
        columns.extend(slow.0.iter().map(|&(key, _)| key));
        let mut csv = csv::Writer::from_writer(out);
        // The crate's own conversion would hide a closed pipe inside another error.
        let unwrapped = |error: csv::Error| match error.into_kind() {
            csv::ErrorKind::Io(cause) => cause,
            other => io::Error::other(format!("{other:?}")),
        };
        csv.write_record(&columns).map_err(unwrapped)?;
        for facts in records.iter().map(|record| self.facts(record, slow).gather()) {
            csv.write_record(columns.iter().map(|key| csv_cell(key, facts.get(key))))
                .map_err(unwrapped)?;
        }
        csv.flush()
    }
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
