//! Boards that logic alone clears.

use super::budget::{Budget, Spent};
use super::counter::Counter;
use super::field::Field;
use super::hidden::HiddenMines;
use super::repair::repair;
use crate::Rng;
use crate::mines::{Cell, FirstClick, Grade, Layout, Level, Spec};

/// The fair draws that a custom board gets before one is repaired, if it is no larger and no
/// denser than expert. About one expert board in seven needs no guess.
const DRAWS_FOR_EASY_CUSTOM: usize = 100;
/// About one expert board in a thousand is easy, so most are drawn fairly and none takes long.
const DRAWS_FOR_EASY_EXPERT: usize = 2000;
const STEPS_PER_CELL_DRAWN: usize = 4;

/// No board that needs no guess was found within the budget.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct NoBoardFound {
    pub(super) spec: Spec,
    pub(super) grade: Option<Grade>,
}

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
    search(spec, first, None, rng, budget).ok_or(NoBoardFound { spec, grade: None })
}

/// Like [`no_guess_layout`], for a board that has this [`grade`] from the `first` cell.
///
/// ```
/// use game_core::Rng;
/// use game_core::mines::solver::{Budget, grade, graded_layout};
/// use game_core::mines::{Cell, Grade, Level};
///
/// let first = Cell::new(3, 3);
/// let budget = &mut Budget::default();
/// let layout = graded_layout(Level::Intermediate.spec(), first, Grade::Hard, &mut Rng::new(1), budget)?;
/// assert_eq!(grade(&layout, first, budget), Some(Grade::Hard));
/// # Ok::<(), game_core::mines::solver::NoBoardFound>(())
/// ```
pub fn graded_layout(
    spec: Spec,
    first: Cell,
    grade: Grade,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Layout, NoBoardFound> {
    search(spec, first, Some(grade), rng, budget).ok_or(NoBoardFound { spec, grade: Some(grade) })
}

/// The hardest logic that it takes to clear `layout` from the `first` cell. `None` if it takes a guess,
/// or more than the budget.
pub fn grade(layout: &Layout, first: Cell, budget: &mut Budget) -> Option<Grade> {
    layout.number(first)?;
    grade_up_to(Grade::Hard, layout, first, &mut Counter::default(), budget).ok()?
}

fn search(
    spec: Spec,
    first: Cell,
    wanted: Option<Grade>,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Option<Layout> {
    if !spec.size().contains(first) {
        return None;
    }
    let hardest = wanted.unwrap_or(Grade::Hard);
    let mut counter = Counter::default();
    let mut fair_draws = fair_draws(spec, wanted);
    loop {
        budget.spend(spec.size().area() * STEPS_PER_CELL_DRAWN + 100).ok()?;
        let mut layout = Layout::random(spec, first, FirstClick::Opening, rng);
        if fair_draws > 0 {
            fair_draws -= 1;
        } else {
            layout = repair(&layout, first, wanted.unwrap_or(Grade::Medium), rng, budget).ok()?;
        }
        // A repaired board is played again from the start, so no fault there can let one through.
        let found = grade_up_to(hardest, &layout, first, &mut counter, budget).ok()?;
        if found.is_some() && (wanted.is_none() || found == wanted) {
            return Some(layout);
        }
    }
}

/// The grade of `layout`, or `None` if logic up to the `hardest` does not clear it.
fn grade_up_to(
    hardest: Grade,
    layout: &Layout,
    first: Cell,
    counter: &mut Counter,
    budget: &mut Budget,
) -> Result<Option<Grade>, Spent> {
    let mut field = Field::new(layout.spec());
    let hidden = HiddenMines::new(layout, &field);
    let start = field.id(first);
    hidden.open(&mut field, start);
    for &grade in Grade::ALL.iter().filter(|&&grade| grade <= hardest) {
        match grade {
            Grade::Easy => hidden.open_by_single_numbers(&mut field, budget)?,
            Grade::Medium => hidden.open_by_patterns(&mut field, budget)?,
            Grade::Hard => _ = hidden.open_by_logic(&mut field, counter, budget)?,
        }
        if field.is_solved() {
            return Ok(Some(grade));
        }
    }
    Ok(None)
}

/// How many boards to draw and keep only if they need no guess, which favours none over another.
fn fair_draws(spec: Spec, grade: Option<Grade>) -> usize {
    let area = spec.size().area();
    let expert = Level::Expert.spec();
    let is_easy = area <= expert.size().area()
        && spec.mines() as usize * expert.size().area() <= expert.mines() as usize * area;
    match spec.level() {
        Some(Level::Expert) if grade == Some(Grade::Easy) => DRAWS_FOR_EASY_EXPERT,
        Some(_) => usize::MAX,
        None if is_easy => DRAWS_FOR_EASY_CUSTOM,
        None => 0,
    }
}
