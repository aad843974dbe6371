//! The way that the pointer went.

use game_core::Millis;
use game_core::mines::{Action, Mines, Spot};
use game_core::replay::Replay;

/// More points than this could not be told apart, and would be slow to draw.
const MOST_POINTS: usize = 4000;

/// In a game that was played by keys, it goes straight from click to click.
#[derive(Default)]
pub(in crate::games::mines) struct Path(Vec<Step>);

struct Step {
    at: Millis,
    spot: Spot,
}

impl Path {
    pub(crate) fn of(replay: &Replay<Mines>) -> Self {
        let steps = replay.moves().iter().filter_map(|made| {
            let spot = match made.action {
                Action::Point(spot) | Action::Press(_, spot) | Action::Release(_, spot) => spot?,
                Action::Open(cell) | Action::Flag(cell) | Action::Chord(cell) => Spot::middle(cell),
                _ => return None,
            };
            Some(Step { at: made.at, spot })
        });
        Self(steps.collect())
    }

    /// The part between two times on the replay's clock.
    pub(crate) fn between(&self, from: Millis, to: Millis) -> Vec<Spot> {
        let steps = &self.0[..self.0.partition_point(|step| step.at <= to)];
        let steps = &steps[steps.partition_point(|step| step.at < from)..];
        let every = steps.len().div_ceil(MOST_POINTS).max(1);
        steps.iter().step_by(every).map(|step| step.spot).collect()
    }
}
