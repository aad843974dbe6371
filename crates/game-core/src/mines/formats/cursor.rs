//! Stepping through a binary file. Numbers are big-endian in every format.

use alloc::vec;

use super::{Format, Place, ReadError};
use crate::mines::{Cell, Layout, Size, Spec, SpecError};

pub(super) struct Cursor<'a> {
    format: Format,
    rest: &'a [u8],
    /// The place in the file at which `rest` ends.
    end: usize,
    /// The place of the value that was read last, which is the one to blame.
    last: usize,
}

impl<'a> Cursor<'a> {
    pub(super) fn new(format: Format, file: &'a [u8]) -> Self {
        Self { format, rest: file, end: file.len(), last: 0 }
    }

    pub(super) fn rest(&self) -> &'a [u8] {
        self.rest
    }

    pub(super) fn damaged(&self, fault: &'static str) -> ReadError {
        ReadError::Damaged { format: self.format, place: Place::Byte(self.last), fault }
    }

    pub(super) fn cut(&self) -> ReadError {
        ReadError::Cut { format: self.format, place: Place::Byte(self.end) }
    }

    pub(super) fn take(&mut self, count: usize) -> Result<&'a [u8], ReadError> {
        self.last = self.end - self.rest.len();
        self.rest.split_off(..count).ok_or_else(|| self.cut())
    }

    /// The next `length` bytes, to be read by themselves.
    pub(super) fn section(&mut self, length: usize) -> Result<Self, ReadError> {
        let rest = self.take(length)?;
        Ok(Self { rest, end: self.last + length, ..*self })
    }

    pub(super) fn bytes<const COUNT: usize>(&mut self) -> Result<[u8; COUNT], ReadError> {
        self.take(COUNT).map(|taken| core::array::from_fn(|index| taken[index]))
    }

    pub(super) fn u8(&mut self) -> Result<u8, ReadError> {
        self.bytes().map(u8::from_be_bytes)
    }

    pub(super) fn u16(&mut self) -> Result<u16, ReadError> {
        self.bytes().map(u16::from_be_bytes)
    }

    pub(super) fn i16(&mut self) -> Result<i16, ReadError> {
        self.bytes().map(i16::from_be_bytes)
    }

    pub(super) fn u24(&mut self) -> Result<u32, ReadError> {
        self.bytes().map(|[high, middle, low]| u32::from_be_bytes([0, high, middle, low]))
    }

    pub(super) fn u32(&mut self) -> Result<u32, ReadError> {
        self.bytes().map(u32::from_be_bytes)
    }

    /// The bytes before the next `mark`, which is passed too.
    pub(super) fn until(&mut self, mark: u8) -> Result<&'a [u8], ReadError> {
        let length = self.rest.iter().position(|&byte| byte == mark).ok_or_else(|| self.cut())?;
        Ok(&self.take(length + 1)?[..length])
    }

    /// Moves to the first place at which the next bytes are `wanted`, and gives those.
    pub(super) fn seek<const COUNT: usize>(
        &mut self,
        wanted: impl Fn(&[u8; COUNT]) -> bool,
    ) -> Result<[u8; COUNT], ReadError> {
        let found = self.rest.array_windows().enumerate().find(|(_, window)| wanted(window));
        let (distance, &window) = found.ok_or_else(|| self.cut())?;
        self.take(distance)?;
        Ok(window)
    }

    /// Reads the number of mines for a board of the given sides.
    pub(super) fn spec(&mut self, width: u16, height: u16) -> Result<Spec, ReadError> {
        let mines = self.u16()?;
        let size = Size::new(width, height).map_err(SpecError::from);
        size.and_then(|size| Spec::new(size, mines.into())).map_err(|cause| ReadError::Impossible {
            format: self.format,
            place: Place::Byte(self.last),
            cause,
        })
    }

    /// Reads two bytes a mine, which `to_cell` gives their meaning.
    pub(super) fn mine_list(
        &mut self,
        spec: Spec,
        to_cell: fn(u16, u16) -> Cell,
    ) -> Result<Layout, ReadError> {
        let size = spec.size();
        let mut list = self.section(2 * spec.mines() as usize)?;
        let mut mined = vec![false; size.area()];
        for _ in 0..spec.mines() {
            let [first, second] = list.bytes()?;
            let mine = to_cell(first.into(), second.into());
            if !size.contains(mine) {
                return Err(list.damaged("a mine lies off the board"));
            } else if core::mem::replace(&mut mined[size.index(mine)], true) {
                return Err(list.damaged("two mines share a cell"));
            }
        }
        Ok(Layout::with_mines(spec, size.cells().filter(|&cell| mined[size.index(cell)])))
    }
}
