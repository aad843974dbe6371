//! A board's size and mine count.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use super::{Size, SizeError};
use crate::text;

/// A size and a number of mines that fits in it, written `WxH/MINES`.
///
/// ```
/// use game_core::mines::{Level, Spec};
///
/// assert_eq!("30x16/99".parse(), Ok(Level::Expert.spec()));
/// assert!("3x3/9".parse::<Spec>().is_err());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Spec {
    size: Size,
    mines: u32,
}

/// Why a size and mine count were refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SpecError {
    /// The text is not three numbers.
    #[error("write the header as WIDTHxHEIGHT/MINES, such as 30x16/99")]
    Unreadable,
    /// The size is wrong by itself.
    #[error(transparent)]
    Size(#[from] SizeError),
    /// One cell cannot hold both a mine and a safe cell.
    #[error("a 1x1 board has no room for both a mine and a safe cell")]
    SingleCell,
    /// There are no mines, or no safe cells.
    #[error("a board of {size} holds from 1 to {} mines, not {mines}", size.area() - 1)]
    Mines {
        /// The board's size.
        size: Size,
        /// The count that was asked for.
        mines: u32,
    },
}

impl Spec {
    /// Checks that there is at least one mine and at least one safe cell.
    pub const fn new(size: Size, mines: u32) -> Result<Self, SpecError> {
        if size.area() == 1 {
            Err(SpecError::SingleCell)
        } else if mines == 0 || mines as usize >= size.area() {
            Err(SpecError::Mines { size, mines })
        } else {
            Ok(Self { size, mines })
        }
    }

    pub(super) const fn preset(width: u16, height: u16, mines: u32) -> Self {
        Self { size: Size::preset(width, height), mines }
    }

    /// The board's size.
    pub const fn size(self) -> Size {
        self.size
    }

    /// The number of mines.
    pub const fn mines(self) -> u32 {
        self.mines
    }

    /// The number of cells without a mine.
    pub const fn safe_cells(self) -> u32 {
        self.size.area() as u32 - self.mines
    }

    /// The standard level with these numbers, if there is one.
    pub fn level(self) -> Option<Level> {
        Level::ALL.iter().copied().find(|level| level.spec() == self)
    }
}

impl fmt::Display for Spec {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}/{}", self.size, self.mines)
    }
}

impl FromStr for Spec {
    type Err = SpecError;

    fn from_str(typed: &str) -> Result<Self, SpecError> {
        let clean: String = text::symbols(typed).collect();
        let (size, mines) = clean.split_once('/').ok_or(SpecError::Unreadable)?;
        Self::new(size.parse()?, text::number(mines).ok_or(SpecError::Unreadable)?)
    }
}

/// The standard boards.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Level {
    /// 9x9 with 10 mines.
    Beginner,
    /// 8x8 with 10 mines: the older beginner, which tournaments still play.
    OldBeginner,
    /// 16x16 with 40 mines.
    Intermediate,
    /// 30x16 with 99 mines.
    Expert,
}

impl Level {
    /// Every level, easiest first.
    pub const ALL: &[Self] = &[Self::Beginner, Self::OldBeginner, Self::Intermediate, Self::Expert];

    /// The level's size and mine count.
    pub const fn spec(self) -> Spec {
        let (width, height, mines) = match self {
            Self::Beginner => (9, 9, 10),
            Self::OldBeginner => (8, 8, 10),
            Self::Intermediate => (16, 16, 40),
            Self::Expert => (30, 16, 99),
        };
        Spec::preset(width, height, mines)
    }
}
