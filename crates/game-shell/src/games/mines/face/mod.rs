//! Minesweeper's face: its parts, joined to the screens.

mod coaching;
mod reporting;
mod view;

use game_core::mines::{self, Action, Cell, Config, Mines, Spot};
use game_core::replay::Replay;
use game_core::{Game, Millis};

use super::coach::{Coach, Remark};
use super::keys::{self, Command, KEYS};
use super::play::{Board, Demo, Generation, Mouse, layout, panels};
use super::records::Tracker;
use super::{launch, settings};
use crate::app::{Audience, Context, Drawing, GameView, Playing, Stage};
use crate::library::{Launch, LiveGame};
use crate::scene::{Extent, Sound};
use crate::settings::{KeyGroup, Settings};
use crate::ui::{Element, Event, Hint, WidgetExt};

pub(super) struct MinesFace {
    board: Board,
    mouse: Mouse,
    coach: Coach,
    generation: Generation,
    demo: Demo,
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
}

impl MinesFace {
    fn obey(&mut self, command: Command, game: &mut LiveGame<Mines>, cx: &mut Context) {
        let cursor = self.board.cursor();
        match command {
            Command::Open if game.state().number(cursor).is_some() => {
                game.play(Action::Chord(cursor));
            }
            Command::Open => game.play(Action::Open(cursor)),
            Command::Flag => game.play(Action::Flag(cursor)),
            Command::Odds => self.toggle_odds(game.state(), cx),
            _ => {}
        }
    }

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
        Self {
            board: Board::new(game.size(), game.pointer().map(Spot::cell)),
            mouse: Mouse::default(),
            coach: Coach::default(),
            generation: Generation::default(),
            demo: Demo::default(),
            turn: None,
            remarked: None,
            followed: None,
            has_chosen_cell: false,
            pressed: None,
        }
    }
}

impl Playing for MinesFace {
    fn keys(_: &Config) -> KeyGroup {
        KEYS.group()
    }

    fn hints(game: &Mines, audience: Audience, settings: &Settings) -> Vec<Hint> {
        keys::hints(game, audience, settings)
    }

    fn relaunch(replay: &Replay<Mines>, settings: &Settings) -> Launch<Mines> {
        launch::again(replay, settings)
    }

    fn resume(&mut self, game: &mut LiveGame<Mines>, cx: &mut Context) {
        self.mouse = Mouse::default();
        let wants_marks = settings::QUESTION_MARKS.get(cx.settings());
        if !game.is_demo() && wants_marks != game.state().config().question_marks {
            game.play(Action::QuestionMarks(wants_marks));
        }
    }

    fn handle(
        &mut self,
        event: Event,
        game: &mut LiveGame<Mines>,
        cx: &mut Context,
    ) -> Option<Launch<Mines>> {
        let was_dragged = self.board.is_dragged();
        self.board.navigate(event, |cell| game.state().number(cell).is_some(), cx);
        if self.board.is_dragged() && !was_dragged {
            self.mouse = Mouse::default();
            game.play(Action::LetGo);
        }
        match keys::command(event, cx.settings()) {
            Some(Command::Open) if self.generation.has_failed() => {
                return self.generation.with_fewer_mines(game.state());
            }
            Some(command) => self.obey(command, game, cx),
            None => {
                if let Some(action) = self.mouse.action(event, &self.board, game.state()) {
                    game.play(action);
                }
            }
        }
        None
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
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.demo.next_deadline()
    }
}

impl Drawing for MinesFace {
    const NEEDS_EVERY_ROW: bool = false;

    fn preferred_extent(config: &Config) -> Extent {
        layout::preferred_extent(config.spec.size())
    }

    fn clock_step(_: &Config) -> Millis {
        100
    }

    fn view<'a>(&'a self, game: &'a Mines, stage: Stage<'a, Remark, Tracker>) -> Element<'a> {
        self.surroundings(game, stage).view().boxed()
    }

    fn counters(game: &Mines, audience: Audience) -> Option<Element<'_>> {
        Some(panels::counters(game, audience).boxed())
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
    }
}
