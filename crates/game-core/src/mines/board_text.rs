//! A layout as text.

use alloc::string::String;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::{Layout, Size, Spec, SpecError};
use crate::text;

/// Why a board's text was refused. Lines count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the fields")]
pub enum BoardError {
    #[error("there are no rows; write one a line, with `*` for a mine and `.` for none")]
    Empty,
    #[error("line {line}: {cause}")]
    Header { line: usize, cause: SpecError },
    #[error("line {line} holds {found:?}; write `*` for a mine and `.` for none")]
    Symbol { line: usize, found: char },
    #[error("line {line} has {found} cells where the first row has {expected}")]
    Ragged { line: usize, found: usize, expected: usize },
    #[error("line {line} starts a second board; keep one board to a file")]
    SecondBoard { line: usize },
    #[error("the header says {header} but the rows make {rows}; correct the header or remove it")]
    Mismatch { header: Spec, rows: Spec },
    #[error(transparent)]
    Spec(#[from] SpecError),
}

impl FromStr for Layout {
    type Err = BoardError;

    fn from_str(typed: &str) -> Result<Self, BoardError> {
        let mut header: Option<Spec> = None;
        let mut mined = Vec::new();
        let mut width = 0;
        let mut rows_since_gap = 0;
        let mut after_gap = false;
        for (line, row) in (1..).zip(text::lines(typed)) {
            let row: String = text::symbols(text::unfenced(row)).collect();
            let is_header =
                row.starts_with(|first: char| first.is_ascii_digit()) && row.contains('X');
            if row.is_empty() {
                // Some editors leave a blank line after every row, and that parts no boards.
                after_gap |= match header {
                    Some(header) => mined.len() >= header.size().area(),
                    None => rows_since_gap > 1,
                };
                rows_since_gap = 0;
            } else if after_gap || (is_header && (header.is_some() || !mined.is_empty())) {
                return Err(BoardError::SecondBoard { line });
            } else if is_header {
                header = Some(row.parse().map_err(|cause| BoardError::Header { line, cause })?);
            } else if let Some(found) = row.chars().find(|symbol| !matches!(symbol, '*' | '.')) {
                return Err(BoardError::Symbol { line, found });
            } else if width != 0 && row.len() != width {
                return Err(BoardError::Ragged { line, found: row.len(), expected: width });
            } else {
                width = row.len();
                rows_since_gap += 1;
                mined.extend(row.chars().map(|symbol| symbol == '*'));
            }
        }
        let height = mined.len().checked_div(width).ok_or(BoardError::Empty)?;
        let side = |length| u16::try_from(length).unwrap_or(u16::MAX);
        let size = Size::new(side(width), side(height)).map_err(SpecError::from)?;
        let layout = Self::from_fn(size, |cell| mined[size.index(cell)])?;
        match header {
            Some(header) if header != layout.spec() => {
                Err(BoardError::Mismatch { header, rows: layout.spec() })
            }
            _ => Ok(layout),
        }
    }
}

impl fmt::Display for Layout {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}", self.spec())?;
        for cell in self.size().cells() {
            if cell.x == 0 {
                f.write_char('\n')?;
            }
            f.write_char(if self.is_mine(cell) { '*' } else { '.' })?;
        }
        f.write_char('\n')
    }
}
