//! What a game tells the records.

use std::fmt::Display;

use game_core::replay::{Ending, Origin, Replay, Storable};
use game_core::{Outcome, Recorder};
use jiff::tz::TimeZone;
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;

use super::best_rules::BestRules;
use super::summary::{GameResult, Setup, Standing, StoredFigures, Summary};

/// Hears one named value after another.
pub(crate) type Tell<'a> = &'a mut dyn FnMut(&'static str, Value);

/// The file of one game.
pub(crate) struct GameBytes {
    pub(crate) bytes: Vec<u8>,
    /// In lower case; it may be empty.
    pub(crate) extension: String,
}

/// A game that has records.
pub(crate) trait Recorded:
    Storable<Config: Send + Sync, Action: Send + Sync, Event: Send> + Send + 'static
{
    /// The part of a config that decides which games compete. It prints as players call it.
    type Setup: Serialize + DeserializeOwned + Display;
    /// What has to be gathered from the events, because the game itself does not keep it.
    type Tracker: Default + Send;
    /// What the [`FIGURES`](Self::FIGURES) need besides the game. It is worked out once for them all.
    type FigureInputs;

    /// The counts that the index keeps, and that `inspect` and `records` print.
    const FIGURES: &'static [StoredFigure<Self>];
    const BESTS: BestRules = BestRules::NONE;
    /// The files of other programs that a game can be written as.
    const EXPORTS: &'static [ExportFormat<Self>] = &[];

    fn setup(config: &Self::Config) -> Self::Setup;

    fn figure_inputs(&self, tracker: &Self::Tracker) -> Self::FigureInputs;

    fn track(_: &mut Self::Tracker, _: &Self::Event) {}

    fn standing(&self, tracker: &Self::Tracker) -> Standing;

    /// The keys of what [`derive`](Self::derive) can tell.
    fn derived_keys() -> Vec<&'static str> {
        Vec::new()
    }

    /// Tells what `inspect` and `records` print beside the counts, and is worked out from them.
    fn derive(_: &Summary, _tell: Tell) {}

    /// Reads another program's file as a game of this kind, or says why it is none. It is `None` for a
    /// kind that has no such files.
    fn import(_: &[u8], _extension: &str, _: &TimeZone) -> Option<Result<Recorder<Self>, String>> {
        None
    }

    /// The file of each game, if `bytes` are another program's file of several.
    fn unpack(_bytes: &[u8]) -> Option<Vec<Result<GameBytes, String>>> {
        None
    }

    /// With its timer, this tells a game that has ended from every other, whatever file it came in.
    fn fingerprint(&self, replay: &Replay<Self>) -> u64 {
        replay.notes().started ^ replay.seed()
    }
}

pub(crate) struct ExportFormat<G: Recorded> {
    pub(crate) label: &'static str,
    pub(crate) extension: &'static str,
    pub(crate) encode: fn(&Replay<G>) -> Result<Vec<u8>, String>,
}

/// One count of a game.
pub(crate) struct StoredFigure<G: Recorded> {
    /// Its name in JSON and CSV.
    pub(super) key: &'static str,
    pub(super) is_printed: bool,
    read: fn(&G, &G::FigureInputs) -> u64,
}

impl<G: Recorded> StoredFigure<G> {
    pub(crate) const fn new(key: &'static str, read: fn(&G, &G::FigureInputs) -> u64) -> Self {
        Self { key, is_printed: true, read }
    }

    /// One that is only kept for [`Recorded::derive`].
    pub(crate) const fn unprinted(
        key: &'static str,
        read: fn(&G, &G::FigureInputs) -> u64,
    ) -> Self {
        Self { key, is_printed: false, read }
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
    let inputs = game.figure_inputs(tracker);
    Summary {
        setup: Setup::of::<G>(replay.config()),
        result,
        time: game.timer(),
        started: notes.started,
        practice: notes.practice,
        own: notes.origin == Origin::Player,
        program: (notes.origin == Origin::Foreign).then(|| notes.program.as_str().into()),
        standing: game.standing(tracker),
        figures: StoredFigures::of(G::FIGURES.iter().map(|it| (it.read)(game, &inputs))),
    }
}
