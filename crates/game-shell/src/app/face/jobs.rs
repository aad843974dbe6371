//! A game's coaching, as jobs.

use game_core::replay::Replay;
use serde::{Deserialize, Serialize};

use super::traits::Coaching;
use crate::host::{Job, Worker};

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(in crate::app) struct ReviewJob<C: Coaching>(pub(in crate::app) Replay<C::Game>);

impl<C: Coaching> Job for ReviewJob<C> {
    type Answer = Vec<C::Remark>;

    fn run(self, worker: &Worker) -> Self::Answer {
        C::review(&self.0, worker.should_stop)
    }
}

#[derive(Serialize, Deserialize)]
#[serde(bound = "")]
pub(in crate::app) struct VerdictJob<C: Coaching>(pub(in crate::app) Replay<C::Game>);

impl<C: Coaching> Job for VerdictJob<C> {
    type Answer = Option<C::Remark>;

    fn run(self, worker: &Worker) -> Self::Answer {
        C::verdict(&self.0, worker.should_stop)
    }
}
