//! Positions as text.

use alloc::string::String;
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
    #[error("line {line} holds {found:?}; write `H` for a covered cell, `F` for a flag, or 0 to 8")]
    MineSymbol { line: usize, found: char },
}

/// How a position is written, which its header tells.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) enum Notation {
    /// `WxH/MINES`.
    #[default]
    Own,
    /// `WxHxMINES`, as in the `.mine` files of David Hill's solvers.
    Mine,
}

impl Notation {
    /// `None` if `line` is not meant as a header.
    pub(super) fn of_header(line: &str) -> Option<Self> {
        if line.contains(['/', '／']) {
            return Some(Self::Own);
        }
        let mut not_digits = text::symbols(line).filter(|symbol| !symbol.is_ascii_digit());
        let is_header = not_digits.by_ref().take(3).eq(['X', 'X']);
        is_header.then_some(Self::Mine)
    }

    fn spec(self, header: &str) -> Result<Spec, SpecError> {
        let mut clean: String = text::symbols(header).collect();
        if let (Self::Mine, Some(last)) = (self, clean.rfind('X')) {
            clean.replace_range(last..=last, "/");
        }
        clean.parse()
    }

    fn cell(self, symbol: char, line: usize) -> Result<Option<u8>, PositionError> {
        match (symbol, self) {
            ('0'..='8', _) => Ok(Some(symbol as u8 - b'0')),
            // `M` is a mine that only the file knows of.
            ('.' | 'F', _) | ('H' | '?' | 'M', Self::Mine) => Ok(None),
            (found, Self::Own) => Err(PositionError::Symbol { line, found }),
            (found, Self::Mine) => Err(PositionError::MineSymbol { line, found }),
        }
    }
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
    notation: Notation,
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
    /// The lines in which a solver has signed its `.mine` file.
    Credits,
}

impl PositionReader {
    /// Takes the next line. It yields two items only when a bad header cuts a position short.
    pub fn read(
        &mut self,
        line: &str,
    ) -> impl Iterator<Item = Result<Position, PositionError>> + use<> {
        self.line += 1;
        let line = text::unfenced(line);
        let results = if line.is_empty() {
            self.gap();
            [None, None]
        } else if self.passes_over(line) {
            [None, None]
        } else if let Some(notation) = Notation::of_header(line) {
            [self.abandon().err().map(Err), self.start(line, notation).err().map(Err)]
        } else {
            [self.row(text::symbols(line)).transpose(), None]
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

    /// Among the rows a blank line means nothing, as some editors leave one after each.
    fn gap(&mut self) {
        if matches!(self.stage, Stage::Complete | Stage::Skipping) {
            self.stage = Stage::Between;
        }
    }

    /// Whether `line` is a comment between positions, or one of a solver's credits.
    fn passes_over(&mut self, line: &str) -> bool {
        match self.stage {
            Stage::Between | Stage::Complete => {
                let begins_credits = text::symbols(line).take(13).eq("GAMECREATEDBY".chars());
                if begins_credits {
                    self.stage = Stage::Credits;
                }
                begins_credits || line.starts_with('#')
            }
            Stage::Credits => Notation::of_header(line).is_none_or(|it| it.spec(line).is_err()),
            Stage::Rows { .. } | Stage::Skipping => false,
        }
    }

    fn start(&mut self, header: &str, notation: Notation) -> Result<(), PositionError> {
        let line = self.line;
        let spec = notation.spec(header).map_err(|cause| PositionError::Header { line, cause })?;
        self.notation = notation;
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
            Stage::Skipping | Stage::Credits => return Ok(None),
        };
        let before = so_far.numbers.len();
        for symbol in symbols {
            so_far.numbers.push(self.notation.cell(symbol, line)?);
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
