//! A standard well as a bitboard.

use core::fmt;
use core::str::FromStr;

use super::Placement;
use super::plane::{FULL_ROW, Plane, WIDTH};
use super::shape::{Shape, Spot};
use crate::blocks::{Block, Orientation, Piece, Point, Pose, Spin, Well, WellError, WellSize};

/// Room for all 40 rows and a ceiling.
pub(super) type Stack = Plane<7>;

/// The first hidden row: pieces appear here, and one that locks no lower ends the game.
pub(super) const SKYLINE: u32 = WellSize::STANDARD.height() as u32;

/// Which cells of a well of 10 by 20 are filled, hidden rows too. It reads and prints as a [`Well`] does.
///
/// ```
/// use game_core::blocks::engine::Field;
///
/// let mut field: Field = "TTT.......".parse()?;
/// field.raise(9);
/// assert_eq!(field.to_string(), "###......./#########.");
/// # Ok::<(), game_core::blocks::WellError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Field(pub(super) Stack);

impl Field {
    /// A well with nothing in it.
    pub const EMPTY: Self = Self(Plane::EMPTY);

    /// The filled cells of `well`, or `None` if it is not of the standard size.
    pub fn of(well: &Well) -> Option<Self> {
        (well.size() == WellSize::STANDARD).then(|| Self::from_fn(|cell| !well.is_free(cell)))
    }

    /// Asks whether each cell is `filled`.
    pub fn from_fn(mut filled: impl FnMut(Point) -> bool) -> Self {
        let cells = (0..Spot::CEILING * WIDTH).filter(|&cell| filled(point(cell)));
        Self(cells.fold(Plane::EMPTY, |stack, cell| stack | Plane::stamp(1, cell)))
    }

    /// Whether `point` is inside the well and empty.
    pub fn is_free(&self, Point { x, y }: Point) -> bool {
        let (x, y) = (x as u32, y as u32);
        x < WIDTH && y < Spot::CEILING && (self.0.row(y) >> x) & 1 == 0
    }

    /// Whether a piece can stand at `pose`.
    pub fn fits(&self, pose: Pose) -> bool {
        Spot::new(pose, Spin::None).is_some_and(|spot| has_room(&self.0, spot))
    }

    /// The number of rows up to the highest block.
    pub fn stack_height(&self) -> usize {
        self.0.height() as usize
    }

    /// The filled cells of row `y`, with the left column in the lowest bit.
    #[inline(always)]
    pub(crate) fn row(&self, y: usize) -> u16 {
        self.0.row(y as u32) as u16
    }

    /// Where a new piece starts: on row 19, or on row 20 if that is blocked.
    pub fn spawn(&self, piece: Piece) -> Option<Pose> {
        spawn(&self.0, piece).map(Spot::pose)
    }

    /// Locks a piece and tells how many rows that cleared, or `None` if it does not fit.
    pub fn place(&mut self, placement: Placement) -> Option<u8> {
        let spot = placement.spot().filter(|&spot| has_room(&self.0, spot))?;
        let (field, lines) = self.locked(spot);
        *self = field;
        Some(lines)
    }

    /// The field after `spot` has locked, and the rows that it cleared.
    #[inline(always)]
    pub(super) fn locked(&self, spot: Spot) -> (Self, u8) {
        let mut stack = self.0 | spot.cells();
        let lines = stack.clear_rows();
        (Self(stack), lines)
    }

    /// Pushes in a row of garbage from below, with a hole in column `hole` (or the last column, if
    /// there is no such column). What leaves at the top is lost.
    pub fn raise(&mut self, hole: u8) {
        let garbage = FULL_ROW ^ (1 << u32::from(hole).min(WIDTH - 1));
        let lost = Plane::stamp(FULL_ROW, Spot::CEILING * WIDTH);
        self.0 = (self.0.raised() - lost) | Plane::stamp(garbage, 0);
    }

    pub(super) fn mirrored(&self) -> Self {
        let row = |y| Plane::stamp(self.0.row(y).reverse_bits() >> (u64::BITS - WIDTH), y * WIDTH);
        Self((0..self.0.height()).fold(Plane::EMPTY, |stack, y| stack | row(y)))
    }

    /// Where `pose` ends up after as many steps of `dx` and `dy` as fit.
    pub(crate) fn slide(&self, pose: Pose, dx: i16, dy: i16) -> Pose {
        let steps = (1..).map(|steps| pose.shifted(steps * dx, steps * dy));
        steps.take_while(|&moved| self.fits(moved)).last().unwrap_or(pose)
    }
}

fn point(cell: u32) -> Point {
    Point::new((cell % WIDTH) as i16, (cell / WIDTH) as i16)
}

#[inline(always)]
pub(super) fn has_room(stack: &Stack, spot: Spot) -> bool {
    (*stack & spot.cells()).is_empty()
}

/// A new piece with its lowest cells on row `y`.
pub(super) fn centred(piece: Piece, y: u32) -> Spot {
    let corner = y * WIDTH + (WIDTH - Shape::all(piece)[0].width) / 2;
    Spot { piece, orientation: Orientation::North, spin: Spin::None, corner: corner as u16 }
}

pub(super) fn spawn(stack: &Stack, piece: Piece) -> Option<Spot> {
    [SKYLINE - 1, SKYLINE].map(|y| centred(piece, y)).into_iter().find(|&at| has_room(stack, at))
}

impl Default for Field {
    fn default() -> Self {
        Self::EMPTY
    }
}

impl From<Field> for Well {
    fn from(field: Field) -> Self {
        let mut well = Self::new(WellSize::STANDARD);
        field.0.for_each(|cell| well.set(point(cell), Some(Block::Garbage)));
        well
    }
}

impl FromStr for Field {
    type Err = WellError;

    fn from_str(typed: &str) -> Result<Self, WellError> {
        let well = Well::parse(typed, WellSize::STANDARD)?;
        Ok(Self::from_fn(|cell| !well.is_free(cell)))
    }
}

impl fmt::Display for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        Well::from(*self).fmt(f)
    }
}

impl fmt::Debug for Field {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Field({self})")
    }
}
