//! The move generator: a flood fill that moves a piece from every place at once.

use alloc::vec::Vec;

use fearless_simd::Simd;

use super::corners::{Corners, Lanes, Shift};
use super::field::{Stack, spawn};
use super::kicks::{Masks, Turned};
use super::plane::{
    FULL_ROW, LEFT_COLUMN, Plane, RIGHT_COLUMN, WIDTH, WORD_BITS, bottom_rows, ones,
};
use super::shape::Spot;
use super::vectors::{using, with_vectors};
use crate::blocks::{Orientation, Piece, Spin};

/// Up to this height, a new piece can get anywhere above the stack, facing any way.
const OPEN_SKY: u32 = 16;

/// Whoever wants to know where a piece can come to rest.
pub(super) trait Landings {
    /// `corners` holds the words of a plane for each orientation.
    fn take(&mut self, piece: Piece, spin: Spin, corners: &[Lanes]);
}

impl Landings for Vec<Spot> {
    fn take(&mut self, piece: Piece, spin: Spin, corners: &[Lanes]) {
        for orientation in Orientation::ALL {
            for (word, lanes) in (0..).zip(corners) {
                for bit in ones(lanes[orientation as usize]) {
                    let corner = (word * WORD_BITS + bit) as u16;
                    self.push(Spot { piece, orientation, spin, corner });
                }
            }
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
    pub(super) fn at_spawn(&self, stack: &Stack, found: &mut dyn Landings) {
        if !stack.is_within(OPEN_SKY) {
            if let Some(start) = spawn(stack, self.piece) {
                self.starting_at(start, stack, found);
            }
            return;
        }
        let stack = stack.resized::<3>();
        with_vectors!(simd => {
            if self.has_headroom::<1, _>(stack) {
                self.list_under_open_sky::<_, 1>(simd, stack.resized(), found);
            } else if self.has_headroom::<2, _>(stack) {
                self.list_under_open_sky::<_, 2>(simd, stack.resized(), found);
            } else {
                self.list_under_open_sky(simd, stack, found);
            }
        });
    }

    /// The number of sets of cells that a new piece can cover.
    #[inline(always)]
    pub(super) fn count<S: Simd, const N: usize>(&self, simd: S, stack: Plane<N>) -> u64 {
        if self.has_headroom::<1, N>(stack) {
            self.count_under_open_sky::<S, 1>(simd, stack.resized())
        } else if self.has_headroom::<2, N>(stack) {
            self.count_under_open_sky::<S, 2>(simd, stack.resized())
        } else {
            let mut spots = Vec::new();
            self.at_spawn(&stack.resized(), &mut spots);
            spots.len() as u64
        }
    }

    /// Whether `WORDS` words hold every move that matters.
    #[inline(always)]
    fn has_headroom<const WORDS: usize, const N: usize>(&self, stack: Plane<N>) -> bool {
        // A kick that gets under the top of the stack starts at most this far above it.
        let headroom = if self.piece == Piece::I { 2 } else { 1 };
        stack.is_within(Plane::<WORDS>::ROWS - headroom)
    }

    /// Finds the placements of a piece in play, which must fit where it is.
    pub(super) fn starting_at(&self, start: Spot, stack: &Stack, found: &mut dyn Landings) {
        let stack = *stack | Stack::stamp(FULL_ROW, Spot::CEILING * WIDTH);
        let corner = Stack::stamp(1, start.corner.into());
        // An O covers the same cells however it faces, and is listed as facing north.
        let facing = if self.piece == Piece::O { 0 } else { start.orientation as usize };
        let mut lanes = [0; 4];
        lanes[facing] = u64::MAX;
        with_vectors!(simd => {
            let fits = self.masks.fits(simd, stack);
            let start = Corners::all(simd, corner) & Corners::repeated(simd, lanes);
            let reached = self.flood(fits, fits, start);
            let mut rests = self.masks.distinct(reached & fits.resting());
            if self.spins {
                rests = self.take_spins(stack, reached, start, rests, found);
            }
            found.take(self.piece, Spin::None, &rests.words());
        });
    }

    #[inline(always)]
    fn count_under_open_sky<S: Simd, const N: usize>(&self, simd: S, stack: Plane<N>) -> u64 {
        let fits = self.masks.fits(simd, stack);
        let rests = fits.resting();
        self.masks.distinct(rests & self.reach_from_above(stack, fits, rests)).count()
    }

    #[inline(always)]
    fn list_under_open_sky<S: Simd, const N: usize>(
        &self,
        simd: S,
        stack: Plane<N>,
        found: &mut dyn Landings,
    ) {
        let fits = self.masks.fits(simd, stack);
        let mut rests = fits.resting();
        let may_spin =
            self.spins && !(rests & SpinCorners::new(simd, stack).three_corners).is_empty();
        // A spin depends on every way into a place, and not just on there being one.
        let goal = if may_spin { fits } else { rests };
        let reached = self.reach_from_above(stack, fits, goal);
        rests = self.masks.distinct(rests & reached);
        if may_spin {
            rests = self.take_spins(stack, reached, Corners::empty(simd), rests, found);
        }
        found.take(self.piece, Spin::None, &rests.words());
    }

    /// Starts from every hard drop, and stops as soon as all of `goal` is reached.
    #[inline(always)]
    fn reach_from_above<S: Simd, const N: usize>(
        &self,
        stack: Plane<N>,
        fits: Corners<S, N>,
        goal: Corners<S, N>,
    ) -> Corners<S, N> {
        let simd = fits.simd();
        let mut reached = self.masks.fits(simd, stack.shadow());
        reached |= reached.stepped() & fits;
        reached |= reached.stepped() & fits;
        if (goal - reached).is_empty() {
            return reached;
        }
        // A kick that ends in these rows starts in the bottom word, as do the tests before it.
        let shallow = Plane([bottom_rows(if self.piece == Piece::I { 2 } else { 3 })]);
        if N > 1 && (fits - reached - Corners::all(simd, shallow.resized())).is_empty() {
            reached
                | self.flood::<S, 1>(fits.resized(), goal.resized(), reached.resized()).resized()
        } else {
            self.flood(fits, goal, reached)
        }
    }

    /// Turns and steps until all of `goal` is reached, or nothing new is.
    ///
    /// It is long, so its callers share one copy and the build is quicker.
    #[inline]
    fn flood<S: Simd, const N: usize>(
        &self,
        fits: Corners<S, N>,
        goal: Corners<S, N>,
        mut reached: Corners<S, N>,
    ) -> Corners<S, N> {
        using!(fits.simd(), _ => {
            loop {
                let Turned { far, near } = self.masks.turns(self.half_turns, fits, reached);
                let before = reached;
                reached |= (far | near) & fits;
                reached |= reached.stepped() & fits;
                // Far cheaper than turning, which counts when there is a whole well to fall through.
                if N > 3 {
                    reached = slide(reached, fits);
                }
                if (reached - before).is_empty() || (goal - reached).is_empty() {
                    return reached;
                }
            }
        })
    }

    /// Gives `found` those of `rests` that a T can spin into, and returns those it can reach with no spin.
    /// `start` is where it stood before any key was pressed.
    #[inline(never)]
    fn take_spins<S: Simd, const N: usize>(
        &self,
        stack: Plane<N>,
        reached: Corners<S, N>,
        start: Corners<S, N>,
        rests: Corners<S, N>,
        found: &mut dyn Landings,
    ) -> Corners<S, N> {
        using!(rests.simd(), simd => {
            let SpinCorners { three_corners, both_in_front } = SpinCorners::new(simd, stack);
            let fits = self.masks.fits(simd, stack);
            let Turned { far, near } = self.masks.turns(self.half_turns, fits, reached);
            let spun = rests & three_corners;
            found.take(Piece::T, Spin::Full, &(spun & (far | (near & both_in_front))).words());
            found.take(Piece::T, Spin::Mini, &(spun & (near - both_in_front)).words());
            rests - (spun - reached.stepped() - start)
        })
    }
}

/// Everywhere that moves and soft drops lead from `reached`.
#[inline(always)]
fn slide<S: Simd, const N: usize>(
    mut reached: Corners<S, N>,
    fits: Corners<S, N>,
) -> Corners<S, N> {
    loop {
        let fresh = (reached.stepped() & fits) - reached;
        if fresh.is_empty() {
            return reached;
        }
        reached |= fresh;
    }
}

/// The places where a T has filled cells diagonal to its centre, and stray bits.
struct SpinCorners<S: Simd, const N: usize> {
    three_corners: Corners<S, N>,
    both_in_front: Corners<S, N>,
}

impl<S: Simd, const N: usize> SpinCorners<S, N> {
    #[inline(always)]
    fn new(simd: S, stack: Plane<N>) -> Self {
        const W: i32 = WIDTH as i32;
        // From each of those cells to the T's corner, facing north, east, south and west.
        const FRONT_A: Shift = Shift::new([-W, -1, 0, 0]);
        const FRONT_B: Shift = Shift::new([-W - 2, -2 * W - 1, -2, -2 * W]);
        const BACK_A: Shift = Shift::new([W, 1, -2 * W, -2]);
        const BACK_B: Shift = Shift::new([W - 2, 1 - 2 * W, -2 * W - 2, -2 * W - 2]);
        let stack = Corners::all(simd, stack);
        // Only those behind the flat side can be outside the well.
        let outside = Corners::repeated(simd, [0, LEFT_COLUMN, 0, RIGHT_COLUMN >> 1])
            .with_bottom([FULL_ROW, LEFT_COLUMN, 0, RIGHT_COLUMN >> 1]);
        let a = stack.shifted_back(&FRONT_A);
        let b = stack.shifted_back(&FRONT_B);
        let c = stack.shifted(&BACK_A) | outside;
        let d = stack.shifted(&BACK_B) | outside;
        Self { three_corners: (a & b & (c | d)) | (c & d & (a | b)), both_in_front: a & b }
    }
}
