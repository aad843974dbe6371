//! Cells and the rectangle that holds them.

use core::fmt;
use core::str::FromStr;

use crate::text;

/// A cell, counted from 0 at the top left. It prints as people say it: column and row from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Cell {
    /// The column.
    pub x: u16,
    /// The row.
    pub y: u16,
}

impl Cell {
    /// The cell in column `x` and row `y`.
    pub const fn new(x: u16, y: u16) -> Self {
        Self { x, y }
    }

    /// The steps to `other`, where each goes to one of the eight neighbours.
    pub fn steps_to(self, other: Self) -> u16 {
        self.x.abs_diff(other.x).max(self.y.abs_diff(other.y))
    }

    /// The square of the distance to `other`.
    pub(super) fn squared_distance(self, other: Self) -> u64 {
        u64::from(self.x.abs_diff(other.x)).pow(2) + u64::from(self.y.abs_diff(other.y)).pow(2)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{},{}", u32::from(self.x) + 1, u32::from(self.y) + 1)
    }
}

/// The width and height of a board, each from 1 to [`Size::MAX_SIDE`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    width: u16,
    height: u16,
}

/// Why a size was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SizeError {
    /// The text is not two numbers.
    #[error("write a size as WIDTHxHEIGHT, such as 30x16")]
    Unreadable,
    /// A side is zero or too long.
    #[error("each side of a board must be from 1 to {}", Size::MAX_SIDE)]
    OutOfRange,
}

impl Size {
    /// The longest side of a board.
    pub const MAX_SIDE: u16 = 1000;

    /// Checks both sides.
    pub const fn new(width: u16, height: u16) -> Result<Self, SizeError> {
        if width == 0 || height == 0 || width > Self::MAX_SIDE || height > Self::MAX_SIDE {
            return Err(SizeError::OutOfRange);
        }
        Ok(Self { width, height })
    }

    pub(super) const fn preset(width: u16, height: u16) -> Self {
        Self { width, height }
    }

    /// The number of columns.
    pub const fn width(self) -> u16 {
        self.width
    }

    /// The number of rows.
    pub const fn height(self) -> u16 {
        self.height
    }

    /// The number of cells.
    pub const fn area(self) -> usize {
        self.width as usize * self.height as usize
    }

    /// Whether `cell` is on the board.
    pub const fn contains(self, cell: Cell) -> bool {
        cell.x < self.width && cell.y < self.height
    }

    /// Where `cell` stands in a row-by-row list of all cells.
    pub const fn index(self, cell: Cell) -> usize {
        cell.y as usize * self.width as usize + cell.x as usize
    }

    /// The inverse of [`Size::index`].
    pub const fn cell(self, index: usize) -> Cell {
        let width = self.width as usize;
        Cell::new((index % width) as u16, (index / width) as u16)
    }

    /// Every cell, row by row.
    pub fn cells(self) -> impl Iterator<Item = Cell> + Clone {
        (0..self.height).flat_map(move |y| (0..self.width).map(move |x| Cell::new(x, y)))
    }

    /// The up to eight cells that touch `cell`.
    pub fn neighbours(self, cell: Cell) -> impl Iterator<Item = Cell> + Clone {
        const AROUND: [(i16, i16); 8] =
            [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];
        AROUND
            .into_iter()
            .map(move |(dx, dy)| {
                Cell::new(cell.x.wrapping_add_signed(dx), cell.y.wrapping_add_signed(dy))
            })
            .filter(move |&near| self.contains(near))
    }
}

impl fmt::Display for Size {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for Size {
    type Err = SizeError;

    fn from_str(typed: &str) -> Result<Self, SizeError> {
        let (width, height) = text::sides(typed).ok_or(SizeError::Unreadable)?;
        Self::new(width, height)
    }
}
