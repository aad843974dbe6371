//! Minesweeper's face: its parts, joined to the screens.

mod coaching;
mod controls;
mod hints;
mod input;
mod reporting;
mod view;

use game_core::mines::{self, Action, Cell, Config, Mines, Source, Spot};
use game_core::replay::Replay;
use game_core::{Game, Millis, Outcome};

use self::controls::Controls;
use super::coach::{Coach, Remark};
use super::counters::{self, Meter};
use super::keys::{self, Command, KEYS};
use super::play::{Board, Demo, Generation, layout, panels};
use super::records::Tracker;
use super::shortcuts::{self, Shortcut};
use super::speed::{Path, Study};
use super::{launch, settings};
use crate::app::{Audience, Context, Drawing, GameView, Phase, Playing, Stage};
use crate::library::{Launch, LiveGame};
use crate::scene::{Extent, Sound};
use crate::settings::{KeyGroup, Settings};
use crate::ui::{Element, Event, Hint, WidgetExt};

/// The step of a clock that shows hundredths: often enough to look alive, and with every last digit.
const FINE_CLOCK_STEP: Millis = 31;

pub(super) struct MinesFace {
    board: Board,
    controls: Controls,
    meter: Meter,
    coach: Coach,
    generation: Generation,
    demo: Demo,
    phase: Phase,
    /// Of a game that has just ended.
    study: Option<Study>,
    path: Path,
    shows_path: bool,
    /// On a board that is played again: where the first game on it began.
    start: Option<Cell>,
    /// The game's count of turns when the coach last looked at it.
    turn: Option<u32>,
    /// The cell that the review last spoke of.
    remarked: Option<Cell>,
    /// Where a replay's pointer last was.
    followed: Option<Spot>,
    /// Out of play: whether the player has moved the cursor, and so means its cell.
    has_chosen_cell: bool,
    /// Out of play: the cell on which the left button went down.
    pressed: Option<Cell>,
    /// In play on a phone: the next tap asks why, and opens nothing.
    awaits_question: bool,
}

impl MinesFace {
    /// Takes input that moves the cursor or the view, where no click opens a cell.
    fn move_view(&mut self, event: Event, game: &Mines, cx: &mut Context) {
        let before = self.board.cursor();
        self.board.navigate(event, |_| true, cx);
        // After a loss the pointer is still moving, which must not turn the coach from its subject.
        let is_meant =
            event.typed().is_some() || (self.remarked.is_none() && game.outcome().is_none());
        self.has_chosen_cell |= is_meant && self.board.cursor() != before;
    }
}

impl GameView for MinesFace {
    type Game = Mines;
    type Remark = Remark;

    const TITLE: &'static str = "Mines";

    fn new(game: &Mines) -> Self {
        let is_played_again = game.config().source == Source::Fixed && game.now() == 0;
        Self {
            board: Board::new(game.size(), game.pointer().map(Spot::cell)),
            controls: Controls::default(),
            meter: Meter::default(),
            coach: Coach::default(),
            generation: Generation::default(),
            demo: Demo::default(),
            phase: Phase::InPlay,
            study: None,
            path: Path::default(),
            shows_path: false,
            start: game.pointer().filter(|_| is_played_again).map(Spot::cell),
            turn: None,
            remarked: None,
            followed: None,
            has_chosen_cell: false,
            pressed: None,
            awaits_question: false,
        }
    }
}

impl Playing for MinesFace {
    fn keys(_: &Config) -> KeyGroup {
        KEYS.group()
    }

    fn more_keys(phase: Phase) -> Vec<KeyGroup> {
        let fixed = &[("Why, for that cell", "Left click"), ("Pan", "Drag  Wheel")];
        let looking = (phase != Phase::InPlay).then(|| KeyGroup { fixed, ..keys::looking() });
        [shortcuts::group(phase)].into_iter().chain(looking).collect()
    }

    fn hints(&self, game: &Mines, audience: Audience, cx: &Context) -> Vec<Hint> {
        let has_button = cx.viewport.is_handheld() && audience == Audience::Player;
        let flag_mode = self.controls.flag_mode_hint(cx.settings()).filter(|_| has_button);
        flag_mode.into_iter().chain(hints::of(game, audience, self.phase, cx.settings())).collect()
    }

    fn relaunch(game: &LiveGame<Mines>, settings: &Settings) -> Launch<Mines> {
        launch::again(game.replay(), settings)
    }

    fn opening(replay: &Replay<Mines>, settings: &Settings) -> Vec<Action> {
        launch::again(replay, settings).opening
    }

    fn resume(&mut self, game: &mut LiveGame<Mines>, cx: &mut Context) {
        self.controls.let_go();
        let wants_marks = settings::QUESTION_MARKS.get(cx.settings());
        if !game.is_demo() && wants_marks != game.state().config().question_marks {
            game.play(Action::QuestionMarks(wants_marks));
        }
        let config = *game.state().config();
        let wanted = settings::with_preferences(config, cx.settings()).assists;
        if game.is_linked() && !config.ranked && wanted != config.assists {
            game.play(Action::Assists(wanted));
        }
    }

    fn handle(
        &mut self,
        event: Event,
        game: &mut LiveGame<Mines>,
        cx: &mut Context,
    ) -> Option<Launch<Mines>> {
        self.play(event, game, cx)
    }

    fn other_game(
        &mut self,
        event: Event,
        game: &LiveGame<Mines>,
        cx: &mut Context,
    ) -> Option<Launch<Mines>> {
        match self.shortcut(event, cx)? {
            _ if game.is_linked() => None,
            Shortcut::Again => Some(game.next(Self::relaunch(game, cx.settings()))),
            Shortcut::SameBoard => launch::same_board(game, cx.settings()),
            Shortcut::Level(level) => self.change_level(level, game, cx),
            _ => None,
        }
    }

    fn restarts_by_itself(game: &LiveGame<Mines>, settings: &Settings) -> bool {
        let state = game.state();
        let limit = f32::from(settings::RESTART_BELOW.get(settings)) / 100.0;
        state.outcome() == Some(Outcome::Lost)
            && state.config().source != Source::Fixed
            && !game.is_linked()
            && game.tracker().progress(state) < limit
    }

    fn update(&mut self, game: &mut LiveGame<Mines>, cx: &mut Context) {
        self.generation.update(game, cx);
        if game.is_demo()
            && let Some(cell) = self.demo.update(self.board.cursor(), game, cx)
        {
            self.board.put_cursor(cell);
        }
        self.keep_up(game.state(), cx);
        if self.coach.has_help() {
            game.ask_for_help();
        }
        let may_tell =
            game.is_surely_practice() || game.is_demo() || game.state().outcome().is_some();
        self.meter.update(game.state(), may_tell, cx);
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.demo.next_deadline()
    }
}

impl Drawing for MinesFace {
    const NEEDS_EVERY_ROW: bool = false;
    const SHOWS_TODAY: bool = true;

    fn preferred_extent(config: &Config) -> Extent {
        layout::preferred_extent(config.spec.size())
    }

    fn clock_step(_: &Config, settings: &Settings) -> Millis {
        if counters::shows_time(settings) { FINE_CLOCK_STEP } else { 100 }
    }

    fn view<'a>(&'a self, game: &'a Mines, stage: Stage<'a, Remark, Tracker>) -> Element<'a> {
        self.surroundings(game, stage).view().boxed()
    }

    fn counters<'a>(
        &self,
        game: &'a Mines,
        audience: Audience,
        cx: &Context,
    ) -> Option<Element<'a>> {
        if cx.viewport.is_handheld() {
            return Some(panels::brief_status(game, audience).boxed());
        }
        let is_playing = audience == Audience::Player && self.phase == Phase::InPlay;
        let flag_button = self.controls.flag_button(cx.settings()).filter(|_| is_playing);
        Some(panels::status(game, audience, flag_button).boxed())
    }

    fn observe(&mut self, event: &mines::Event, now: u64) -> Option<Sound> {
        self.board.observe(event, now);
        match event {
            mines::Event::Opened { .. } => Some(Sound::Open),
            mines::Event::Marked(_) => Some(Sound::Flag),
            _ => None,
        }
    }

    fn look_around(&mut self, event: Event, game: &Mines, cx: &mut Context) {
        self.move_view(event, game, cx);
        if keys::command(event, cx.settings()) == Some(Command::Odds) {
            self.toggle_odds(game, cx);
        }
        self.shows_path ^= self.shortcut(event, cx) == Some(Shortcut::Path);
    }

    fn follow(&mut self, game: &Mines, remark: Option<&Remark>, cx: &mut Context) {
        if let Some(spot) = game.pointer().filter(|&spot| self.followed != Some(spot)) {
            self.followed = Some(spot);
            self.board.reveal(spot.cell());
        }
        let subject = remark.map(Remark::subject);
        if self.remarked != subject
            && let Some(cell) = subject
        {
            self.has_chosen_cell = false;
            self.board.reveal(cell);
        }
        self.remarked = subject;
        self.keep_up(game, cx);
        self.meter.update(game, true, cx);
        if let Some(study) = &mut self.study {
            study.update(cx);
        }
    }
}
