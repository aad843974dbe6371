//! A replay as the store and the menus see it, without knowing its game.

use std::any::Any;

use game_core::replay::{Ending, Notes, Origin, Replay, Storable, Writer};
use game_core::{Game, Outcome, Recorder};

use super::Screen;
use super::presenter::Presenter;
use super::screens::{PlayScreen, Viewer};
use crate::summary::{GameResult, Summary};

/// A replay of whichever game.
pub(crate) trait AnyReplay: Any + Send {
    fn summary(&self) -> Summary;
    fn notes(&self) -> &Notes;
    /// What `inspect` adds to the summary.
    fn findings(&self) -> Vec<(&'static str, serde_json::Value)>;
    fn to_bytes(&self) -> Vec<u8>;
    /// When it began and its seed, which a copy of it shares.
    fn identity(&self) -> (u64, u64);
    fn is_unfinished(&self) -> bool;
    /// The bytes to append to its file to make it practice.
    fn practice_mark(self: Box<Self>) -> Vec<u8>;
    fn watch(self: Box<Self>) -> Box<dyn Screen>;
    /// Goes on with it, appending to the file `name`.
    fn resume(self: Box<Self>, name: String, records: bool) -> Box<dyn Screen>;
}

/// A replay with the presenter that knows its game.
pub(crate) struct Presented<P: Presenter>(pub(crate) Replay<P::Game>);

impl dyn AnyReplay {
    /// The replay, if it is of the game that `P` presents.
    pub(crate) fn of<P: Presenter>(&self) -> Option<&Replay<P::Game>> {
        (self as &dyn Any).downcast_ref::<Presented<P>>().map(|presented| &presented.0)
    }
}

/// Goes on with a stored game.
pub(crate) fn resume<P: Presenter>(replay: Replay<P::Game>) -> Recorder<P::Game> {
    // Leaving a game is the longest of pauses.
    let was_paused_unfairly = !P::etiquette(replay.config()).can_pause;
    // A file cut just after its header has lost the mark that comes before the first move.
    let may_have_been_practice = replay.moves().is_empty();
    let mut recorder = Recorder::resume(replay);
    recorder.notes_mut().practice |= was_paused_unfairly || may_have_been_practice;
    recorder
}

pub(crate) fn summarize<P: Presenter>(replay: &Replay<P::Game>) -> Summary {
    let (game, report) = P::report(replay);
    let result = match (game.outcome(), replay.ending()) {
        (Some(Outcome::Won), _) => GameResult::Won,
        (Some(Outcome::Lost), _) => GameResult::Lost,
        (None, Some(Ending::Abandoned)) => GameResult::Abandoned,
        (None, _) => GameResult::Unfinished,
    };
    let notes = replay.notes();
    Summary {
        game: P::Game::NAME.to_owned(),
        setup: P::setup(replay.config()),
        result,
        time: game.timer(),
        started: notes.started,
        practice: notes.practice,
        own: notes.origin == Origin::Player,
        report,
    }
}

impl<P: Presenter> AnyReplay for Presented<P> {
    fn summary(&self) -> Summary {
        summarize::<P>(&self.0)
    }

    fn notes(&self) -> &Notes {
        self.0.notes()
    }

    fn findings(&self) -> Vec<(&'static str, serde_json::Value)> {
        P::findings(&self.0)
    }

    fn to_bytes(&self) -> Vec<u8> {
        self.0.to_bytes()
    }

    fn identity(&self) -> (u64, u64) {
        (self.0.notes().started, self.0.seed())
    }

    fn is_unfinished(&self) -> bool {
        self.0.ending().is_none()
    }

    fn practice_mark(self: Box<Self>) -> Vec<u8> {
        let mut writer = Writer::after(&self.0);
        let mut recorder = Recorder::resume(self.0);
        recorder.notes_mut().practice = true;
        writer.catch_up(recorder.replay())
    }

    fn watch(self: Box<Self>) -> Box<dyn Screen> {
        Box::new(Viewer::<P>::new(self.0))
    }

    fn resume(self: Box<Self>, name: String, records: bool) -> Box<dyn Screen> {
        Box::new(PlayScreen::<P>::resume(self.0, name, records))
    }
}
