//! The game's shapes and kicks as masks for all four orientations, worked out at compile time.

use fearless_simd::Simd;

use super::corners::{Corners, Lanes, Shift};
use super::plane::{FULL_ROW, LEFT_COLUMN, Plane, WIDTH, bottom_rows};
use super::shape::Shape;
use crate::blocks::rotation::pivot_step;
use crate::blocks::{Orientation, Piece, RotationSystem, Turn};

const TURNS: [Turn; 3] = [Turn::Clockwise, Turn::CounterClockwise, Turn::Half];
const LONGEST_KICK: usize = 4;

pub(super) static SRS: [Masks; 7] = Masks::table(RotationSystem::Srs);
pub(super) static SRS_PLUS: [Masks; 7] = Masks::table(RotationSystem::SrsPlus);

/// One piece under one rotation system.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Masks {
    /// From each cell to the corner.
    cells: [Shift; 4],
    /// The corners that keep it between the walls.
    columns: Lanes,
    /// All ones for the orientations that do not repeat the cells of an earlier one.
    distinct: Lanes,
    /// The tests of each of [`TURNS`].
    kicks: [[Kick; 6]; 3],
}

/// One test of a turn, for each orientation that the turn starts from.
#[derive(Clone, Copy)]
struct Kick {
    /// How the corner moves.
    shift: Shift,
    /// The corners from which it ends between the walls.
    columns: Lanes,
    /// Those in the bottom word from which it also ends above the floor.
    above_floor: Lanes,
}

/// Where turns have taken a piece, and stray bits.
pub(super) struct Turned<S: Simd, const N: usize> {
    /// By the last test of a quarter turn, which makes any T-spin a full one.
    pub(super) far: Corners<S, N>,
    pub(super) near: Corners<S, N>,
}

impl Masks {
    /// The corners at which the piece is between the walls and clear of `stack`.
    #[inline(always)]
    pub(super) fn fits<S: Simd, const N: usize>(&self, simd: S, stack: Plane<N>) -> Corners<S, N> {
        Corners::repeated(simd, self.columns) - self.overlaps(simd, stack)
    }

    /// The corners at which the piece would overlap `stack`, and stray bits.
    #[inline(always)]
    fn overlaps<S: Simd, const N: usize>(&self, simd: S, stack: Plane<N>) -> Corners<S, N> {
        let stack = Corners::all(simd, stack);
        let [a, b, c, d] = &self.cells;
        stack.shifted_back(a)
            | stack.shifted_back(b)
            | stack.shifted_back(c)
            | stack.shifted_back(d)
    }

    /// Each set of cells in `corners` once, in the first orientation that has it.
    #[inline(always)]
    pub(super) fn distinct<S: Simd, const N: usize>(
        &self,
        corners: Corners<S, N>,
    ) -> Corners<S, N> {
        let distinct = Corners::repeated(corners.simd(), self.distinct);
        (corners | (corners - distinct).turned::<2>()) & distinct
    }

    /// Makes every turn from `start`, for a piece that `fits` only there and above the top word.
    #[inline(always)]
    pub(super) fn turns<S: Simd, const N: usize>(
        &self,
        half_turns: bool,
        fits: Corners<S, N>,
        start: Corners<S, N>,
    ) -> Turned<S, N> {
        let blocked = Corners::repeated(fits.simd(), self.columns) - fits;
        let [clockwise, counter_clockwise, half] = &self.kicks;
        let right = kicked(&clockwise[..=LONGEST_KICK], blocked.turned::<3>(), start);
        let left = kicked(&counter_clockwise[..=LONGEST_KICK], blocked.turned::<1>(), start);
        let mut near = right.near.turned::<1>() | left.near.turned::<3>();
        if half_turns {
            let half = kicked(half, blocked.turned::<2>(), start);
            near |= (half.near | half.far).turned::<2>();
        }
        Turned { far: right.far.turned::<1>() | left.far.turned::<3>(), near }
    }

    #[expect(clippy::large_stack_arrays, reason = "it runs only at compile time")]
    const fn table(system: RotationSystem) -> [Self; 7] {
        let none = Kick { shift: Shift::NONE, columns: [0; 4], above_floor: [0; 4] };
        let cells = [Shift::NONE; 4];
        let blank = Self { cells, columns: [0; 4], distinct: [0; 4], kicks: [[none; 6]; 3] };
        let mut table = [blank; 7];
        let mut i = 0;
        while i < 7 * 4 {
            table[i / 4].add(system, Piece::ALL[i / 4], i % 4);
            i += 1;
        }
        table
    }

    const fn add(&mut self, system: RotationSystem, piece: Piece, facing: usize) {
        let shape = &Shape::all(piece)[facing];
        self.columns[facing] = shape.columns() * LEFT_COLUMN;
        self.distinct[facing] = if facing < Shape::distinct(piece) { u64::MAX } else { 0 };
        let mut cells = shape.cells;
        let mut i = 0;
        while i < 4 {
            self.cells[i].set(facing, -(cells.trailing_zeros() as i32));
            cells &= cells - 1;
            i += 1;
        }
        i = 0;
        while i < TURNS.len() {
            self.add_turn(system, piece, facing, i);
            i += 1;
        }
    }

    const fn add_turn(&mut self, system: RotationSystem, piece: Piece, facing: usize, turn: usize) {
        let from = Orientation::ALL[facing];
        let to = from.turned(TURNS[turn]);
        let before = &Shape::all(piece)[facing];
        let after = &Shape::all(piece)[to as usize];
        let step = pivot_step(piece, from, to).plus(before.pivot);
        let shifts = system.kicks(piece, from, TURNS[turn]);
        let mut test = 0;
        while test <= shifts.len() {
            let (x, y) = if test == 0 { (0, 0) } else { shifts[test - 1] };
            let (dx, dy) = (step.x + x - after.pivot.x, step.y + y - after.pivot.y);
            let kick = &mut self.kicks[turn][test];
            kick.shift.set(facing, dy as i32 * WIDTH as i32 + dx as i32);
            let row = after.columns() << above_zero(-dx) >> above_zero(dx);
            kick.columns[facing] = (row & FULL_ROW) * LEFT_COLUMN;
            kick.above_floor[facing] = kick.columns[facing] & !bottom_rows(above_zero(-dy) as u32);
            test += 1;
        }
    }
}

/// Tries each test on the pieces that failed those before it. Every lane stays with the orientation
/// that the turn starts from, in `blocked` too.
#[inline(always)]
fn kicked<S: Simd, const N: usize>(
    tests: &[Kick],
    blocked: Corners<S, N>,
    mut stuck: Corners<S, N>,
) -> Turned<S, N> {
    let simd = stuck.simd();
    let mut near = Corners::empty(simd);
    let mut last = near;
    // Tests that a piece lacks are all zeros, and pass nothing.
    for kick in tests {
        let inside = Corners::repeated(simd, kick.columns).with_bottom(kick.above_floor);
        let passed = stuck & (inside - blocked.shifted(&kick.shift.reversed()));
        stuck = stuck - passed;
        near |= last;
        last = passed.shifted(&kick.shift);
    }
    Turned { far: last, near }
}

const fn above_zero(number: i16) -> u64 {
    if number > 0 { number as u64 } else { 0 }
}
