//! What a game tells the records.

use std::fmt::Display;

use game_core::Outcome;
use game_core::replay::{Ending, Origin, Replay, Storable};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::summary::{GameResult, Setup, Standing, StoredFigures, Summary};

/// A game that has records.
pub(crate) trait Recorded:
    Storable<Config: Send + Sync, Action: Send + Sync, Event: Send> + Send + 'static
{
    /// The part of a config that decides which games compete. It prints as players call it.
    type Setup: Serialize + DeserializeOwned + Display;
    /// What has to be gathered from the events, because the game itself does not keep it.
    type Tracker: Default + Send;

    /// The counts that the index keeps, and that `inspect` and `records` print.
    const FIGURES: &'static [StoredFigure<Self>];

    fn setup(config: &Self::Config) -> Self::Setup;

    fn track(_: &mut Self::Tracker, _: &Self::Event) {}

    fn standing(&self, tracker: &Self::Tracker) -> Standing;
}

/// One count of a game.
pub(crate) struct StoredFigure<G: Recorded> {
    /// Its name in JSON and CSV.
    pub(super) key: &'static str,
    read: fn(&G, &G::Tracker) -> u64,
}

impl<G: Recorded> StoredFigure<G> {
    pub(crate) const fn new(key: &'static str, read: fn(&G, &G::Tracker) -> u64) -> Self {
        Self { key, read }
    }
}

impl Setup {
    pub(crate) fn of<G: Recorded>(config: &G::Config) -> Self {
        Self::encode(G::NAME, &G::setup(config))
    }
}

impl Summary {
    /// The stored figure `key` of a game of `G`.
    pub(crate) fn figure<G: Recorded>(&self, key: &str) -> u64 {
        let place = G::FIGURES.iter().position(|figure| figure.key == key);
        debug_assert!(place.is_some(), "no figure is stored as {key}");
        place.and_then(|place| self.figures.iter().nth(place)).unwrap_or_default()
    }
}

/// The summary of `replay`, whose end `game` and `tracker` have reached.
pub(crate) fn summarise<G: Recorded>(
    replay: &Replay<G>,
    game: &G,
    tracker: &G::Tracker,
) -> Summary {
    let result = match (game.outcome(), replay.ending()) {
        (Some(Outcome::Won), _) => GameResult::Won,
        (Some(Outcome::Lost), _) => GameResult::Lost,
        (None, Some(Ending::Abandoned)) => GameResult::Abandoned,
        (None, _) => GameResult::Unfinished,
    };
    let notes = replay.notes();
    Summary {
        setup: Setup::of::<G>(replay.config()),
        result,
        time: game.timer(),
        started: notes.started,
        practice: notes.practice,
        own: notes.origin == Origin::Player,
        standing: game.standing(tracker),
        figures: StoredFigures::of(G::FIGURES.iter().map(|it| (it.read)(game, tracker))),
    }
}
