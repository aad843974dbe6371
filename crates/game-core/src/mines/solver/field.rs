//! What is known of each cell so far, kept up to date as cells are opened and proved.

use alloc::vec;
use alloc::vec::Vec;
use core::iter;

use crate::mines::{Cell, Position, Size, Spec};

/// A cell's index in a grid with a margin all round, so that neighbours need no bounds test.
pub(super) type CellId = usize;

/// Two numbers can share a cell from this far apart.
const MARGIN: usize = 2;

/// Direction `d` is bit `d` of a set of neighbours, and its opposite is `7 - d`.
pub(super) const DIRECTIONS: [(isize, isize); 8] =
    [(-1, -1), (0, -1), (1, -1), (-1, 0), (1, 0), (-1, 1), (0, 1), (1, 1)];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum State {
    Unknown,
    /// Proved safe, and still covered.
    Safe,
    Mine,
    Open,
    Margin,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Square {
    pub state: State,
    /// The directions in which the neighbour is unknown.
    pub unknown: u8,
    /// The number shown, or 0 while covered, less the known mines around.
    pub owed: i8,
    /// Whether it waits in [`Field::to_pair`].
    pub to_pair: bool,
}

#[derive(Clone, Debug)]
pub(super) struct Field {
    spec: Spec,
    stride: usize,
    offsets: [isize; 8],
    pub squares: Vec<Square>,
    /// Every number with an unknown neighbour, among some that have lost their last.
    pub numbers: Vec<CellId>,
    /// Cells proved safe, among some that have since been opened.
    pub safe: Vec<CellId>,
    /// Numbers that have changed since they were last read alone.
    pub to_read: Vec<CellId>,
    /// Numbers that have changed since they were last compared with those around them.
    pub to_pair: Vec<CellId>,
    pub unknown: usize,
    /// The mines not yet found. Below zero in an impossible position.
    pub mines_left: isize,
}

impl Field {
    /// A board with every cell covered.
    pub(super) fn new(spec: Spec) -> Self {
        let (width, height) = (usize::from(spec.size().width()), usize::from(spec.size().height()));
        // One margin between rows serves both the row before and the row after.
        let stride = width + MARGIN;
        let margin = Square { state: State::Margin, unknown: 0, owed: 0, to_pair: false };
        let mut squares = vec![margin; stride * (height + 2 * MARGIN) + MARGIN];
        for (y, row) in squares.chunks_mut(stride).skip(MARGIN).take(height).enumerate() {
            let above = if y == 0 { 0b0000_0111 } else { 0 };
            let below = if y + 1 == height { 0b1110_0000 } else { 0 };
            row[MARGIN..].fill(Square {
                state: State::Unknown,
                unknown: !(above | below),
                ..margin
            });
            row[MARGIN].unknown &= !0b0010_1001;
            row[stride - 1].unknown &= !0b1001_0100;
        }
        let list = || Vec::with_capacity(128);
        Self {
            spec,
            stride,
            offsets: DIRECTIONS.map(|(dx, dy)| dy * stride as isize + dx),
            squares,
            numbers: list(),
            safe: list(),
            to_read: list(),
            to_pair: list(),
            unknown: spec.size().area(),
            mines_left: spec.mines() as isize,
        }
    }

    /// The numbers of `position`, with nothing proved yet.
    pub(super) fn showing(position: &Position) -> Self {
        let mut field = Self::new(position.spec());
        let mut open = Vec::with_capacity(position.size().area());
        for (y, row) in (0..).zip(position.rows()) {
            for (id, &shown) in (field.id(Cell::new(0, y))..).zip(row) {
                if let Some(number) = shown {
                    field.assume(id, State::Open);
                    field.squares[id].owed = number as i8;
                    open.push(id);
                }
            }
        }
        open.retain(|&id| field.squares[id].unknown != 0 || field.squares[id].owed != 0);
        field.to_read.extend(&open);
        field.numbers = open;
        field
    }

    pub(super) fn spec(&self) -> Spec {
        self.spec
    }

    pub(super) fn size(&self) -> Size {
        self.spec.size()
    }

    pub(super) fn id(&self, cell: Cell) -> CellId {
        (usize::from(cell.y) + MARGIN) * self.stride + usize::from(cell.x) + MARGIN
    }

    pub(super) fn cell(&self, id: CellId) -> Cell {
        Cell::new((id % self.stride - MARGIN) as u16, (id / self.stride - MARGIN) as u16)
    }

    /// The cell up to [`MARGIN`] columns and rows from `id`.
    pub(super) fn shifted(&self, id: CellId, dx: isize, dy: isize) -> CellId {
        id.wrapping_add_signed(dy * self.stride as isize + dx)
    }

    pub(super) fn state(&self, id: CellId) -> State {
        self.squares[id].state
    }

    /// The cells in `state`, row by row.
    pub(super) fn all(&self, state: State) -> impl Iterator<Item = CellId> {
        (0..self.squares.len()).filter(move |&id| self.state(id) == state)
    }

    /// All eight neighbours, those in the margin too.
    pub(super) fn around(&self, id: CellId) -> [CellId; 8] {
        self.offsets.map(|offset| id.wrapping_add_signed(offset))
    }

    pub(super) fn touch(&self, one: CellId, other: CellId) -> bool {
        let apart = one.abs_diff(other);
        apart == 1 || apart.abs_diff(self.stride) <= 1
    }

    pub(super) fn unknown_around(
        &self,
        id: CellId,
    ) -> impl Iterator<Item = CellId> + Clone + use<> {
        let offsets = self.offsets;
        bits(self.squares[id].unknown.into()).map(move |d| id.wrapping_add_signed(offsets[d % 8]))
    }

    /// The open cells that touch `id`.
    pub(super) fn numbers_around(&self, id: CellId) -> impl Iterator<Item = CellId> {
        self.around(id).into_iter().filter(|&near| self.state(near) == State::Open)
    }

    pub(super) fn cells(&self, ids: impl IntoIterator<Item = CellId>) -> Vec<Cell> {
        ids.into_iter().map(|id| self.cell(id)).collect()
    }

    /// The cells within [`MARGIN`] of `id`, which are all that can share a neighbour with it.
    pub(super) fn within_two(&self, id: CellId) -> impl Iterator<Item = CellId> {
        let offsets = (-2..=2).flat_map(|dy| (-2..=2).map(move |dx| (dx, dy)));
        offsets.map(move |(dx, dy)| self.shifted(id, dx, dy)).filter(move |&other| other != id)
    }

    /// Whether the unknown cells are all mines, so that there is nothing left to prove.
    pub(super) fn is_solved(&self) -> bool {
        self.mines_left == self.unknown as isize
    }

    /// Shows `number` in a covered cell.
    pub(super) fn open(&mut self, id: CellId, number: u8) {
        if self.state(id) == State::Unknown {
            self.prove(id, State::Safe);
        }
        let square = &mut self.squares[id];
        square.state = State::Open;
        square.owed += number as i8;
        if square.unknown != 0 {
            self.numbers.push(id);
            self.to_read.push(id);
        }
    }

    /// Records that an unknown cell is safe or a mine.
    pub(super) fn prove(&mut self, id: CellId, state: State) {
        self.assume(id, state);
        if state == State::Safe {
            self.safe.push(id);
        }
        for near in self.around(id) {
            if self.state(near) == State::Open {
                self.to_read.push(near);
            }
        }
    }

    /// Gives an unknown cell a state and leaves no trace that [`Field::retract`] cannot remove.
    pub(super) fn assume(&mut self, id: CellId, state: State) {
        self.squares[id].state = state;
        self.unknown -= 1;
        self.tell_neighbours(id, -i8::from(state == State::Mine));
    }

    pub(super) fn retract(&mut self, id: CellId) {
        let was_mine = self.state(id) == State::Mine;
        self.squares[id].state = State::Unknown;
        self.unknown += 1;
        self.tell_neighbours(id, i8::from(was_mine));
    }

    fn tell_neighbours(&mut self, id: CellId, mines: i8) {
        self.mines_left += isize::from(mines);
        for (direction, near) in self.around(id).into_iter().enumerate() {
            let square = &mut self.squares[near];
            square.unknown ^= 0x80 >> direction;
            square.owed += mines;
        }
    }

    /// Drops the numbers that have nothing more to say.
    pub(super) fn tidy(&mut self) {
        self.numbers.retain(|&id| self.squares[id].unknown != 0);
    }

    /// A covered cell that is proved safe.
    pub(super) fn a_safe_cell(&mut self) -> Option<CellId> {
        while self.safe.pop_if(|id| self.squares[*id].state == State::Open).is_some() {}
        self.safe.last().copied()
    }
}

/// The positions of the set bits, lowest first.
pub(super) fn bits(mut set: u64) -> impl Iterator<Item = usize> + Clone {
    iter::from_fn(move || {
        let lowest = (set != 0).then(|| set.trailing_zeros() as usize);
        set &= set.wrapping_sub(1);
        lowest
    })
}
