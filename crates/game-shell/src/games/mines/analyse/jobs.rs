//! What the solver is asked of a position that was drawn.

use game_core::Rng;
use game_core::mines::solver::{self, Budget, Clash, NoLayout};
use game_core::mines::{Layout, Position};
use serde::{Deserialize, Serialize};

use crate::host::{Job, Worker};

#[derive(Serialize, Deserialize)]
pub(super) struct FindClash(pub(super) Position);

impl Job for FindClash {
    type Answer = Option<Clash>;

    fn run(self, worker: &Worker) -> Option<Clash> {
        solver::clash(&self.0, &mut Budget::default().cancel_when(worker.should_stop))
    }
}

/// Lays mines that fit a position, each way as likely as any other.
#[derive(Serialize, Deserialize)]
pub(super) struct FitMines {
    pub(super) position: Position,
    pub(super) seed: u64,
}

impl Job for FitMines {
    type Answer = Result<Layout, NoLayout>;

    fn run(self, worker: &Worker) -> Self::Answer {
        let budget = &mut Budget::default().cancel_when(worker.should_stop);
        solver::random_layout(&self.position, &mut Rng::new(self.seed), budget)
    }
}
