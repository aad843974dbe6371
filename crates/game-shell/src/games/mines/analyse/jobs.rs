//! The slow work on a position: reading one that was pasted, and what the solver is asked.

use game_core::Rng;
use game_core::forms::{self, Item};
use game_core::mines::solver::{self, Budget, Clash, NoLayout};
use game_core::mines::{Layout, Position};
use serde::{Deserialize, Serialize};

use crate::host::{Job, Worker};

/// Gives the text back unless it holds one position.
#[derive(Serialize, Deserialize)]
pub(super) struct ReadPosition(pub(super) String);

impl Job for ReadPosition {
    type Answer = Result<Position, String>;

    fn run(self, _: &Worker) -> Self::Answer {
        let position = match forms::read(self.0.as_bytes(), None).as_deref() {
            Ok([Ok(Item::Position(position))]) => Some(position.clone()),
            Ok([Ok(Item::Board(board))]) => board.position_to_solve(),
            _ => None,
        };
        position.ok_or(self.0)
    }
}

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
