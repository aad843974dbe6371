//! The game's shapes and kicks as masks for all four orientations, worked out at compile time.

#![expect(clippy::inline_always, reason = "a call would spill the vector registers")]

use super::corners::{Corners, Lanes};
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
    /// The number of each cell, with the corner at 0.
    cells: [Lanes; 4],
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
    /// How far the corner moves, in cell numbers. One of the two is 0.
    forward: Lanes,
    back: Lanes,
    /// The corners from which it ends between the walls.
    columns: Lanes,
    /// Those in the bottom word from which it also ends above the floor.
    above_floor: Lanes,
}

/// Where turns have taken a piece.
pub(super) struct Turned<const N: usize> {
    /// By the last test of a quarter turn, which makes any T-spin a full one.
    pub(super) far: Corners<N>,
    pub(super) near: Corners<N>,
}

impl Masks {
    /// The corners at which the piece would overlap `stack`.
    #[inline(always)]
    pub(super) fn blocked<const N: usize>(&self, stack: Plane<N>) -> Corners<N> {
        let stack = Corners::all(stack);
        let [a, b, c, d] = self.cells;
        stack.back(a) | stack.back(b) | stack.back(c) | stack.back(d)
    }

    #[inline(always)]
    pub(super) fn between_walls<const N: usize>(&self) -> Corners<N> {
        Corners([self.columns; N])
    }

    /// Each set of cells in `corners` once, in the first orientation that has it.
    #[inline(always)]
    pub(super) fn distinct<const N: usize>(&self, corners: Corners<N>) -> Corners<N> {
        let distinct = Corners([self.distinct; N]);
        (corners | (corners - distinct).turned(2)) & distinct
    }

    /// Makes every turn from `start`.
    #[inline(always)]
    pub(super) fn turns<const N: usize>(
        &self,
        half_turns: bool,
        blocked: Corners<N>,
        start: Corners<N>,
    ) -> Turned<N> {
        let (right, left) =
            (self.turn::<N, 0, 1>(blocked, start), self.turn::<N, 1, 3>(blocked, start));
        let mut near = right.near | left.near;
        if half_turns {
            let half = self.turn::<N, 2, 2>(blocked, start);
            near |= half.near | half.far;
        }
        Turned { far: right.far | left.far, near }
    }

    /// Each test is tried on the pieces that failed those before it.
    #[inline(always)]
    fn turn<const N: usize, const TURN: usize, const QUARTERS: usize>(
        &self,
        blocked: Corners<N>,
        mut stuck: Corners<N>,
    ) -> Turned<N> {
        let blocked = blocked.turned(4 - QUARTERS);
        let [mut near, mut last] = [Corners::EMPTY; 2];
        // Tests that a piece lacks are all zeros, and pass nothing.
        for kick in &self.kicks[TURN][..if QUARTERS == 2 { 6 } else { LONGEST_KICK + 1 }] {
            let inside =
                Corners::from_fn(
                    |word, i| if word == 0 { kick.above_floor[i] } else { kick.columns[i] },
                );
            let passed = (stuck & inside) - blocked.forward(kick.back).back(kick.forward);
            stuck = stuck - passed;
            near |= last;
            last = passed.forward(kick.forward).back(kick.back);
        }
        Turned { far: last.turned(QUARTERS), near: near.turned(QUARTERS) }
    }

    #[expect(clippy::large_stack_arrays, reason = "it runs only at compile time")]
    const fn table(system: RotationSystem) -> [Self; 7] {
        let none = Kick { forward: [0; 4], back: [0; 4], columns: [0; 4], above_floor: [0; 4] };
        let blank =
            Self { cells: [[0; 4]; 4], columns: [0; 4], distinct: [0; 4], kicks: [[none; 6]; 3] };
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
            self.cells[i][facing] = cells.trailing_zeros() as u64;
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
            let by = dy * WIDTH as i16 + dx;
            kick.forward[facing] = above_zero(by);
            kick.back[facing] = above_zero(-by);
            let row = after.columns() << above_zero(-dx) >> above_zero(dx);
            kick.columns[facing] = (row & FULL_ROW) * LEFT_COLUMN;
            kick.above_floor[facing] = kick.columns[facing] & !bottom_rows(above_zero(-dy) as u32);
            test += 1;
        }
    }
}

const fn above_zero(number: i16) -> u64 {
    if number > 0 { number as u64 } else { 0 }
}
