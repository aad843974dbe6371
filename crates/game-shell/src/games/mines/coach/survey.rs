//! The odds of a whole position.

use std::fmt;

use game_core::mines::Cell;
use game_core::mines::solver::{self, Budget, Odds};
use serde::{Deserialize, Serialize};

use super::sight::Sight;
use crate::host::{Job, Worker};

#[derive(Serialize, Deserialize)]
pub(super) struct FindOdds(pub(super) Sight);

/// A position's odds, in percent.
#[derive(Serialize, Deserialize)]
pub(super) struct Survey {
    /// Row by row: those of the cells beside a number, and of the best guess.
    risks: Vec<Option<u8>>,
    width: usize,
    /// That of each of the other cells.
    elsewhere: Option<u8>,
    safe_cells: usize,
    /// The best guess and its risk, if no cell is safe.
    pub(super) guess: Option<(Cell, u8)>,
    is_exact: bool,
}

impl Job for FindOdds {
    type Answer = Option<Survey>;

    fn run(self, worker: &Worker) -> Option<Survey> {
        let (position, size) = (&self.0.position, self.0.position.size());
        let budget = &mut Budget::default().cancel_when(worker.should_stop);
        let analysis = solver::analyse(position, budget).ok()?;
        let safe_cells = analysis.safe().count();
        let is_exact = analysis.is_exact();
        let guess = if safe_cells == 0 && is_exact { analysis.best(budget) } else { None };
        let risk = |cell| percent(analysis.odds(cell)?);
        let is_beside_number = |cell| self.0.is_beside_number(cell);
        let shown =
            |cell| if guess == Some(cell) || is_beside_number(cell) { risk(cell) } else { None };
        Some(Survey {
            risks: size.cells().map(shown).collect(),
            width: size.width().into(),
            elsewhere: size.cells().filter(|&cell| !is_beside_number(cell)).find_map(risk),
            safe_cells,
            guess: guess.and_then(|cell| Some((cell, risk(cell)?))),
            is_exact,
        })
    }
}

impl Survey {
    /// The percentage to show on a covered cell.
    pub(super) fn risk(&self, cell: Cell) -> Option<u8> {
        *self.risks.get(usize::from(cell.y) * self.width + usize::from(cell.x))?
    }

    /// The same for a cell that is spoken of, which gets one even if it touches no number.
    pub(super) fn risk_of_named(&self, cell: Cell) -> Option<u8> {
        self.risk(cell).or(self.elsewhere.filter(|_| self.is_exact))
    }
}

impl fmt::Display for Survey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match (self.safe_cells, self.guess) {
            (0, Some((_, risk))) => {
                write!(f, "No safe cell. The best guess risks {risk}%.")
            }
            (0, None) => f.write_str("No safe cell was found."),
            (1, _) => f.write_str("One cell is safe."),
            (safe, _) => write!(f, "{safe} cells are safe."),
        }?;
        match self.elsewhere {
            _ if !self.is_exact => {
                f.write_str(" Part of the board is too tangled to settle, and shows no odds.")
            }
            Some(risk) => write!(f, " Unmarked cells risk {risk}%."),
            None => Ok(()),
        }
    }
}

/// Only certainty rounds to 0 or 100, and an estimate is not shown at all.
pub(super) fn percent(odds: Odds) -> Option<u8> {
    match odds {
        Odds::Safe => Some(0),
        Odds::Mine => Some(100),
        Odds::Exact(risk) => Some((risk * 100.0).round_ties_even().clamp(1.0, 99.0) as u8),
        Odds::Estimate(_) => None,
    }
}
