//! The pauses of a stored game that a course would shorten.

use game_core::Millis;
use game_core::mines::training::Course;
use game_core::mines::{Mines, delays};
use game_core::replay::Storable;

use super::courses;
use crate::games::mines::counters::is_quick_to_measure;
use crate::library::{Finding, Judge, StoredGame};

pub(super) const JUDGE: Judge = Judge { game: Mines::NAME, subject: "pauses", version: 1, find };

/// A pause at a single number is a matter of where the eyes were, which no course mends.
fn find(game: Box<dyn StoredGame>, should_stop: &dyn Fn() -> bool) -> Option<Finding> {
    let replay = game.into_replay::<Mines>()?;
    if !is_quick_to_measure(replay.config().spec.size()) {
        return None;
    }
    let at_a_pattern = |delay: &delays::Delay| {
        let course = Course::of_proof(delay.proof()?).filter(|&it| it != Course::FirstSteps)?;
        Some((courses::name_of(course), delay.cost))
    };
    let found: Vec<(&str, Millis)> =
        delays::find(&replay, should_stop).iter().filter_map(at_a_pattern).collect();
    Finding::encode(&found)
}
