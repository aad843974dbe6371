//! A position with its flags.

use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use crate::mines::{Cell, Mines, Position, PositionError};
use crate::text;

/// The numbers and the flags of a board. It reads and prints as a [`Position`] does, but keeps each `F`.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Situation {
    /// The numbers.
    pub position: Position,
    /// The flags, right or wrong.
    pub flags: Vec<Cell>,
}

impl Situation {
    pub(super) fn of(game: &Mines) -> Self {
        Self { position: game.position(), flags: game.flagged().collect() }
    }

    /// The cells that are neither open nor flagged.
    pub(super) fn unmarked(&self) -> impl Iterator<Item = Cell> {
        self.position.size().cells().filter(|&cell| self.is_unmarked(cell))
    }

    pub(super) fn is_unmarked(&self, cell: Cell) -> bool {
        let is_covered =
            self.position.size().contains(cell) && self.position.number(cell).is_none();
        is_covered && !self.flags.contains(&cell)
    }

    /// Where `cell` is once left and right have changed places.
    pub(super) fn mirror(&self, cell: Cell) -> Cell {
        Cell::new((self.position.size().width() - 1).saturating_sub(cell.x), cell.y)
    }

    pub(super) fn mirrored(&self) -> Self {
        let number = |cell| self.position.number(self.mirror(cell));
        Self {
            position: Position::from_fn(self.position.spec(), number),
            flags: self.flags.iter().map(|&flag| self.mirror(flag)).collect(),
        }
    }
}

impl fmt::Display for Situation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let size = self.position.size();
        writeln!(f, "{}", self.position.spec())?;
        for cell in size.cells() {
            match self.position.number(cell) {
                Some(number) => write!(f, "{number}")?,
                None if self.flags.contains(&cell) => f.write_char('F')?,
                None => f.write_char('.')?,
            }
            if cell.x + 1 == size.width() {
                f.write_char('\n')?;
            }
        }
        Ok(())
    }
}

impl FromStr for Situation {
    type Err = PositionError;

    fn from_str(typed: &str) -> Result<Self, PositionError> {
        let position: Position = typed.parse()?;
        let size = position.size();
        // The position was read, so its cells are the last symbols of the text.
        let symbols: Vec<char> = text::lines(typed).flat_map(text::symbols).collect();
        let cells = size.cells().zip(&symbols[symbols.len().saturating_sub(size.area())..]);
        let flags = cells.filter(|&(_, &symbol)| symbol == 'F').map(|(cell, _)| cell).collect();
        Ok(Self { position, flags })
    }
}
