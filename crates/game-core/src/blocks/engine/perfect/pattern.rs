//! A set of queues, written as solution-finder writes it.

use alloc::vec::Vec;
use core::ops::ControlFlow;

use crate::Rng;
use crate::blocks::Piece;

/// Queues of pieces. `T` is that piece, `*` any piece, `[SZ]` either of those and `[^I]` any other.
/// After a set, `p3` is every ordered choice of three different pieces and `!` every order of all.
///
/// Several patterns of one length may stand one a line, or be joined by `;`. A queue that fits more
/// than one counts once. `#` starts a comment.
///
/// ```
/// use game_core::blocks::engine::Pattern;
///
/// assert_eq!("I,*p4".parse::<Pattern>()?.queues(), 840);
/// assert_eq!("T,[SZ]; [TI],S  # TS is in both".parse::<Pattern>()?.queues(), 3);
/// # Ok::<(), game_core::blocks::engine::PatternError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Pattern {
    /// There is at least one, and all are as long.
    alternatives: Vec<Vec<Draw>>,
    queues: u64,
}

/// One place in the queue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Draw {
    /// For each of [`Piece::ALL`], whether it may stand here.
    pub(super) from: [bool; 7],
    /// It must differ from this many pieces before it.
    pub(super) taken: u8,
}

impl Draw {
    fn allows(self, piece: Piece, before: &[Piece]) -> bool {
        let taken = &before[before.len() - usize::from(self.taken)..];
        self.from[piece as usize] && !taken.contains(&piece)
    }

    pub(super) fn choices(self) -> u8 {
        self.from.iter().filter(|&&is_in| is_in).count() as u8 - self.taken
    }
}

/// The number of ways to make all of `draws`.
pub(super) fn ways(draws: &[Draw]) -> u64 {
    draws.iter().map(|draw| draw.choices().into()).fold(1, u64::saturating_mul)
}

impl Pattern {
    /// The most pieces in a queue.
    pub const MAX_PIECES: usize = 44;

    pub(super) fn new(alternatives: Vec<Vec<Draw>>) -> Self {
        let mut pattern = Self { alternatives, queues: 0 };
        pattern.queues = endings(&pattern.all(), &mut Vec::new());
        pattern
    }

    /// The number of queues.
    pub fn queues(&self) -> u64 {
        self.queues
    }

    /// The number of pieces in each queue.
    pub fn pieces(&self) -> usize {
        self.alternatives[0].len()
    }

    /// The queue, if there is only one.
    pub fn single(&self) -> Option<Vec<Piece>> {
        (self.queues == 1).then(|| self.nth(0))
    }

    /// One of the queues, each as likely as any other.
    pub fn pick(&self, rng: &mut Rng) -> Vec<Piece> {
        let [draws] = &self.alternatives[..] else {
            return self.nth(rng.below(self.queues as u32).into());
        };
        // One pattern may have more queues than one number from the generator can tell apart.
        let mut queue = Vec::new();
        for draw in draws {
            let left: Vec<_> =
                Piece::ALL.into_iter().filter(|&it| draw.allows(it, &queue)).collect();
            queue.push(left[rng.below(left.len() as u32) as usize]);
        }
        queue
    }

    /// Visits every beginning of `length` pieces, with the number of queues that share it.
    pub(super) fn beginnings<Stop>(
        &self,
        length: usize,
        mut visit: impl FnMut(&[Piece], u64) -> ControlFlow<Stop>,
    ) -> ControlFlow<Stop> {
        walk(&self.all(), length.min(self.pieces()), &mut Vec::new(), &mut visit)
    }

    fn nth(&self, mut place: u64) -> Vec<Piece> {
        let found = self.beginnings(self.pieces(), |queue, _| match place.checked_sub(1) {
            None => ControlFlow::Break(queue.to_vec()),
            Some(later) => {
                place = later;
                ControlFlow::Continue(())
            }
        });
        found.break_value().unwrap_or_default()
    }

    fn all(&self) -> Vec<&[Draw]> {
        self.alternatives.iter().map(Vec::as_slice).collect()
    }
}

/// `fitting` are the alternatives that `queue` fits so far.
fn walk<Stop>(
    fitting: &[&[Draw]],
    length: usize,
    queue: &mut Vec<Piece>,
    visit: &mut impl FnMut(&[Piece], u64) -> ControlFlow<Stop>,
) -> ControlFlow<Stop> {
    if queue.len() == length {
        let alike = endings(fitting, queue);
        return visit(queue, alike);
    }
    let mut still_fitting = Vec::new();
    for piece in Piece::ALL {
        still_fitting.clear();
        still_fitting
            .extend(fitting.iter().filter(|draws| draws[queue.len()].allows(piece, queue)));
        if !still_fitting.is_empty() {
            queue.push(piece);
            walk(&still_fitting, length, queue, visit)?;
            queue.pop();
        }
    }
    ControlFlow::Continue(())
}

/// The number of different queues that go on from `queue`.
fn endings(fitting: &[&[Draw]], queue: &mut Vec<Piece>) -> u64 {
    let rest = &fitting[0][queue.len()..];
    if fitting.iter().all(|draws| &draws[queue.len()..] == rest) {
        return ways(rest);
    }
    let mut count = 0;
    let mut add = |_: &[Piece], alike| {
        count += alike;
        ControlFlow::<()>::Continue(())
    };
    _ = walk(fitting, queue.len() + 1, queue, &mut add);
    count
}
