//! The well and the blocks that lie in it.

use alloc::vec;
use alloc::vec::Vec;
use core::fmt::{self, Write};
use core::str::FromStr;

use super::{Piece, Point, Pose};
use crate::text;

/// A filled cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Block {
    /// In the colour of this piece.
    Piece(Piece),
    /// Grey.
    Garbage,
}

/// The visible width and height of a well, each from 4 to 100.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct WellSize {
    width: u8,
    height: u8,
}

/// Why a well or its size was refused. Rows count from 1 at the top, as they are typed.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the fields")]
pub enum WellError {
    #[error("write a size as WIDTHxHEIGHT, such as 10x20")]
    UnreadableSize,
    #[error("each side of a well must be from {} to {}", WellSize::MIN_SIDE, WellSize::MAX_SIDE)]
    SizeOutOfRange,
    #[error(
        "row {row} holds {found:?}; write `.` for an empty cell and `#` or a piece letter for a filled one"
    )]
    Symbol { row: usize, found: char },
    #[error("row {row} has {found} cells, but the well is {width} wide")]
    Width { row: usize, found: usize, width: u8 },
    #[error("there are {found} rows, but the well holds {most}")]
    TooManyRows { found: usize, most: u8 },
    #[error("after the rows, write `?` and the queue, then `?` and one held piece, as in `?tsz?i`")]
    Pieces,
    #[error("the text is longer than the limit of {} MiB", text::MAX_TYPED_BYTES >> 20)]
    TooLong,
}

impl WellSize {
    /// The shortest side of a well.
    pub const MIN_SIDE: u8 = 4;
    /// The longest side of a well.
    pub const MAX_SIDE: u8 = 100;
    /// 10 wide and 20 high.
    pub const STANDARD: Self = Self::preset(10, 20);
    /// The rows above the visible ones, where pieces appear and garbage may push the stack.
    const HIDDEN_ROWS: u8 = 20;

    /// Checks both sides.
    pub fn new(width: u16, height: u16) -> Result<Self, WellError> {
        let side = |length| {
            u8::try_from(length)
                .ok()
                .filter(|side| (Self::MIN_SIDE..=Self::MAX_SIDE).contains(side))
        };
        let (width, height) = side(width).zip(side(height)).ok_or(WellError::SizeOutOfRange)?;
        Ok(Self { width, height })
    }

    pub(super) const fn preset(width: u8, height: u8) -> Self {
        Self { width, height }
    }

    /// The number of columns.
    pub const fn width(self) -> u8 {
        self.width
    }

    /// The number of visible rows.
    pub const fn height(self) -> u8 {
        self.height
    }

    /// The number of rows, with the hidden ones above.
    pub const fn full_height(self) -> u8 {
        self.height + Self::HIDDEN_ROWS
    }
}

impl fmt::Display for WellSize {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}x{}", self.width, self.height)
    }
}

impl FromStr for WellSize {
    type Err = WellError;

    fn from_str(typed: &str) -> Result<Self, WellError> {
        let (width, height) = text::sides(typed).ok_or(WellError::UnreadableSize)?;
        Self::new(width, height)
    }
}

/// The locked blocks of one player.
///
/// As text it is rows from top to bottom joined by `/`, with `.` empty and `#` or a piece letter filled.
///
/// ```
/// use game_core::blocks::{Point, Well, WellSize};
///
/// let well = Well::parse("##......../###......#", WellSize::STANDARD)?;
/// assert!(well.block(Point::new(9, 0)).is_some());
/// assert_eq!(well.stack_height(), 2);
/// # Ok::<(), game_core::blocks::WellError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Well {
    size: WellSize,
    /// Row by row from the bottom, hidden rows too.
    cells: Vec<Option<Block>>,
}

impl Well {
    /// An empty well.
    pub fn new(size: WellSize) -> Self {
        Self { size, cells: vec![None; usize::from(size.width) * usize::from(size.full_height())] }
    }

    /// Reads the bottom rows of a well of `size`. Line breaks may stand for `/`. As in other programs,
    /// `_` is empty too, and `X`, `G` and `@` are filled.
    pub fn parse(typed: &str, size: WellSize) -> Result<Self, WellError> {
        let rows =
            typed.split(|c| matches!(c, '\n' | '\r') || text::fold(c) == '/').map(text::symbols);
        let rows: Vec<_> = rows.filter(|row| row.clone().next().is_some()).collect();
        let height = rows.len();
        let most = size.full_height();
        if height > usize::from(most) {
            return Err(WellError::TooManyRows { found: height, most });
        }
        let mut well = Self::new(size);
        for (row, symbols) in (1..).zip(rows) {
            let blocks =
                symbols.map(|found| Self::cell_of(found).ok_or(WellError::Symbol { row, found }));
            let blocks = blocks.collect::<Result<Vec<_>, _>>()?;
            if blocks.len() != well.width() {
                return Err(WellError::Width { row, found: blocks.len(), width: size.width });
            }
            well.cells[(height - row) * blocks.len()..][..blocks.len()].copy_from_slice(&blocks);
        }
        Ok(well)
    }

    /// `None` for a symbol that stands for no cell.
    #[expect(clippy::option_option, reason = "a cell is an optional block")]
    pub(super) fn cell_of(symbol: char) -> Option<Option<Block>> {
        match symbol {
            '.' | '_' => Some(None),
            '#' | 'X' | 'G' | '@' => Some(Some(Block::Garbage)),
            letter => Piece::from_letter(letter).map(|piece| Some(Block::Piece(piece))),
        }
    }

    /// The visible size.
    pub fn size(&self) -> WellSize {
        self.size
    }

    /// The block at `point`, if there is one.
    pub fn block(&self, point: Point) -> Option<Block> {
        self.cells[self.index(point)?]
    }

    /// Fills or empties `point`. A point outside the well is left alone.
    pub fn set(&mut self, point: Point, block: Option<Block>) {
        if let Some(index) = self.index(point) {
            self.cells[index] = block;
        }
    }

    /// Whether `point` is inside the well and empty.
    pub fn is_free(&self, point: Point) -> bool {
        self.index(point).is_some_and(|index| self.cells[index].is_none())
    }

    /// Whether a piece can stand at `pose`.
    pub fn fits(&self, pose: Pose) -> bool {
        pose.cells().into_iter().all(|cell| self.is_free(cell))
    }

    /// Where `pose` ends up after as many steps of `dx` and `dy` as fit.
    pub(super) fn slide(&self, pose: Pose, dx: i16, dy: i16) -> Pose {
        let steps = self.free_steps(pose, dx, dy);
        pose.shifted(steps * dx, steps * dy)
    }

    /// How many steps of `dx` and `dy` fit from `pose`.
    pub(super) fn free_steps(&self, pose: Pose, dx: i16, dy: i16) -> i16 {
        let step = Point::new(dx, dy);
        let mut fewest = i16::MAX;
        for cell in pose.cells() {
            let mut steps = 0;
            let mut next = cell.plus(step);
            while steps < fewest && self.is_free(next) {
                steps += 1;
                next = next.plus(step);
            }
            fewest = steps;
        }
        fewest
    }

    /// Whether a block lies anywhere above a cell of `pose`.
    pub(super) fn covers(&self, pose: Pose) -> bool {
        let top = self.stack_height() as i16;
        let is_covered = |Point { x, y }| (y..top).any(|y| self.block(Point::new(x, y)).is_some());
        pose.cells().into_iter().any(is_covered)
    }

    /// Every row from the bottom up, hidden ones too.
    pub fn rows(&self) -> impl DoubleEndedIterator<Item = &[Option<Block>]> + ExactSizeIterator {
        self.cells.chunks_exact(self.width())
    }

    /// The number of rows up to the highest block.
    pub fn stack_height(&self) -> usize {
        // Most cells lie above the stack. With no branch for each, a run of them is tested at once.
        const RUN: usize = 32;
        let is_used = |run: &[Option<Block>]| run.iter().fold(false, |any, it| any | it.is_some());
        let Some(last_run) = self.cells.chunks(RUN).rposition(is_used) else { return 0 };
        let lower = &self.cells[..self.cells.len().min((last_run + 1) * RUN)];
        lower.iter().rposition(Option::is_some).map_or(0, |last| last / self.width() + 1)
    }

    /// Locks a piece without looking whether it fits.
    pub(super) fn place(&mut self, pose: Pose, block: Block) {
        for cell in pose.cells() {
            self.set(cell, Some(block));
        }
    }

    /// Removes the full rows, and returns where they were, lowest first.
    pub(super) fn clear_rows(&mut self) -> Vec<u8> {
        let full = (0..).zip(self.rows()).filter(|(_, row)| row.iter().all(Option::is_some));
        let full: Vec<u8> = full.map(|(y, _)| y).collect();
        let width = self.width();
        let length = self.cells.len();
        for &y in full.iter().rev() {
            self.cells.drain(usize::from(y) * width..(usize::from(y) + 1) * width);
        }
        self.cells.resize(length, None);
        full
    }

    /// Pushes a row of garbage in from below. Returns false if that pushed blocks out at the top.
    pub(super) fn raise(&mut self, hole: u8) -> bool {
        let width = self.width();
        self.cells.rotate_right(width);
        let bottom = &mut self.cells[..width];
        let had_room = bottom.iter().all(Option::is_none);
        for (x, cell) in (0..).zip(bottom) {
            *cell = (x != hole).then_some(Block::Garbage);
        }
        had_room
    }

    fn width(&self) -> usize {
        usize::from(self.size.width)
    }

    fn index(&self, point: Point) -> Option<usize> {
        let (x, y) = (usize::try_from(point.x).ok()?, usize::try_from(point.y).ok()?);
        (x < self.width() && y < usize::from(self.size.full_height())).then(|| y * self.width() + x)
    }
}

impl fmt::Display for Well {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (y, row) in self.rows().enumerate().take(self.stack_height()).rev() {
            for block in row {
                f.write_char(match block {
                    None => '.',
                    Some(Block::Garbage) => '#',
                    Some(Block::Piece(piece)) => piece.letter(),
                })?;
            }
            if y > 0 {
                f.write_char('/')?;
            }
        }
        Ok(())
    }
}
