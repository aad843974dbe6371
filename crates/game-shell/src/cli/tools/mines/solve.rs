//! `mines solve`.

use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::Path;

use game_core::mines::solver::{Analysis, Budget, Odds, analyse};
use game_core::mines::{Cell, Position, PositionError, PositionReader};
use game_core::text;

use crate::cli::report::warn;
use crate::cli::tools::json::write_json;
use crate::command::tools::Solve;
use crate::error::Error;

/// Far more than a row of the widest board takes, however it is typed.
const MAX_LINE_BYTES: u64 = 1 << 20;
/// UTF-16 is decoded whole.
const MAX_UTF16_BYTES: u64 = 1 << 28;

impl Solve {
    pub(super) fn run(&self, json: bool, out: &mut impl Write) -> Result<(), Error> {
        if let Some(path) = self.file.as_deref().filter(|&path| path != "-") {
            let file = File::open(path).map_err(|cause| Error::file("open", path, cause))?;
            return self.answer_all(file, path, json, out);
        }
        if io::stdin().is_terminal() {
            warn("type a position, starting with a header such as 9x9/10; see --help");
        }
        self.answer_all(io::stdin().lock(), "standard input".as_ref(), json, out)
    }

    fn answer_all(
        &self,
        input: impl Read,
        name: &Path,
        json: bool,
        out: &mut impl Write,
    ) -> Result<(), Error> {
        let mut input = BufReader::with_capacity(1 << 16, input);
        let mut reader = PositionReader::default();
        let mut answers = Answers { out, json, quick: self.quick, given: 0, refused: 0 };
        let mut bytes = Vec::new();
        let mut is_first = true;
        loop {
            // Whoever writes the positions may be waiting for an answer before sending more.
            if !input.buffer().contains(&b'\n') {
                answers.out.flush()?;
            }
            read_piece(&mut input, &mut bytes, is_first)
                .map_err(|cause| Error::file("read", name, cause))?;
            if bytes.is_empty() {
                break;
            }
            is_first = false;
            for line in text::lines(&text::decode(&bytes)) {
                reader.read(line).try_for_each(|read| answers.give(read))?;
            }
        }
        reader.finish().or_else(|error| answers.give(Err(error)))?;
        match (answers.given, answers.refused) {
            (0, _) => Err(Error::failed(PositionError::Empty)),
            (_, 0) => Ok(()),
            (1, _) => Err(Error::failed("the position could not be solved; its answer says why")),
            (given, refused) => Err(Error::failed(format_args!(
                "{refused} of {given} positions could not be solved; their answers say why"
            ))),
        }
    }
}

/// Reads a line, or all of the input if it turns out to be UTF-16, where a newline is not one byte.
fn read_piece(input: &mut impl BufRead, bytes: &mut Vec<u8>, is_first: bool) -> io::Result<()> {
    bytes.clear();
    let mut limit = MAX_LINE_BYTES;
    input.take(limit).read_until(b'\n', bytes)?;
    if is_first
        && matches!(bytes[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, _, ..] | [_, 0, ..])
    {
        limit = MAX_UTF16_BYTES;
        input.take(limit).read_to_end(bytes)?;
    }
    if bytes.len() as u64 >= limit {
        return Err(io::Error::other(
            "it is not positions, or too many at once; give UTF-8 text, a row a line",
        ));
    }
    Ok(())
}

struct Answers<'a, W> {
    out: &'a mut W,
    json: bool,
    quick: bool,
    given: u64,
    refused: u64,
}

impl<W: Write> Answers<'_, W> {
    fn give(&mut self, read: Result<Position, PositionError>) -> Result<(), Error> {
        if !self.json && self.given > 0 {
            writeln!(self.out)?;
        }
        self.given += 1;
        let position = match read {
            Ok(position) => position,
            Err(error) => return self.refuse(&error),
        };
        let analysis = match analyse(&position, &mut Budget::default()) {
            Ok(analysis) => analysis,
            Err(error) => return self.refuse(&error),
        };
        let best =
            if self.quick { analysis.safest() } else { analysis.best(&mut Budget::default()) };
        let answer = Answer { position, analysis, best };
        Ok(if self.json { answer.write_json(self.out) } else { answer.write_table(self.out) }?)
    }

    fn refuse(&mut self, error: &impl Display) -> Result<(), Error> {
        self.refused += 1;
        if self.json {
            write_json(self.out, &serde_json::json!({ "error": error.to_string() }))
        } else {
            Ok(writeln!(self.out, "Position {}: {error}.", self.given)?)
        }
    }
}

struct Answer {
    position: Position,
    analysis: Analysis,
    best: Option<Cell>,
}

impl Answer {
    /// Written by hand, because printing a float costs more than working it out, and most are
    /// the same as the one before.
    fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let (mut last_risk, mut last_printed) = (0, Vec::new());
        let mut unsettled = 0;
        for cell in self.position.size().cells() {
            out.write_all(match (cell.x, cell.y) {
                (0, 0) => b"{\"probability\":[[",
                (0, _) => b"],[",
                _ => b",",
            })?;
            match self.analysis.odds(cell) {
                Some(Odds::Safe) => out.write_all(b"0")?,
                Some(Odds::Mine) => out.write_all(b"1")?,
                Some(Odds::Exact(risk)) => {
                    if risk.to_bits() != last_risk {
                        last_risk = risk.to_bits();
                        last_printed.clear();
                        serde_json::to_writer(&mut last_printed, &risk)?;
                    }
                    out.write_all(&last_printed)?;
                }
                unknown => {
                    unsettled += u32::from(unknown.is_some());
                    out.write_all(b"null")?;
                }
            }
        }
        let pair = |cell: Cell| [cell.x, cell.y];
        out.write_all(b"]],\"safe\":")?;
        serde_json::to_writer(&mut *out, &self.analysis.safe().map(pair).collect::<Vec<_>>())?;
        out.write_all(b",\"best\":")?;
        serde_json::to_writer(&mut *out, &self.best.map(pair))?;
        writeln!(out, ",\"unsettled\":{unsettled}}}")
    }

    fn write_table(&self, out: &mut impl Write) -> io::Result<()> {
        let size = self.position.size();
        write!(out, "{:5}", "")?;
        (1..=size.width()).try_for_each(|column| write!(out, "{column:>5}"))?;
        for cell in size.cells() {
            if cell.x == 0 {
                write!(out, "\n{:>5}", cell.y + 1)?;
            }
            let shown = match (self.position.number(cell), self.analysis.odds(cell)) {
                (Some(number), _) => format!("[{number}]"),
                (_, Some(Odds::Safe)) => "safe".into(),
                (_, Some(Odds::Mine)) => "*".into(),
                (_, Some(Odds::Exact(risk))) => format!("{:.0}%", (risk * 100.0).clamp(1.0, 99.0)),
                _ => "?".into(),
            };
            write!(out, "{shown:>5}")?;
        }
        writeln!(out)?;
        if !self.analysis.is_exact() {
            writeln!(out, "The cells marked ? are too tangled to settle.")?;
        }
        match self.best.and_then(|cell| Some((cell, self.analysis.odds(cell)?))) {
            Some((cell, Odds::Safe)) => writeln!(out, "Open {cell}, which is safe."),
            Some((cell, odds)) => writeln!(out, "Guess {cell}, where the risk is {odds}."),
            None => writeln!(out, "Every safe cell is open."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn check(typed: &[u8], json: bool, printed: &str, succeeds: bool) {
        let mut out = Vec::new();
        let result =
            Solve { file: None, quick: false }.answer_all(typed, "test".as_ref(), json, &mut out);
        assert_eq!((String::from_utf8(out).unwrap().as_str(), result.is_ok()), (printed, succeeds));
    }

    const ANSWER: &str =
        "{\"probability\":[[0.5,null,0.5,0]],\"safe\":[[3,0]],\"best\":[3,0],\"unsettled\":0}\n";

    #[test]
    fn every_encoding_gives_the_same_answer() {
        let utf16 = |typed: &str, unit: fn(u16) -> [u8; 2]| {
            typed.encode_utf16().flat_map(unit).collect::<Vec<u8>>()
        };
        check(b"4x1/1\n.1..", true, ANSWER, true);
        check(b"\xef\xbb\xbf4x1/1\r.1..\r", true, ANSWER, true);
        check(&utf16("\u{FEFF}4x1/1\r\n.1..\r\n", u16::to_le_bytes), true, ANSWER, true);
        check(&utf16("4x1/1\n.1..", u16::to_be_bytes), true, ANSWER, true);
    }

    #[test]
    fn a_bad_position_fails_the_run_but_not_the_rest() {
        let error = "{\"error\":\"no layout fits the number at 2,1; check it and the numbers around it\"}\n";
        check(b"3x1/1\n.3.\n4x1/1\n.1..\n", true, &format!("{error}{ANSWER}"), false);
        check(b"\n", true, "", false);
    }

    #[test]
    fn people_get_a_table() {
        let table =
            "         1    2    3    4\n    1  50%  [1]  50% safe\nOpen 4,1, which is safe.\n";
        check(b"4x1/1\n.1..", false, table, true);
    }
}
