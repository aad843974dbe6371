//! The move generator: a flood fill that moves a piece from every place at once.

use core::array;

use super::Movement;
use super::field::{Stack, spawn};
use super::plane::{FULL_ROW, LEFT_COLUMN, Plane, RIGHT_COLUMN, WIDTH};
use super::shape::{Kicks, Shape, Spot, TURNS};
use crate::blocks::{Orientation, Piece, Spin, Turn};

/// A set of corners for each orientation.
pub(super) type Corners<const N: usize> = [Plane<N>; 4];

/// Up to this height, a new piece can get anywhere above the stack, facing any way.
const OPEN_SKY: u32 = 16;

/// Where a piece can come to rest, in the orientations that differ.
pub(super) trait Landings {
    fn take<const N: usize>(&mut self, piece: Piece, spin: Spin, corners: &Corners<N>);
}

impl Landings for u64 {
    #[inline]
    fn take<const N: usize>(&mut self, _: Piece, _: Spin, corners: &Corners<N>) {
        *self += u64::from(corners.iter().map(|plane| plane.count()).sum::<u32>());
    }
}

impl Landings for alloc::vec::Vec<Spot> {
    fn take<const N: usize>(&mut self, piece: Piece, spin: Spin, corners: &Corners<N>) {
        for (plane, orientation) in corners.iter().zip(Orientation::ALL) {
            plane.for_each(|at| self.push(Spot { piece, orientation, spin, corner: at as u16 }));
        }
    }
}

/// What to look for.
#[derive(Clone, Copy)]
pub(super) struct Query {
    pub(super) movement: Movement,
    pub(super) piece: Piece,
    /// Without this, each set of cells is listed once, as no spin.
    pub(super) spins: bool,
}

impl Query {
    /// Finds the placements of a new piece.
    #[inline]
    pub(super) fn at_spawn<const N: usize>(self, stack: Plane<N>, found: &mut impl Landings) {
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
    pub(super) fn starting_at(self, start: Spot, stack: &Stack, found: &mut impl Landings) {
        let stack = *stack | Stack::stamp(FULL_ROW, Spot::CEILING * WIDTH);
        let shapes = Shape::all(self.piece);
        let blocked = array::from_fn(|i| shapes[i].blocked(stack));
        let fits: Corners<_> = array::from_fn(|i| Plane([shapes[i].columns; _]) - blocked[i]);
        let (facing, corner) = (start.orientation as usize, Stack::stamp(1, start.corner.into()));
        let mut reached = [Plane::EMPTY; 4];
        reached[facing] = slide(corner, fits[facing]);
        let mut flood = Flood { query: self, blocked, fits, reached };
        flood.turn_everywhere();
        let mut unturned = [Plane::EMPTY; 4];
        unturned[facing] = corner;
        flood.report(stack, unturned, found);
    }

    #[inline]
    fn under_open_sky<const N: usize>(self, stack: Plane<N>, found: &mut impl Landings) {
        match Shape::distinct(self.piece) {
            1 => self.drop_and_slide::<N, 1>(stack, found),
            2 => self.drop_and_slide::<N, 2>(stack, found),
            _ => self.drop_and_slide::<N, 4>(stack, found),
        }
    }

    /// Drops and tucks mostly reach every place where the piece could rest, and then no kick is tried.
    #[inline]
    fn drop_and_slide<const N: usize, const DISTINCT: usize>(
        self,
        stack: Plane<N>,
        found: &mut impl Landings,
    ) {
        let shapes = Shape::all(self.piece);
        let [mut blocked, mut fits, mut reached, mut rests] = [[Plane::EMPTY; 4]; 4];
        let mut missed = Plane::EMPTY;
        for i in 0..DISTINCT {
            let columns = Plane([shapes[i].columns; N]);
            blocked[i] = shapes[i].blocked(stack);
            fits[i] = columns - blocked[i];
            rests[i] = resting(fits[i]);
            reached[i] = columns - blocked[i].shadow();
            for _ in 0..2 {
                reached[i] |= reached[i].stepped() & fits[i];
            }
            missed |= rests[i] - reached[i];
        }
        if missed.is_empty() && !self.may_spin(stack, &rests) {
            return found.take(self.piece, Spin::None, &rests);
        }
        for i in 0..DISTINCT {
            reached[i] = slide(reached[i], fits[i]);
        }
        let all = |distinct: Corners<N>| array::from_fn(|i| distinct[i % DISTINCT]);
        let mut flood =
            Flood { query: self, blocked: all(blocked), fits: all(fits), reached: all(reached) };
        flood.turn_everywhere();
        flood.report(stack, [Plane::EMPTY; 4], found);
    }

    #[inline]
    fn may_spin<const N: usize>(self, stack: Plane<N>, rests: &Corners<N>) -> bool {
        self.spins
            && self.piece == Piece::T
            && (0..4).any(|i| !(rests[i] & Nooks::new(stack, i).three_corners).is_empty())
    }
}

/// Those of `fits` from which the piece cannot fall.
#[inline]
fn resting<const N: usize>(fits: Plane<N>) -> Plane<N> {
    fits - fits.forward(WIDTH)
}

/// Everywhere that moves and soft drops lead from `reached`.
#[inline]
fn slide<const N: usize>(mut reached: Plane<N>, fits: Plane<N>) -> Plane<N> {
    loop {
        let fresh = (reached.stepped() & fits) - reached;
        if fresh.is_empty() {
            return reached;
        }
        reached |= fresh;
    }
}

struct Flood<const N: usize> {
    query: Query,
    blocked: Corners<N>,
    fits: Corners<N>,
    reached: Corners<N>,
}

impl<const N: usize> Flood<N> {
    /// Turns and slides until nothing new is reached.
    fn turn_everywhere(&mut self) {
        let mut waiting = 0b1111_u32;
        while waiting != 0 {
            let from = waiting.trailing_zeros() as usize % 4;
            waiting &= waiting - 1;
            for kicks in self.query.movement.kicks(self.query.piece, from) {
                let to = kicks.to % 4;
                let unreached = self.fits[to] - self.reached[to];
                if unreached.is_empty() {
                    continue;
                }
                let mut turned = Plane::EMPTY;
                self.turn(from, kicks, |_, corners| turned |= corners);
                if !(turned & unreached).is_empty() {
                    self.reached[to] = slide(self.reached[to] | turned, self.fits[to]);
                    waiting |= 1 << to;
                }
            }
        }
    }

    /// Tells `arrive` where each test of a turn takes the pieces that failed the tests before it.
    #[inline]
    fn turn(&self, from: usize, kicks: &Kicks, mut arrive: impl FnMut(usize, Plane<N>)) {
        let (mut stuck, blocked) = (self.reached[from], self.blocked[kicks.to % 4]);
        for (test, kick) in kicks.tests().iter().enumerate() {
            let passed = (stuck & kick.inside()) - blocked.moved(-kick.by);
            arrive(test, passed.moved(kick.by));
            stuck = stuck - passed;
        }
    }

    /// `unturned` is where the piece stood before any key was pressed.
    fn report(&self, stack: Plane<N>, unturned: Corners<N>, found: &mut impl Landings) {
        let piece = self.query.piece;
        let mut rests = [Plane::EMPTY; 4];
        for i in 0..4 {
            rests[i & (Shape::distinct(piece) - 1)] |= self.reached[i] & resting(self.fits[i]);
        }
        if self.query.may_spin(stack, &rests) {
            let [plain, mini, full] = self.spins(stack, unturned);
            found.take(piece, Spin::Full, &array::from_fn(|i| rests[i] & full[i]));
            found.take(piece, Spin::Mini, &array::from_fn(|i| rests[i] & mini[i]));
            rests = array::from_fn(|i| rests[i] & plain[i]);
        }
        found.take(piece, Spin::None, &rests);
    }

    /// Where a T can arrive with no spin, with a mini and with a full spin.
    fn spins(&self, stack: Plane<N>, mut plain: Corners<N>) -> [Corners<N>; 3] {
        const LONGEST_KICK: usize = 4;
        let nooks: [_; 4] = array::from_fn(|i| Nooks::new(stack, i));
        let [mut mini, mut full] = [[Plane::EMPTY; 4]; 2];
        for from in 0..4 {
            let reached = self.reached[from];
            plain[from] |= reached.stepped() | (reached - nooks[from].three_corners);
            for (kicks, turn) in self.query.movement.kicks(Piece::T, from).iter().zip(TURNS) {
                let (to, nooks) = (kicks.to, &nooks[kicks.to]);
                self.turn(from, kicks, |test, arrived| {
                    let spun = arrived & nooks.three_corners;
                    let longest = test == LONGEST_KICK && turn != Turn::Half;
                    let proper = if longest { spun } else { spun & nooks.both_in_front };
                    full[to] |= proper;
                    mini[to] |= spun - proper;
                });
            }
        }
        [plain, mini, full]
    }
}

/// The places where a T that faces one way has filled cells diagonal to its centre.
struct Nooks<const N: usize> {
    three_corners: Plane<N>,
    both_in_front: Plane<N>,
}

impl<const N: usize> Nooks<N> {
    #[inline]
    fn new(stack: Plane<N>, facing: usize) -> Self {
        const W: u32 = WIDTH;
        // Only the two behind the flat side can be in a wall or the floor.
        let (front, behind, outside) = match Orientation::ALL[facing] {
            Orientation::North => {
                let behind = [stack.forward(W), stack.forward(W - 2)];
                ([W, W + 2], behind, Plane::stamp(FULL_ROW, 0))
            }
            Orientation::East => {
                let behind = [stack.forward(1), stack.back(2 * W - 1)];
                ([1, 2 * W + 1], behind, Plane([LEFT_COLUMN; N]))
            }
            Orientation::South => {
                ([0, 2], [stack.back(2 * W), stack.back(2 * W + 2)], Plane::EMPTY)
            }
            Orientation::West => {
                let behind = [stack.back(2), stack.back(2 * W + 2)];
                ([0, 2 * W], behind, Plane([RIGHT_COLUMN >> 1; N]))
            }
        };
        let (a, b) = (stack.back(front[0]), stack.back(front[1]));
        let (c, d) = (behind[0] | outside, behind[1] | outside);
        Self { three_corners: (a & b & (c | d)) | (c & d & (a | b)), both_in_front: a & b }
    }
}
