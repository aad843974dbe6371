//! The parts of a game's face.

use game_core::replay::{Moment, Replay};
use game_core::{Game, Millis};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::pace::Pace;
use super::stage::{Audience, Phase, Stage};
use crate::app::context::Context;
use crate::app::screen::Go;
use crate::library::{Figure, Launch, LiveGame, Playable, Quantity, Recorded, StoredGame, Summary};
use crate::scene::{Extent, Role, Sound};
use crate::settings::{KeyGroup, Settings};
use crate::ui::{Control, Element, Event, Hint};

type Config<V> = <<V as GameView>::Game as Game>::Config;
type Tracker<V> = <<V as GameView>::Game as Recorded>::Tracker;

/// All that the screens need of one game.
pub(crate) trait Face: Playing + Drawing + Reporting + Coaching {}

impl<V: Playing + Drawing + Reporting + Coaching> Face for V {}

/// What is shown of a game but is no part of it, such as a cursor or a hint.
pub(crate) trait GameView: Sized + 'static {
    type Game: Playable;
    /// What the coach has to say about one moment of a game, as a value.
    type Remark: Serialize + DeserializeOwned + Send + 'static;

    const TITLE: &'static str;

    fn new(game: &Self::Game) -> Self;
}

/// From keys and clicks to actions.
pub(crate) trait Playing: GameView {
    /// All of this game's keys.
    fn keys(config: &Config<Self>) -> KeyGroup;

    /// Those of a second player at the same keyboard.
    fn second_keys(_: &Config<Self>) -> Option<KeyGroup> {
        None
    }

    /// For the help: its further keys that work in `phase`.
    fn more_keys(_: Phase) -> Vec<KeyGroup> {
        Vec::new()
    }

    /// Those for the last line, the most needed first.
    fn hints(&self, game: &Self::Game, audience: Audience, cx: &Context) -> Vec<Hint>;

    /// The buttons for thumbs and a gamepad, if it is played in real time.
    fn controls(&self, _: &Self::Game, _: &Settings) -> Vec<Control> {
        Vec::new()
    }

    /// The same game from its start, for a restart.
    fn relaunch(game: &LiveGame<Self::Game>, settings: &Settings) -> Launch<Self::Game>;

    /// The actions that set the game of `replay` up, before any move of the player's.
    fn opening(_: &Replay<Self::Game>, _: &Settings) -> Vec<<Self::Game as Game>::Action> {
        Vec::new()
    }

    /// Play starts or goes on: the settings may have changed.
    fn resume(&mut self, game: &mut LiveGame<Self::Game>, cx: &mut Context);

    /// Takes the player's input. It may ask for another game in place of this one.
    fn handle(
        &mut self,
        event: Event,
        game: &mut LiveGame<Self::Game>,
        cx: &mut Context,
    ) -> Option<Launch<Self::Game>>;

    /// Takes input that asks for another game, in play or after its end.
    fn other_game(
        &mut self,
        _: Event,
        _: &LiveGame<Self::Game>,
        _: &mut Context,
    ) -> Option<Launch<Self::Game>> {
        None
    }

    /// Whether a game that has just ended gives way to the next without being asked.
    fn restarts_by_itself(_: &LiveGame<Self::Game>, _: &Settings) -> bool {
        false
    }

    /// Time has passed, input has been taken, a task has finished or the game has ended.
    fn update(&mut self, game: &mut LiveGame<Self::Game>, cx: &mut Context);

    /// When `update` next has something to do, on the game's clock.
    fn next_deadline(&self) -> Option<Millis>;
}

/// From the game to the screen.
pub(crate) trait Drawing: GameView {
    /// In the smallest terminal it has no row to spare, so a seek bar goes on the first line.
    const NEEDS_EVERY_ROW: bool = true;

    /// Its first line says how many of today's games were won.
    const SHOWS_TODAY: bool = false;

    fn preferred_extent(config: &Config<Self>) -> Extent;

    /// The step in which its clock is shown, so that the screen wakes no more often than that.
    fn clock_step(config: &Config<Self>, settings: &Settings) -> Millis;

    fn view<'a>(
        &'a self,
        game: &'a Self::Game,
        stage: Stage<'a, Self::Remark, Tracker<Self>>,
    ) -> Element<'a>;

    /// What stands at the right of the first line.
    fn counters<'a>(&self, _: &'a Self::Game, _: Audience, _: &Context) -> Option<Element<'a>> {
        None
    }

    /// Starts the motion for an event, and tells its sound.
    fn observe(&mut self, event: &<Self::Game as Game>::Event, now: u64) -> Option<Sound>;

    /// Takes input that only changes the view, in the viewer and after the end.
    fn look_around(&mut self, _: Event, _: &Self::Game, _: &mut Context) {}

    /// The viewer has moved, perhaps onto a remark, or a task has finished.
    fn follow(&mut self, _: &Self::Game, _: Option<&Self::Remark>, _: &mut Context) {}
}

/// The result of a game.
pub(crate) trait Reporting: GameView {
    /// What can be copied from one of its games.
    const CLIPPINGS: &'static [Clipping];

    /// The first words.
    fn headline(game: &Self::Game) -> &'static str;

    fn again(_: &Self::Game) -> Again {
        Again::USUAL
    }

    /// The one figure that the game is judged by.
    fn hero(game: &Self::Game) -> Quantity;

    /// How much of its goal a lost game reached, from 0 to 1.
    fn progress(_: &Self::Game, _: &Tracker<Self>) -> Option<f32> {
        None
    }

    /// How it went over time, beside the best game before it.
    fn pace(
        &self,
        game: &Self::Game,
        tracker: &Tracker<Self>,
        best: Option<&Summary>,
    ) -> Option<Pace>;

    /// The most telling first.
    fn figures(
        &self,
        game: &Self::Game,
        tracker: &Tracker<Self>,
        settings: &Settings,
    ) -> Vec<Figure>;

    /// Its own buttons, for after those that every game has.
    fn result_actions(_: &Self::Game, _: &Settings) -> Vec<Hint> {
        Vec::new()
    }
}

/// What playing again is called.
#[derive(Clone, Copy)]
pub(crate) struct Again {
    pub(crate) button: &'static str,
    /// In the last line.
    pub(crate) hint: &'static str,
}

impl Again {
    pub(crate) const USUAL: Self = Self { button: "Play again", hint: "again" };
}

/// Judging a game. It takes a while, and runs as a job.
pub(crate) trait Coaching: GameView {
    /// Whether [`verdict`](Self::verdict) ever has one.
    const JUDGES_LOSSES: bool = false;

    /// The moments that deserve a second look, in order.
    fn review(replay: &Replay<Self::Game>, should_stop: &dyn Fn() -> bool) -> Vec<Self::Remark>;

    /// Why a game was lost.
    fn verdict(_: &Replay<Self::Game>, _: &dyn Fn() -> bool) -> Option<Self::Remark> {
        None
    }

    /// A game has ended, or has been opened in the viewer, and `game` is what is shown of it.
    fn study(&mut self, _: &Replay<Self::Game>, _game: &Self::Game, _: Phase, _: &Context) {}

    fn mark(remark: &Self::Remark) -> SeekMark;

    /// Where such a game can be reviewed.
    fn reviewing(_: &Config<Self>) -> Reviewing {
        Reviewing::InViewer
    }

    /// Goes to the review of `replay`, and there to the remark at a moment if one is given.
    fn open_review(replay: &Replay<Self::Game>, _: Option<Moment>, _: &Context) -> Go {
        Go::Watch(Box::new(replay.clone()), None)
    }

    /// Takes input that is for the coach, before anything else does. It is `None` for other input.
    fn intercept(&mut self, _: Event, _: Occasion<Self>, _: &mut Context) -> Option<Go> {
        None
    }

    /// For the help: the keys of an explanation that is open.
    fn lesson_keys(&self) -> Option<KeyGroup> {
        None
    }

    /// The keys for the last line while an explanation is open, and only then.
    fn lesson_hints(&self, _: &Settings) -> Option<Vec<Hint>> {
        None
    }
}

/// Where a game's review is, and when it is offered.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reviewing {
    InViewer,
    /// On a screen of its own, after the end.
    Apart,
    /// On such a screen, and from the pause menu too, as the game never ends.
    FromPause,
}

/// What is on the screen when the coach is asked.
pub(crate) struct Occasion<'a, V: GameView> {
    pub(crate) game: &'a V::Game,
    /// All of it, however much is shown.
    pub(crate) replay: &'a Replay<V::Game>,
    pub(crate) remark: Option<&'a V::Remark>,
    /// Whether a click would make a move.
    pub(crate) is_live: bool,
    /// Whether the player may be helped at all.
    pub(crate) allows_help: bool,
}

/// A remark's place on the seek bar.
#[derive(Clone, Copy, Debug)]
pub(crate) struct SeekMark {
    /// Just before the move that it is about.
    pub(crate) moment: Moment,
    pub(crate) role: Role,
    pub(crate) sign: char,
}

/// A text that can be copied from a game.
pub(crate) struct Clipping {
    /// What players call it.
    pub(crate) what: &'static str,
    /// It may play the game through.
    pub(crate) text: fn(&(dyn StoredGame + 'static)) -> Result<String, String>,
}
