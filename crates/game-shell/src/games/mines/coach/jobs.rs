//! What the solver is asked during a game.

use game_core::mines::solver::{self, Budget, Hint, Odds};
use game_core::mines::{Cell, Mines, Position};
use serde::{Deserialize, Serialize};

use crate::host::{Job, Worker};

/// What the player sees.
pub(in crate::games::mines) fn position(game: &Mines) -> Position {
    Position::from_fn(game.config().spec, |cell| game.number(cell))
}

#[derive(Serialize, Deserialize)]
pub(super) struct FindHint {
    pub(super) position: Position,
    pub(super) near: Cell,
}

impl Job for FindHint {
    type Answer = Option<Hint>;

    fn run(self, worker: &Worker) -> Option<Hint> {
        solver::hint(
            &self.position,
            self.near,
            &mut Budget::default().cancel_when(worker.should_stop),
        )
        .ok()
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct FindOdds(pub(super) Position);

/// A position's odds, in percent.
#[derive(Serialize, Deserialize)]
pub(super) struct Survey {
    /// Row by row: those of the cells beside a number, and of the best guess.
    pub(super) risks: Vec<Option<u8>>,
    /// That of each of the other cells.
    pub(super) elsewhere: Option<u8>,
    pub(super) safe_cells: usize,
    /// The best guess and its risk, if no cell is safe.
    pub(super) guess: Option<(Cell, u8)>,
    pub(super) is_exact: bool,
}

impl Job for FindOdds {
    type Answer = Option<Survey>;

    fn run(self, worker: &Worker) -> Option<Survey> {
        let (position, size) = (&self.0, self.0.size());
        let budget = &mut Budget::default().cancel_when(worker.should_stop);
        let analysis = solver::analyse(position, budget).ok()?;
        let safe_cells = analysis.safe().count();
        let is_exact = analysis.is_exact();
        let guess = if safe_cells == 0 && is_exact { analysis.best(budget) } else { None };
        let risk = |cell| percent(analysis.odds(cell)?);
        let is_beside_number =
            |cell| size.neighbours(cell).any(|near| position.number(near).is_some());
        let shown =
            |cell| if guess == Some(cell) || is_beside_number(cell) { risk(cell) } else { None };
        Some(Survey {
            risks: size.cells().map(shown).collect(),
            elsewhere: size.cells().filter(|&cell| !is_beside_number(cell)).find_map(risk),
            safe_cells,
            guess: guess.and_then(|cell| Some((cell, risk(cell)?))),
            is_exact,
        })
    }
}

/// Only certainty rounds to 0 or 100, and an estimate is not shown at all.
fn percent(odds: Odds) -> Option<u8> {
    match odds {
        Odds::Safe => Some(0),
        Odds::Mine => Some(100),
        Odds::Exact(risk) => Some((risk * 100.0).round().clamp(1.0, 99.0) as u8),
        Odds::Estimate(_) => None,
    }
}
