//! What a game must tell the screens. Playing, pausing, saving, results and the viewer are written once
//! against this.

use game_core::replay::{Moment, Origin, Replay, Storable};
use game_core::{Game, Millis, Recorder};

use super::table::Table;
use super::ui::{Canvas, Hint};
use super::{Context, Event};
use crate::scene::{Extent, Rect, Role, Sound};
use crate::settings::{KeyGroup, Settings};
use crate::summary::{Report, Summary};

pub(crate) type Config<P> = <<P as Presenter>::Game as Game>::Config;
pub(crate) type Action<P> = <<P as Presenter>::Game as Game>::Action;
pub(crate) type GameEvent<P> = <<P as Presenter>::Game as Game>::Event;

/// One game's face: its keys, its layout and its figures. A value holds what is shown but is no part
/// of the game, such as a cursor or a hint.
pub(crate) trait Presenter: Sized + 'static {
    type Game: Storable<Config: Send, Action: Send> + Send;
    /// What the review would have done instead, to draw on the board.
    type Advice: Clone + Send;

    const TITLE: &'static str;

    fn new(game: &Self::Game) -> Self;

    /// The whole configuration in words. Records are kept apart by it.
    fn setup(config: &Config<Self>) -> String;

    /// Plays a replay to its end.
    fn report(replay: &Replay<Self::Game>) -> (Self::Game, Report);

    /// The same game from its start, for a restart.
    fn relaunch(replay: &Replay<Self::Game>, settings: &Settings) -> Launch<Self::Game>;

    /// Whether the player has done something worth storing.
    fn is_move(action: &Action<Self>, after: &Self::Game) -> bool;

    /// The action that lets go of every key and button.
    fn let_go() -> Action<Self>;

    fn etiquette(config: &Config<Self>) -> Etiquette;

    fn preferred_extent(config: &Config<Self>) -> Extent;

    /// Takes the player's input.
    fn handle(&mut self, event: Event, table: &mut Table<Self>);

    /// Takes input that only changes the view, in the viewer and after the end.
    fn look_around(&mut self, _: Event, _: &Self::Game, _: &mut Context) {}

    /// Play starts or goes on: the settings may have changed.
    fn resume(&mut self, table: &mut Table<Self>);

    /// Time has passed in play, or a task has finished.
    fn update(&mut self, table: &mut Table<Self>);

    /// The game has ended.
    fn finish(&mut self) {}

    /// The viewer has moved, or a task has finished.
    fn follow(&mut self, _: &Self::Game, _: &mut Context) {}

    /// When `update` next has something to do, on the game's clock.
    fn next_deadline(&self) -> Option<Millis>;

    /// Starts the motion for an event, and tells its sound.
    fn observe(&mut self, event: &GameEvent<Self>, now: u64) -> Option<Sound>;

    /// Draws the game, and tells where there is room for its result.
    fn draw(
        &mut self,
        game: &Self::Game,
        stage: &Stage<Self>,
        canvas: &mut Canvas,
        cx: &Context,
    ) -> Rect;

    /// The keys for the last line, the most needed first.
    fn hints(&self, game: &Self::Game, role: Audience, cx: &Context) -> Vec<Hint>;

    /// All of this game's keys.
    fn keys(config: &Config<Self>) -> KeyGroup;

    /// The first words of the result.
    fn headline(&self, game: &Self::Game) -> String;

    /// The figures of the result, the most telling first.
    fn figures(replay: &Replay<Self::Game>, game: &Self::Game) -> Vec<(String, String)>;

    /// The moments of a game that deserve a second look, in order. It may take a while.
    fn review(replay: &Replay<Self::Game>, cancelled: &dyn Fn() -> bool) -> Vec<Remark<Self>>;

    /// Why a game was lost, with the moment to try again from. It may take a while.
    fn verdict(_: &Replay<Self::Game>, _: &dyn Fn() -> bool) -> Option<Remark<Self>> {
        None
    }

    /// What `inspect` adds to the figures.
    fn findings(_: &Replay<Self::Game>) -> Vec<(&'static str, serde_json::Value)> {
        Vec::new()
    }
}

/// How the play screen treats a game.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Etiquette {
    pub(crate) can_pause: bool,
    /// Runs are short and often restarted, so one press is enough.
    pub(crate) restarts_at_once: bool,
}

/// Who the keys are for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Audience {
    Player,
    Watcher,
}

/// A comment of the coach on one moment.
pub(crate) struct Remark<P: Presenter> {
    /// Just before the move that it is about.
    pub(crate) moment: Moment,
    pub(crate) text: String,
    pub(crate) role: Role,
    /// Its mark on the seek bar.
    pub(crate) sign: char,
    pub(crate) advice: Option<P::Advice>,
}

/// Where and how to draw a game.
pub(crate) struct Stage<'a, P: Presenter> {
    pub(crate) area: Rect,
    pub(crate) audience: Audience,
    pub(crate) is_paused: bool,
    /// The result will be drawn in the room that `draw` returns.
    pub(crate) shows_result: bool,
    pub(crate) remark: Option<&'a Remark<P>>,
    /// The player's best game of this setup, to race against.
    pub(crate) best: Option<&'a Summary>,
}

/// A game about to start.
pub(crate) struct Launch<G: Game> {
    pub(crate) config: G::Config,
    /// Made at time 0, such as laying a fixed board.
    pub(crate) opening: Vec<G::Action>,
    /// A seed that the player chose.
    pub(crate) seed: Option<u64>,
    /// The start is known beforehand.
    pub(crate) practice: bool,
    pub(crate) origin: Origin,
    /// Whether `--record` follows it.
    pub(crate) records: bool,
}

impl<G: Game> Launch<G> {
    pub(crate) fn new(config: G::Config) -> Self {
        Self {
            config,
            opening: Vec::new(),
            seed: None,
            practice: false,
            origin: Origin::Player,
            records: false,
        }
    }

    pub(crate) fn start(self, cx: &mut Context) -> Recorder<G> {
        let mut recorder = Recorder::new(self.config, self.seed.unwrap_or_else(|| cx.fresh_seed()));
        let notes = recorder.notes_mut();
        (notes.started, notes.origin, notes.practice) =
            (cx.date(), self.origin, self.practice || self.seed.is_some());
        for action in self.opening {
            recorder.play(0, action);
        }
        recorder
    }
}
