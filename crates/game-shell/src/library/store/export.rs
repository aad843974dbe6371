//! Stored games as rows for a spreadsheet.

use std::io::{self, Write};
use std::path::PathBuf;

use game_core::text;
use serde_json::Value;

use super::folders::Store;
use super::index::Record;
use crate::error::Error;
use crate::format;
use crate::library::records::Facts;

impl Store {
    /// The facts of a stored game, with its file.
    pub(crate) fn facts(&self, record: &Record) -> Facts {
        let mut facts = Facts::of_summary(&record.summary, self.catalog);
        facts.add("replay", self.path(&record.file).to_string_lossy());
        facts
    }

    pub(crate) fn write_csv<'a>(
        &self,
        out: &mut impl Write,
        records: impl IntoIterator<Item = &'a Record>,
    ) -> io::Result<()> {
        let columns = Facts::columns(self.catalog);
        let mut csv = csv::Writer::from_writer(out);
        // The crate's own conversion would hide a closed pipe inside another error.
        let unwrapped = |error: csv::Error| match error.into_kind() {
            csv::ErrorKind::Io(cause) => cause,
            other => io::Error::other(format!("{other:?}")),
        };
        csv.write_record(&columns).map_err(unwrapped)?;
        for facts in records.into_iter().map(|record| self.facts(record)) {
            csv.write_record(columns.iter().map(|key| csv_cell(key, facts.get(key))))
                .map_err(unwrapped)?;
        }
        csv.flush()
    }

    /// Writes `records` as CSV to a new file that is named for `date`, and tells which.
    pub(crate) fn export<'a>(
        &self,
        records: impl IntoIterator<Item = &'a Record>,
        date: u64,
    ) -> Result<PathBuf, Error> {
        let folder = self.root.join("exports");
        let stem = format::timestamp(date).strftime("games-%Y%m%d-%H%M%S").to_string();
        let mut path = folder.join(format!("{stem}.csv"));
        let mut number = 1;
        while self.storage.stamp(&path).is_some() {
            number += 1;
            path = folder.join(format!("{stem}-{number}.csv"));
        }
        let mut bytes = Vec::new();
        self.write_csv(&mut bytes, records).map_err(|cause| Error::io("write", &path, &cause))?;
        self.write(&path, &bytes)?;
        Ok(path)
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
