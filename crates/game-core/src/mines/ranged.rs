//! Boards with a chosen 3BV.

use core::ops::RangeInclusive;

use super::{Cell, FirstClick, Layout, Spec};
use crate::Rng;

/// Each try measures every cell, so a larger board gets fewer.
const MOST_CELLS_MEASURED: usize = 20_000_000;
/// This share of the tries are new boards, which keeps a common 3BV as random as any.
const FRESH_SHARE: usize = 10;

impl Layout {
    /// As [`Layout::random`], with a 3BV in `range`. A range that chance seldom reaches is approached by
    /// moving one mine at a time. `None` if that does not reach it either, or once `cancelled` is true.
    ///
    /// ```
    /// use game_core::Rng;
    /// use game_core::mines::{Cell, FirstClick, Layout, Level};
    ///
    /// let (spec, first) = (Level::Expert.spec(), Cell::new(0, 0));
    /// let rng = &mut Rng::new(1);
    /// let easy = Layout::random_with_bbbv(spec, first, FirstClick::Safe, &(0..=99), rng, &|| false);
    /// assert!(easy.is_some_and(|layout| layout.difficulty().bbbv < 100));
    /// ```
    pub fn random_with_bbbv(
        spec: Spec,
        first: Cell,
        promise: FirstClick,
        range: &RangeInclusive<u32>,
        rng: &mut Rng,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Self> {
        let miss = |layout: &Self| {
            let bbbv = layout.difficulty().bbbv;
            range.start().saturating_sub(bbbv).max(bbbv.saturating_sub(*range.end()))
        };
        let tries = MOST_CELLS_MEASURED / spec.size().area().max(400);
        let mut nearest = Self::random(spec, first, promise, rng);
        let mut least_miss = miss(&nearest);
        for tried in 0..tries {
            if least_miss == 0 || cancelled() {
                break;
            }
            let candidate = if tried < tries / FRESH_SHARE {
                Self::random(spec, first, promise, rng)
            } else {
                nearest.with_a_mine_moved(first, promise, rng)
            };
            let its_miss = miss(&candidate);
            if its_miss <= least_miss {
                nearest = candidate;
                least_miss = its_miss;
            }
        }
        (least_miss == 0).then_some(nearest)
    }

    /// It is unchanged if the mine would land on another, or break the promise to the `first` cell.
    fn with_a_mine_moved(&self, first: Cell, promise: FirstClick, rng: &mut Rng) -> Self {
        let size = self.size();
        let from = self.mines().nth(rng.below(self.spec().mines()) as usize);
        let to = size.cell(rng.below(size.area() as u32) as usize);
        let is_promised = to.steps_to(first) <= u16::from(promise == FirstClick::Opening);
        let mut moved = self.clone();
        if let Some(from) = from
            && !is_promised
            && !self.is_mine(to)
        {
            moved.flip(from);
            moved.flip(to);
        }
        moved
    }
}
