//! What the solver is asked during a game.

use game_core::mines::Cell;
use game_core::mines::solver::{self, Budget, Explanation, Hint};
use serde::{Deserialize, Serialize};

use super::guess_pages::{Comparison, NearbyOdds};
use super::sight::Sight;
use crate::host::{Job, Worker};

#[derive(Serialize, Deserialize)]
pub(super) struct FindHint {
    pub(super) sight: Sight,
    pub(super) near: Cell,
}

impl Job for FindHint {
    type Answer = (Sight, Option<Hint>);

    fn run(self, worker: &Worker) -> Self::Answer {
        let Self { sight, near } = self;
        let budget = &mut Budget::default().cancel_when(worker.should_stop);
        let hint = solver::hint_with_flags(&sight.position, sight.flags(), near, budget).ok();
        (sight, hint)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct Explain {
    pub(super) sight: Sight,
    pub(super) cell: Cell,
}

impl Job for Explain {
    type Answer = (Sight, Option<Explanation>);

    fn run(self, worker: &Worker) -> Self::Answer {
        let Self { sight, cell } = self;
        let budget = &mut Budget::default().cancel_when(worker.should_stop);
        let explanation = solver::explain(&sight.position, sight.flags(), cell, budget).ok();
        (sight, explanation)
    }
}

/// Finds the odds around the two cells of a comparison.
#[derive(Serialize, Deserialize)]
pub(super) struct Compare {
    pub(super) sight: Sight,
    pub(super) comparison: Comparison,
}

impl Job for Compare {
    type Answer = (Sight, Comparison, NearbyOdds);

    fn run(self, worker: &Worker) -> Self::Answer {
        let Self { sight, comparison } = self;
        let budget = &mut Budget::default().cancel_when(worker.should_stop);
        let analysis = solver::analyse(&sight.position, budget).ok();
        let guesses = [comparison.played.cell, comparison.better.cell].into_iter();
        let numbers = guesses.flat_map(|guess| sight.numbers_around(guess));
        let cells = numbers.flat_map(|number| sight.covered_around(number));
        let nearby =
            cells.filter_map(|cell| Some((cell, analysis.as_ref()?.odds(cell)?))).collect();
        (sight, comparison, nearby)
    }
}
