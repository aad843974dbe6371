//! The pauses of a stored game that a course would shorten.

use game_core::Millis;
use game_core::mines::training::Course;
use game_core::mines::{Mines, delays};
use game_core::replay::{Replay, Storable};
use serde::{Deserialize, Serialize};

use super::courses;
use crate::games::mines::counters::is_quick_to_measure;
use crate::host::{Job, Worker};
use crate::library::{Finding, Judge};

pub(super) const JUDGE: Judge = Judge {
    game: Mines::NAME,
    subject: "pauses",
    version: 1,
    find: |game| Some(Box::new(FindPauses(game.into_replay()?))),
};

/// A pause at a single number is a matter of where the eyes were, which no course mends.
#[derive(Serialize, Deserialize)]
struct FindPauses(Replay<Mines>);

impl Job for FindPauses {
    type Answer = Option<Finding>;

    fn run(self, worker: &Worker) -> Self::Answer {
        if !is_quick_to_measure(self.0.config().spec.size()) {
            return None;
        }
        let at_a_pattern = |delay: &delays::Delay| {
            let course = Course::of_proof(delay.proof()?).filter(|&it| it != Course::FirstSteps)?;
            Some((courses::name_of(course), delay.cost))
        };
        let found: Vec<(&str, Millis)> =
            delays::find(&self.0, worker.should_stop).iter().filter_map(at_a_pattern).collect();
        Finding::encode(&found)
    }
}
