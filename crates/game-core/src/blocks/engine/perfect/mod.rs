//! Perfect clears: one for a queue, and how many queues of a pattern have one.

mod cache;
mod error;
mod finder;
mod pattern;
mod pattern_text;
#[cfg(test)]
mod tests;
mod tiling;

use alloc::vec::Vec;
use core::ops::ControlFlow;

use error::MAX_ROWS;
pub use error::PerfectClearError;
use finder::{Finder, Gaps};
pub use pattern::Pattern;
pub use pattern_text::PatternError;

use super::plane::WORD_ROWS;
use super::{Field, Movement, Placement, View};

/// A search for placements that clear the bottom rows of a well and leave nothing.
///
/// ```
/// use game_core::blocks::engine::{Field, PerfectClear};
///
/// let field: Field = "######..../#######.../########../#######...".parse()?;
/// let search = PerfectClear::new(4, 1_000_000);
/// assert_eq!(search.solved(&field, &"*p4".parse()?, |_| {})?, 514);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct PerfectClear {
    /// How many rows to clear, from 1 to 8.
    pub rows: u8,
    /// The most work to do. Ten million steps take a second or two.
    pub steps: u64,
    /// Whether pieces may be held. Without that, one that is held already stays there.
    pub may_hold: bool,
}

impl PerfectClear {
    /// A search of at most `steps` steps for a clear of the bottom `rows` rows, with hold.
    pub const fn new(rows: u8, steps: u64) -> Self {
        Self { rows, steps, may_hold: true }
    }

    /// The lowest perfect clear of up to six rows that the pieces in view can make, if one is found in `steps` steps for
    /// each height.
    pub fn hint(view: &View, steps: u64) -> Option<Vec<Placement>> {
        Self::hint_unless(view, steps, &|| false)
    }

    /// Like [`Self::hint`], but it gives up soon after `cancelled` returns true.
    pub(crate) fn hint_unless(
        view: &View,
        steps: u64,
        cancelled: &dyn Fn() -> bool,
    ) -> Option<Vec<Placement>> {
        let solve = |rows| Self::new(rows, steps).solution_unless(view, cancelled).ok().flatten();
        (1..=WORD_ROWS as u8).find_map(|rows| solve(rows).filter(|found| !found.is_empty()))
    }

    /// Placements that make the clear, each in the well as it is by then, or `None` if there are none.
    /// Rows that are full at the start are cleared before the first.
    pub fn solution(self, view: &View) -> Result<Option<Vec<Placement>>, PerfectClearError> {
        self.solution_unless(view, &|| false)
    }

    fn solution_unless(
        self,
        view: &View,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Vec<Placement>>, PerfectClearError> {
        if self.fits_a_word() {
            self.solution_in::<1>(view.clone(), cancelled)
        } else {
            self.solution_in::<2>(view.clone(), cancelled)
        }
    }

    fn solution_in<const N: usize>(
        self,
        mut view: View,
        cancelled: &dyn Fn() -> bool,
    ) -> Result<Option<Vec<Placement>>, PerfectClearError> {
        if !self.may_hold {
            view.hold = None;
            view.can_hold = false;
        }
        let pieces = view.pieces();
        let gaps = self.gaps::<N>(&view.field, pieces.len())?;
        view.field.0.clear_rows();
        let mut finder = self.finder(view.movement, cancelled);
        let Some(spots) = finder.solution(gaps, &pieces, &view.spots())? else { return Ok(None) };
        // The search is blind to spins, and some places can be reached only with one.
        let mut reachable = view.spots();
        let placements = spots.into_iter().enumerate().map(|(i, spot)| {
            if i > 0 {
                reachable.clear();
                view.movement.spots(&view.field, spot.piece, &mut reachable);
            }
            let same = reachable.iter().filter(|at| at.pose() == spot.pose());
            let placement = Placement::at(same.min_by_key(|at| at.spin).copied().unwrap_or(spot));
            view.field.place(placement);
            placement
        });
        Ok(Some(placements.collect()))
    }

    /// How many queues of `pattern` can make the clear, under [`Movement::SRS`].
    /// `progress` is told how many have been tried.
    pub fn solved(
        self,
        field: &Field,
        pattern: &Pattern,
        progress: impl FnMut(u64),
    ) -> Result<u64, PerfectClearError> {
        if self.fits_a_word() {
            self.solved_in::<1>(field, pattern, progress)
        } else {
            self.solved_in::<2>(field, pattern, progress)
        }
    }

    fn solved_in<const N: usize>(
        self,
        field: &Field,
        pattern: &Pattern,
        mut progress: impl FnMut(u64),
    ) -> Result<u64, PerfectClearError> {
        let gaps = self.gaps::<N>(field, pattern.pieces())?;
        let mut finder = self.finder(Movement::SRS, &|| false);
        // The hold brings one more piece within reach, and those after it make no difference.
        let length = gaps.pieces() + usize::from(self.may_hold);
        let mut tried = 0;
        let mut solved = 0;
        let walk = pattern.beginnings(length, |queue, alike| {
            match finder.spend().and_then(|()| finder.can_clear(gaps, queue)) {
                Ok(clears) => solved += alike * u64::from(clears),
                Err(error) => return ControlFlow::Break(error),
            }
            tried += alike;
            progress(tried);
            ControlFlow::Continue(())
        });
        walk.break_value().map_or(Ok(solved), Err)
    }

    fn finder<const N: usize>(
        self,
        movement: Movement,
        cancelled: &dyn Fn() -> bool,
    ) -> Finder<'_, N> {
        Finder::new(movement, self.rows, self.may_hold, self.steps, cancelled)
    }

    /// The search is faster in one word than in two.
    fn fits_a_word(self) -> bool {
        u32::from(self.rows) <= WORD_ROWS
    }

    fn gaps<const N: usize>(
        self,
        field: &Field,
        found: usize,
    ) -> Result<Gaps<N>, PerfectClearError> {
        let rows = self.rows;
        if !(1..=MAX_ROWS).contains(&rows) {
            return Err(PerfectClearError::Rows);
        }
        if !field.0.is_within(rows.into()) {
            return Err(PerfectClearError::TooHigh { rows });
        }
        let gaps = Gaps::under(rows.into(), field);
        match (gaps.count(), gaps.pieces()) {
            (cells, needed) if cells != 4 * needed => {
                Err(PerfectClearError::Uneven { rows, cells })
            }
            (_, needed) if needed > found => Err(PerfectClearError::TooFewPieces { needed, found }),
            _ => Ok(gaps),
        }
    }
}
