//! What the solver is asked during a game.

use game_core::mines::Cell;
use game_core::mines::solver::{self, Budget, Explanation, Hint};
use serde::{Deserialize, Serialize};

use super::guess_pages::Comparison;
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

/// Finds the mines that are certain, which a comparison takes off the numbers.
#[derive(Serialize, Deserialize)]
pub(super) struct Compare {
    pub(super) sight: Sight,
    pub(super) comparison: Comparison,
}

impl Job for Compare {
    type Answer = (Sight, Comparison, Vec<Cell>);

    fn run(self, worker: &Worker) -> Self::Answer {
        let Self { sight, comparison } = self;
        let budget = &mut Budget::default().cancel_when(worker.should_stop);
        let mines = solver::analyse(&sight.position, budget).map(|it| it.mines().collect());
        (sight, comparison, mines.unwrap_or_default())
    }
}
