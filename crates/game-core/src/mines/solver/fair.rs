//! Decides where the mines of a fair game lie when a click lands.

use alloc::vec::Vec;

use super::analysis::{Analysis, Odds};
use super::budget::Budget;
use super::error::Halt;
use super::field::{CellId, Field, State};
use super::review::{GuessKind, STEPS_FOR_LOSS, judge};
use super::sample::rearrange;
use crate::mines::{Action, Cell, Layout, Mines, Position};
use crate::{Game, Rng};

/// Keeps the action, which is stored, within the size of a frame.
const MOST_CELLS_CHANGED: usize = 50_000;

/// A click in a fair game that waits for the mines to move, with all that is needed to move them.
///
/// A guess that could not be avoided lives, and one that could dies. A guess cannot be avoided if no cell
/// is provably safe, or if it is proved to cost nothing, as with a 50/50 that nothing can resolve.
///
/// ```
/// use game_core::Recorder;
/// use game_core::mines::solver::{Budget, PendingClick};
/// use game_core::mines::{Action, Cell, Config, Level, Mines, Source};
///
/// let mut config = Config::new(Level::Expert.spec());
/// config.source = Source::Fair;
/// let mut recorder = Recorder::<Mines>::new(config, 7);
/// recorder.play(0, Action::Open(Cell::new(4, 4)));
/// recorder.play(900, Action::Open(Cell::new(29, 15)));
/// while let Some(click) = PendingClick::of(recorder.game()) {
///     recorder.play(900, click.decide(&mut Budget::default()));
/// }
/// assert!(!recorder.game().is_awaiting_mines());
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PendingClick {
    position: Position,
    layout: Layout,
    cells: Vec<Cell>,
    rng: Rng,
}

impl PendingClick {
    /// The click that `game` waits on, if any. Ask again after each is decided, since more may be waiting.
    pub fn of(game: &Mines) -> Option<Self> {
        if !game.is_awaiting_mines() {
            return None;
        }
        Some(Self {
            position: game.position(),
            layout: game.layout()?.clone(),
            cells: game.awaited_cells(),
            rng: Rng::stream(game.seed(), game.turns().into()),
        })
    }

    /// The [`Action::MoveMines`] that lets the click go ahead. If the budget is not enough to tell what
    /// is fair, the mines stay where they are.
    pub fn decide(&self, budget: &mut Budget) -> Action {
        let Some(moved) = self.moved_layout(budget) else { return Action::MoveMines(Vec::new()) };
        let differs = |&cell: &Cell| moved.is_mine(cell) != self.layout.is_mine(cell);
        let mut changed: Vec<Cell> = moved.size().cells().filter(differs).collect();
        if changed.len() > MOST_CELLS_CHANGED {
            changed.clear();
        }
        Action::MoveMines(changed)
    }

    /// `None` if the mines stay.
    fn moved_layout(&self, budget: &mut Budget) -> Option<Layout> {
        if !self.cells.iter().all(|&cell| self.position.size().contains(cell)) {
            return None;
        }
        let mut view = Analysis::unsettled(Field::showing(&self.position));
        view.field.apply_patterns().ok()?;
        let is_safe = |&cell: &Cell| view.field.state(view.field.id(cell)) == State::Safe;
        if self.cells.iter().all(is_safe) {
            return None;
        }
        budget.lend_half(|budget| view.settle(budget)).ok()?;
        let mut guessed = Vec::new();
        for &cell in &self.cells {
            match view.odds(cell)? {
                Odds::Safe => {}
                Odds::Exact(_) => guessed.push(cell),
                Odds::Mine | Odds::Estimate(_) => return None,
            }
        }
        let has_safe = view.safe().next().is_some();
        let needless =
            guessed.iter().copied().find(|&cell| has_safe && is_needless(&view, cell, budget));
        let is_fatal = guessed.iter().any(|&cell| self.layout.is_mine(cell));
        match (needless, is_fatal) {
            (Some(cell), false) => self.with(&view.field, &[cell], State::Mine, budget).ok(),
            (None, true) => self.with(&view.field, &guessed, State::Safe, budget).ok(),
            (Some(_), true) | (None, false) => None,
        }
    }

    fn with(
        &self,
        field: &Field,
        cells: &[Cell],
        state: State,
        budget: &mut Budget,
    ) -> Result<Layout, Halt> {
        let mut ids: Vec<CellId> = cells.iter().map(|&cell| field.id(cell)).collect();
        ids.sort_unstable();
        ids.dedup();
        rearrange(field, &self.layout, &ids, state, &mut self.rng.clone(), budget)
    }
}

/// For a guess made while some cell is provably safe. It asks the coach, so that the two never disagree.
fn is_needless(view: &Analysis, cell: Cell, budget: &mut Budget) -> bool {
    let mut view = Analysis::unsettled(view.field.clone());
    let judgement = budget.lend(STEPS_FOR_LOSS, |budget| judge(&mut view, cell, budget));
    judgement.is_some_and(|judgement| judgement.kind != GuessKind::Forced)
}
