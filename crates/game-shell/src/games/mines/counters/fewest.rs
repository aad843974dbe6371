//! Searching for the fewest clicks: for the board on screen, and for the records.

use game_core::mines::{Action, Layout, Mines, Size};
use game_core::replay::{Replay, Storable};
use serde::{Deserialize, Serialize};

use crate::host::{Job, Worker};
use crate::library::{Finding, Judge, SlowFigure};

/// Measuring a board visits every cell, which for a larger one is too slow for every move.
const LARGEST_MEASURED: usize = 10_000;

pub(in crate::games::mines) fn is_quick_to_measure(size: Size) -> bool {
    size.area() <= LARGEST_MEASURED
}

#[derive(Serialize, Deserialize)]
pub(in crate::games::mines) struct FindFewest(pub(crate) Layout);

impl Job for FindFewest {
    type Answer = Vec<Action>;

    fn run(self, worker: &Worker) -> Vec<Action> {
        self.0.fewest_clicks(worker.should_stop)
    }
}

pub(in crate::games::mines) const FEWEST_CLICKS: SlowFigure = SlowFigure {
    key: "zini",
    judge: Judge {
        game: Mines::NAME,
        subject: "fewest-clicks",
        version: 1,
        find: |game| Some(Box::new(CountFewest(game.into_replay()?))),
    },
};

/// `None` for a board that is too large to be searched without being asked for by name.
pub(crate) fn count_fewest_clicks(layout: &Layout, should_stop: &dyn Fn() -> bool) -> Option<u64> {
    is_quick_to_measure(layout.size()).then(|| layout.fewest_clicks(should_stop).len() as u64)
}

#[derive(Serialize, Deserialize)]
struct CountFewest(Replay<Mines>);

impl Job for CountFewest {
    type Answer = Option<Finding>;

    fn run(self, worker: &Worker) -> Self::Answer {
        Finding::encode(&count_fewest_clicks(self.0.play_out().layout()?, worker.should_stop)?)
    }
}
