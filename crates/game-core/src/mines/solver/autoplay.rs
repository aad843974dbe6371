//! The solver as a player.

use super::analysis::Analysis;
use super::budget::Budget;
use super::field::Field;
use super::hidden::HiddenMines;
use crate::mines::{Cell, Layout};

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
    let hidden = HiddenMines::new(layout, &view.field);
    let mut next = Some(first);
    while let Some(cell) = next.filter(|&cell| layout.number(cell).is_some()) {
        let id = view.field.id(cell);
        hidden.open(&mut view.field, id);
        match hidden.open_by_logic(&mut view.field, &mut view.counter, budget) {
            Ok(false) => {}
            finished => return finished.is_ok(),
        }
        next = budget.lend(Budget::DEFAULT_STEPS, |budget| {
            view.settle(budget).ok().and_then(|()| view.best(budget))
        });
    }
    false
}
