//! The hidden side of a board, for playing it out. Only [`Ground::open`] passes anything from it
//! to the field, so that the solver sees no more than a player would.

use alloc::vec;
use alloc::vec::Vec;

use super::analysis::Analysis;
use super::budget::{Budget, Spent};
use super::counter::Counter;
use super::field::{Field, Plot};
use crate::mines::{Cell, Layout};

/// The budget's steps for playing one cell by patterns.
pub(super) const STEPS_PER_CELL: usize = 30;

#[derive(Clone, Debug)]
pub(super) struct Ground {
    /// By plot.
    pub mined: Vec<bool>,
}

impl Ground {
    pub(super) fn new(layout: &Layout, field: &Field) -> Self {
        let mut mined = vec![false; field.squares.len()];
        layout.mines().for_each(|mine| mined[field.plot(mine)] = true);
        Self { mined }
    }

    pub(super) fn open(&self, field: &mut Field, plot: Plot) {
        let number = field.around(plot).iter().map(|&near| u8::from(self.mined[near])).sum();
        field.open(plot, number);
    }

    /// Opens all that the patterns prove safe, and all that follows by them.
    pub(super) fn sweep_by_patterns(
        &self,
        field: &mut Field,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        // The numbers come from a real layout, so they never contradict each other.
        while field.read_numbers().is_ok() {
            if let Some(plot) = field.a_safe_plot() {
                budget.spend(STEPS_PER_CELL)?;
                self.open(field, plot);
            } else if !field.pair_numbers() {
                break;
            }
        }
        Ok(())
    }

    /// Opens all that logic proves safe, and tells whether that wins.
    pub(super) fn sweep(
        &self,
        field: &mut Field,
        counter: &mut Counter,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        loop {
            self.sweep_by_patterns(field, budget)?;
            if field.is_solved() {
                return Ok(true);
            }
            // A part too tangled for a full allowance proves nothing, which errs on the safe side.
            // Going on after less than that would make the result depend on the budget.
            let full_allowance = budget.has(Budget::DEFAULT_STEPS);
            let deduced =
                budget.lend(Budget::DEFAULT_STEPS, |budget| counter.deduce(field, budget));
            if deduced.is_err() && !full_allowance {
                return Err(Spent);
            }
            if field.a_safe_plot().is_none() {
                return budget.spend(1).map(|()| field.is_solved());
            }
        }
    }
}

/// Plays `layout` from the `first` cell as [`Analysis::best`] would, without seeing the mines, and
/// tells whether that wins. A game that the budget cuts short is not won.
///
/// ```
/// use game_core::mines::solver::{Budget, autoplay};
/// use game_core::mines::{Cell, Layout};
///
/// let layout: Layout = "....\n....\n.*.*".parse()?;
/// assert!(autoplay(&layout, Cell::new(0, 0), &mut Budget::default()));
/// # Ok::<(), game_core::mines::BoardError>(())
/// ```
pub fn autoplay(layout: &Layout, first: Cell, budget: &mut Budget) -> bool {
    let mut view = Analysis::unsettled(Field::new(layout.spec()));
    let ground = Ground::new(layout, &view.field);
    let mut next = Some(first);
    while let Some(cell) = next.filter(|&cell| layout.number(cell).is_some()) {
        let plot = view.field.plot(cell);
        ground.open(&mut view.field, plot);
        match ground.sweep(&mut view.field, &mut view.counter, budget) {
            Ok(false) => {}
            finished => return finished.is_ok(),
        }
        next = budget.lend(Budget::DEFAULT_STEPS, |budget| {
            view.settle(budget).ok().and_then(|()| view.best(budget))
        });
    }
    false
}
