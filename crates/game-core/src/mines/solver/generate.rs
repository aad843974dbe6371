//! Boards that logic alone clears.

use super::budget::{Budget, Spent};
use super::counter::Counter;
use super::field::Field;
use super::hidden::HiddenMines;
use super::repair::repair;
use crate::Rng;
use crate::mines::{Cell, FirstClick, Layout, Level, Spec};

/// The fair draws that a custom board gets before one is repaired, if it is no larger and no
/// denser than expert. About one expert board in seven needs no guess.
const DRAWS_FOR_EASY_CUSTOM: usize = 100;
const STEPS_PER_CELL_DRAWN: usize = 4;

/// No board that needs no guess was found within the budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[error("found no {} board with {} mines that needs no guess; try fewer mines", .0.size(), .0.mines())]
#[non_exhaustive]
pub struct NoBoardFound(Spec);

/// Lays the mines so that logic alone clears the board from the `first` cell, which must be on it.
///
/// At the standard levels every such board is equally likely. The same `rng` gives the same board
/// on any budget that is enough to find it.
///
/// ```
/// use game_core::Rng;
/// use game_core::mines::solver::{Budget, autoplay, no_guess_layout};
/// use game_core::mines::{Cell, Level};
///
/// let first = Cell::new(3, 3);
/// let budget = &mut Budget::default();
/// let layout = no_guess_layout(Level::Expert.spec(), first, &mut Rng::new(1), budget)?;
/// assert!(autoplay(&layout, first, budget));
/// # Ok::<(), game_core::mines::solver::NoBoardFound>(())
/// ```
pub fn no_guess_layout(
    spec: Spec,
    first: Cell,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Layout, NoBoardFound> {
    let found = spec.size().contains(first).then(|| search(spec, first, rng, budget));
    found.and_then(Result::ok).ok_or(NoBoardFound(spec))
}

fn search(spec: Spec, first: Cell, rng: &mut Rng, budget: &mut Budget) -> Result<Layout, Spent> {
    let mut counter = Counter::default();
    let mut fair_draws = fair_draws(spec);
    loop {
        budget.spend(spec.size().area() * STEPS_PER_CELL_DRAWN + 100)?;
        let mut layout = Layout::random(spec, first, FirstClick::Opening, rng);
        match fair_draws.checked_sub(1) {
            Some(left) => fair_draws = left,
            None => layout = repair(&layout, first, rng, budget)?,
        }
        // A repaired board is played again from the start, so no fault there can let one through.
        let mut field = Field::new(spec);
        let hidden = HiddenMines::new(&layout, &field);
        let start = field.id(first);
        hidden.open(&mut field, start);
        if hidden.open_by_logic(&mut field, &mut counter, budget)? {
            return Ok(layout);
        }
    }
}

/// How many boards to draw and keep only if they need no guess, which favours none over another.
fn fair_draws(spec: Spec) -> usize {
    let area = spec.size().area();
    let expert = Level::Expert.spec();
    let is_easy = area <= expert.size().area()
        && spec.mines() as usize * expert.size().area() <= expert.mines() as usize * area;
    match spec.level() {
        Some(_) => usize::MAX,
        None if is_easy => DRAWS_FOR_EASY_CUSTOM,
        None => 0,
    }
}
