//! Boards that are written as a bit for each cell, row by row.

use alloc::vec::Vec;

use super::{Format, Place, ReadError};
use crate::mines::{Layout, Size, SpecError};

/// One line of text that is being read as a board.
#[derive(Clone, Copy)]
pub(super) struct BoardLine {
    pub(super) format: Format,
    /// Counted from 1.
    pub(super) number: usize,
}

impl BoardLine {
    pub(super) fn damaged(self, fault: &'static str) -> ReadError {
        ReadError::Damaged { format: self.format, place: Place::Line(self.number), fault }
    }

    pub(super) fn impossible(self, cause: impl Into<SpecError>) -> ReadError {
        let place = Place::Line(self.number);
        ReadError::Impossible { format: self.format, place, cause: cause.into() }
    }

    pub(super) fn size(self, width: u32, height: u32) -> Result<Size, ReadError> {
        let side = |length| u16::try_from(length).unwrap_or(u16::MAX);
        Size::new(side(width), side(height)).map_err(|cause| self.impossible(cause))
    }

    /// Reads digits of `bits` bits each, which must be just enough for the cells of `size`.
    pub(super) fn digits(self, typed: &str, bits: usize, size: Size) -> Result<Vec<u8>, ReadError> {
        let needed = size.area().div_ceil(bits);
        if typed.len() < needed {
            return Err(ReadError::Cut { format: self.format, place: Place::Line(self.number) });
        } else if typed.len() > needed {
            return Err(self.damaged("it has more digits than the board has cells for"));
        }
        let digits = typed.chars().map(|digit| digit.to_digit(1 << bits).map(|it| it as u8));
        let digits: Option<_> = digits.collect();
        digits.ok_or(self.damaged("a letter among its mines is no digit of theirs"))
    }

    pub(super) fn layout(
        self,
        digits: &[u8],
        bits: usize,
        size: Size,
    ) -> Result<Layout, ReadError> {
        layout(digits, bits, size).map_err(|cause| self.impossible(cause))
    }
}

/// Each of `digits` holds `bits` cells, the first in its highest bit. There must be enough of them.
pub(super) fn layout(digits: &[u8], bits: usize, size: Size) -> Result<Layout, SpecError> {
    Layout::from_fn(size, |cell| {
        let index = size.index(cell);
        digits[index / bits] >> (bits - 1 - index % bits) & 1 == 1
    })
}
