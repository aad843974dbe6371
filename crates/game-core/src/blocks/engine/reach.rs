//! The move generator: a flood fill that moves a piece from every place at once.

use alloc::vec::Vec;

use super::corners::Corners;
use super::field::{Stack, spawn};
use super::kicks::{Masks, Turned};
use super::plane::{FULL_ROW, LEFT_COLUMN, Plane, RIGHT_COLUMN, WIDTH, bottom_rows};
use super::shape::Spot;
use crate::blocks::{Orientation, Piece, Spin};

/// Up to this height, a new piece can get anywhere above the stack, facing any way.
const OPEN_SKY: u32 = 16;

/// Whoever wants to know where a piece can come to rest.
pub(super) trait Landings {
    fn take<const N: usize>(&mut self, piece: Piece, spin: Spin, corners: Corners<N>);
}

impl Landings for u64 {
    #[inline]
    fn take<const N: usize>(&mut self, _: Piece, _: Spin, corners: Corners<N>) {
        *self +=
            corners.0.as_flattened().iter().map(|bits| u64::from(bits.count_ones())).sum::<u64>();
    }
}

impl Landings for Vec<Spot> {
    fn take<const N: usize>(&mut self, piece: Piece, spin: Spin, corners: Corners<N>) {
        for orientation in Orientation::ALL {
            let plane = corners.facing(orientation as usize);
            plane.for_each(|at| self.push(Spot { piece, orientation, spin, corner: at as u16 }));
        }
    }
}

/// What to look for.
#[derive(Clone, Copy)]
pub(super) struct Query {
    piece: Piece,
    masks: &'static Masks,
    half_turns: bool,
    spins: bool,
}

impl Query {
    /// Asks for each set of cells once, as no spin.
    #[inline]
    pub(super) fn cells(piece: Piece, masks: &'static Masks, half_turns: bool) -> Self {
        Self { piece, masks, half_turns, spins: false }
    }

    /// Asks for each set of cells with each spin that it can have.
    pub(super) fn with_spins(self) -> Self {
        Self { spins: self.piece == Piece::T, ..self }
    }

    /// Finds the placements of a new piece.
    #[inline]
    pub(super) fn at_spawn<const N: usize>(&self, stack: Plane<N>, found: &mut impl Landings) {
        // A kick that gets under the top of the stack starts at most this far above it.
        let headroom = if self.piece == Piece::I { 2 } else { 1 };
        if stack.is_within(Plane::<1>::ROWS - headroom) {
            self.under_open_sky::<1>(stack.resized(), found);
        } else if stack.is_within(Plane::<2>::ROWS - headroom) {
            self.under_open_sky::<2>(stack.resized(), found);
        } else if stack.is_within(OPEN_SKY) {
            self.under_open_sky::<3>(stack.resized(), found);
        } else if let Some(start) = spawn(&stack.resized(), self.piece) {
            self.starting_at(start, &stack.resized(), found);
        }
    }

    /// Finds the placements of a piece in play, which must fit where it is.
    pub(super) fn starting_at(&self, start: Spot, stack: &Stack, found: &mut impl Landings) {
        let stack = *stack | Stack::stamp(FULL_ROW, Spot::CEILING * WIDTH);
        let blocked = self.masks.blocked(stack);
        let fits = self.masks.between_walls() - blocked;
        let corner = Stack::stamp(1, start.corner.into());
        // An O covers the same cells however it faces, and is listed as facing north.
        let facing = if self.piece == Piece::O { 0 } else { start.orientation as usize };
        let start = Corners::from_fn(|word, i| if i == facing { corner.0[word] } else { 0 });
        let reached = self.flood(blocked, fits, fits, start);
        let mut rests = self.masks.distinct(reached & fits.resting());
        if self.spins {
            rests = self.take_spins(stack, reached, start, rests, found);
        }
        found.take(self.piece, Spin::None, rests);
    }

    /// Starts from every hard drop, and stops as soon as every place where the piece could rest is reached.
    #[inline]
    fn under_open_sky<const N: usize>(&self, stack: Plane<N>, found: &mut impl Landings) {
        let blocked = self.masks.blocked(stack);
        let fits = self.masks.between_walls() - blocked;
        let mut reached = fits - self.masks.blocked(stack.shadow());
        let mut rests = fits.resting();
        let may_spin = self.spins && !(rests & SpinCorners::new(stack).three_corners).is_empty();
        // A spin depends on every way into a place, and not just on there being one.
        let goal = if may_spin { fits } else { rests };
        reached |= reached.stepped() & fits;
        reached |= reached.stepped() & fits;
        if !(goal - reached).is_empty() {
            // A kick that ends in these rows starts in the bottom word, as do the tests before it.
            let shallow = Plane([bottom_rows(if self.piece == Piece::I { 2 } else { 3 })]);
            if N > 1 && (fits - reached - Corners::all(shallow.resized())).is_empty() {
                let [blocked, fits, goal, start] =
                    [blocked.resized(), fits.resized(), goal.resized(), reached.resized()];
                reached |= self.flood::<1>(blocked, fits, goal, start).resized();
            } else {
                reached = self.flood(blocked, fits, goal, reached);
            }
        }
        rests = self.masks.distinct(rests & reached);
        if may_spin {
            rests = self.take_spins(stack, reached, Corners::EMPTY, rests, found);
        }
        found.take(self.piece, Spin::None, rests);
    }

    /// Turns and steps until all of `goal` is reached, or nothing new is.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "a call would spill the vector registers")]
    fn flood<const N: usize>(
        &self,
        blocked: Corners<N>,
        fits: Corners<N>,
        goal: Corners<N>,
        mut reached: Corners<N>,
    ) -> Corners<N> {
        loop {
            let Turned { far, near } = self.masks.turns(self.half_turns, blocked, reached);
            let before = reached;
            reached |= far | near;
            reached |= reached.stepped() & fits;
            // Far cheaper than turning, which counts when there is a whole well to fall through.
            if N > 3 {
                reached = slide(reached, fits);
            }
            if (reached - before).is_empty() || (goal - reached).is_empty() {
                return reached;
            }
        }
    }

    /// Gives `found` those of `rests` that a T can spin into, and returns those it can reach with no spin.
    /// `start` is where it stood before any key was pressed.
    #[inline(never)]
    fn take_spins<const N: usize>(
        &self,
        stack: Plane<N>,
        reached: Corners<N>,
        start: Corners<N>,
        rests: Corners<N>,
        found: &mut impl Landings,
    ) -> Corners<N> {
        let SpinCorners { three_corners, both_in_front } = SpinCorners::new(stack);
        let Turned { far, near } =
            self.masks.turns(self.half_turns, self.masks.blocked(stack), reached);
        let spun = rests & three_corners;
        found.take(Piece::T, Spin::Full, spun & (far | (near & both_in_front)));
        found.take(Piece::T, Spin::Mini, spun & (near - both_in_front));
        rests - (spun - reached.stepped() - start)
    }
}

/// Everywhere that moves and soft drops lead from `reached`.
fn slide<const N: usize>(mut reached: Corners<N>, fits: Corners<N>) -> Corners<N> {
    loop {
        let fresh = (reached.stepped() & fits) - reached;
        if fresh.is_empty() {
            return reached;
        }
        reached |= fresh;
    }
}

/// The places where a T has filled cells diagonal to its centre.
struct SpinCorners<const N: usize> {
    three_corners: Corners<N>,
    both_in_front: Corners<N>,
}

impl<const N: usize> SpinCorners<N> {
    fn new(stack: Plane<N>) -> Self {
        const W: u64 = WIDTH as u64;
        let stack = Corners::all(stack);
        // Facing north, east, south and west. Only those behind the flat side can be outside the well.
        let outside = Corners::from_fn(|word, facing| {
            [if word == 0 { FULL_ROW } else { 0 }, LEFT_COLUMN, 0, RIGHT_COLUMN >> 1][facing]
        });
        let a = stack.back([W, 1, 0, 0]);
        let b = stack.back([W + 2, 2 * W + 1, 2, 2 * W]);
        let c = stack.forward([W, 1, 0, 0]).back([0, 0, 2 * W, 2]) | outside;
        let d =
            stack.forward([W - 2, 0, 0, 0]).back([0, 2 * W - 1, 2 * W + 2, 2 * W + 2]) | outside;
        Self { three_corners: (a & b & (c | d)) | (c & d & (a | b)), both_in_front: a & b }
    }
}
