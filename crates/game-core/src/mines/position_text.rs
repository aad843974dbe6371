//! Positions as text.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::mem;
use core::str::FromStr;

use super::{Position, Spec, SpecError};
use crate::text;

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.spec)?;
        for row in self.rows() {
            for shown in row {
                f.write_char(shown.map_or('.', |number| char::from(b'0' + number)))?;
            }
            f.write_char('\n')?;
        }
        Ok(())
    }
}

impl FromStr for Position {
    type Err = PositionError;

    fn from_str(typed: &str) -> Result<Self, PositionError> {
        let mut reader = PositionReader::default();
        let mut found = None;
        for line in text::lines(typed) {
            for read in reader.read(line) {
                if found.replace(read?).is_some() {
                    return Err(PositionError::Several);
                }
            }
        }
        reader.finish()?;
        found.ok_or(PositionError::Empty)
    }
}

/// Why a position's text was refused. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the fields")]
pub enum PositionError {
    #[error("there is no position; write a header such as 30x16/99, then a row a line")]
    Empty,
    #[error("there is more than one position; give one at a time")]
    Several,
    #[error("line {line}: {cause}")]
    Header { line: usize, cause: SpecError },
    #[error("line {line} belongs to no position; put a header such as 30x16/99 above the rows")]
    NoHeader { line: usize },
    #[error("line {line} is one row more than the header gives; correct the header or the rows")]
    ExtraRow { line: usize },
    #[error("line {line} holds {found:?}; write `.` for a covered cell, `F` for a flag, or 0 to 8")]
    Symbol { line: usize, found: char },
    #[error("line {line} is {found} wide but the header says {expected}; correct one of them")]
    Width { line: usize, found: usize, expected: u16 },
    #[error("the position at line {line} stops after {found} of its {expected} rows; add the rest")]
    MissingRows { line: usize, found: usize, expected: u16 },
}

/// Reads a stream of positions a line at a time, and hands each over with its last row. A bad
/// position gives one error, and reading goes on with the next.
///
/// ```
/// use game_core::mines::PositionReader;
///
/// let mut reader = PositionReader::default();
/// let lines = ["2x2/1", "?.", "..", "3x1/1", ".1."];
/// let read: Vec<bool> = lines.iter().flat_map(|line| reader.read(line)).map(|read| read.is_ok()).collect();
/// assert_eq!(read, [false, true]);
/// assert_eq!(reader.finish(), Ok(()));
/// ```
#[derive(Clone, Debug, Default)]
pub struct PositionReader {
    line: usize,
    stage: Stage,
}

#[derive(Clone, Debug, Default)]
enum Stage {
    #[default]
    Between,
    Rows {
        header_line: usize,
        so_far: Position,
    },
    Complete,
    /// The rest of a position whose fault has been reported.
    Skipping,
}

impl PositionReader {
    /// Takes the next line. It yields two items only when a bad header cuts a position short.
    pub fn read(
        &mut self,
        line: &str,
    ) -> impl Iterator<Item = Result<Position, PositionError>> + use<> {
        self.line += 1;
        let symbols = text::symbols(line);
        let results = if line.contains(['/', '／']) {
            [self.abandon().err().map(Err), self.start(line).err().map(Err)]
        } else if symbols.clone().next().is_some() {
            [self.row(symbols).transpose(), None]
        } else {
            [self.gap().err().map(Err), None]
        };
        results.into_iter().flatten()
    }

    /// Ends the stream, which is an error in the middle of a position.
    pub fn finish(mut self) -> Result<(), PositionError> {
        self.abandon()
    }

    fn abandon(&mut self) -> Result<(), PositionError> {
        match mem::replace(&mut self.stage, Stage::Skipping) {
            Stage::Rows { header_line, so_far } => Err(PositionError::MissingRows {
                line: header_line,
                found: so_far.rows().count(),
                expected: so_far.size().height(),
            }),
            _ => Ok(()),
        }
    }

    fn gap(&mut self) -> Result<(), PositionError> {
        if !matches!(&self.stage, Stage::Rows { so_far, .. } if so_far.numbers.is_empty()) {
            self.abandon()?;
            self.stage = Stage::Between;
        }
        Ok(())
    }

    fn start(&mut self, header: &str) -> Result<(), PositionError> {
        let line = self.line;
        let spec: Spec = header.parse().map_err(|cause| PositionError::Header { line, cause })?;
        let so_far = Position { spec, numbers: Vec::with_capacity(spec.size().area()) };
        self.stage = Stage::Rows { header_line: line, so_far };
        Ok(())
    }

    fn row(
        &mut self,
        symbols: impl Iterator<Item = char>,
    ) -> Result<Option<Position>, PositionError> {
        let line = self.line;
        let (header_line, mut so_far) = match mem::replace(&mut self.stage, Stage::Skipping) {
            Stage::Rows { header_line, so_far } => (header_line, so_far),
            Stage::Between => return Err(PositionError::NoHeader { line }),
            Stage::Complete => return Err(PositionError::ExtraRow { line }),
            Stage::Skipping => return Ok(None),
        };
        let before = so_far.numbers.len();
        for symbol in symbols {
            so_far.numbers.push(match symbol {
                '0'..='8' => Some(symbol as u8 - b'0'),
                '.' | 'F' => None,
                found => return Err(PositionError::Symbol { line, found }),
            });
        }
        let found = so_far.numbers.len() - before;
        let expected = so_far.size().width();
        if found != usize::from(expected) {
            Err(PositionError::Width { line, found, expected })
        } else if so_far.numbers.len() == so_far.size().area() {
            self.stage = Stage::Complete;
            Ok(Some(so_far))
        } else {
            self.stage = Stage::Rows { header_line, so_far };
            Ok(None)
        }
    }
}

#[cfg(test)]
mod tests {
    use alloc::string::{String, ToString};

    use super::*;

    #[test]
    fn positions_read_as_people_type_them() {
        let clean = "3x2/1\n.1.\n011".parse::<Position>().unwrap();
        for typed in
            ["\u{FEFF}3X2 / 1\r\n\r\nf 1 .\r\n0 1 1 \r\n\r\n", "\n３ｘ２／１\nＦ１．\n０１１"]
        {
            assert_eq!(typed.parse(), Ok(clean.clone()));
        }
    }

    #[test]
    fn each_bad_position_gives_one_error_and_the_rest_go_on() {
        let check = |typed: &str, expected: &[&str]| {
            let mut reader = PositionReader::default();
            let mut read: Vec<_> = typed.split(' ').flat_map(|line| reader.read(line)).collect();
            read.extend(reader.finish().err().map(Err));
            let said = read
                .into_iter()
                .map(|read| read.map_or_else(|error| error.to_string(), |_| "ok".into()));
            let said: Vec<String> = said.collect();
            assert_eq!(said.len(), expected.len(), "{said:?}");
            assert!(
                said.iter().zip(expected).all(|(said, start)| said.starts_with(start)),
                "{said:?}"
            );
        };
        check("2x2/1 9. .. 2x1/1 ..", &["line 2 holds '9'", "ok"]);
        check("2x2/1 ... ..  2x1/1 ..", &["line 2 is 3 wide but the header says 2", "ok"]);
        check("2x2/1 .. 2x1/1 ..", &["the position at line 1 stops after 1 of its 2 rows", "ok"]);
        check(
            "2x2/1 .. 2x1/7 ..",
            &["the position at line 1 stops", "line 3: a board of 2x1 holds"],
        );
        check(
            "2x1/1 .. .. ..  .. ..",
            &["ok", "line 3 is one row more", "line 6 belongs to no position"],
        );
        check("2x2/1 ..", &["the position at line 1 stops"]);
    }
}
