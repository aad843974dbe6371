//! Minesweeper's face: its parts, joined to the screens.

mod coaching;
mod reporting;

use game_core::mines::{self, Action, Cell, Config, Look, Mines, Spot};
use game_core::replay::Replay;
use game_core::{Game, Millis};

use super::coach::{Annotation, Coach, Message, Remark};
use super::keys::{self, Command, KEYS};
use super::play::{Board, Demo, Generation, Mouse, Picture, Surroundings, layout, panels};
use super::records::Tracker;
use super::{launch, settings};
use crate::app::{Audience, Context, Drawing, GameView, Playing, Stage};
use crate::library::{Launch, LiveGame};
use crate::scene::{Extent, Icon, Role, Sound, Tile};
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
    fn look_at(&mut self, event: Event, game: &Mines, cx: &mut Context) {
        let before = self.board.cursor();
        self.board.navigate(event, |_| true, cx);
        // After a loss the pointer is still moving, which must not turn the coach from its subject.
        let is_meant =
            event.typed().is_some() || (self.remarked.is_none() && game.outcome().is_none());
        self.has_chosen_cell |= is_meant && self.board.cursor() != before;
    }

    fn message(
        &self,
        game: &Mines,
        stage: &Stage<Remark, Tracker>,
        coach: Option<&Coach>,
    ) -> Option<Message> {
        let settings = stage.cx.settings();
        let of_coach = coach.and_then(|coach| coach.message(settings));
        if of_coach.is_some()
            && (stage.remark.is_none() || !self.coach.wants_odds() || self.coach.lesson().is_some())
        {
            return of_coach;
        }
        if let Some(remark) = stage.remark {
            let why = Hint::bound(&KEYS, settings, &[Command::Why], "Show why");
            let mut actions =
                stage.result.as_ref().map(|result| result.actions()).unwrap_or_default();
            actions.splice(actions.len().min(1)..actions.len().min(1), why);
            return Some(remark.message().offering(actions));
        }
        if let Some(caption) = self.generation.caption(settings) {
            return Some(Message::of_caption("Laying the mines", caption));
        }
        if stage.audience == Audience::Watcher || stage.result.is_some() {
            return None;
        }
        if game.turns() == 0 && stage.cx.capabilities.pointer {
            let how_to = "Left click opens, right click flags, both together chord.";
            return Some(Message::plain(Icon::Play, Role::Accent, "Open any cell", how_to));
        }
        // A terminal has the same on its last line.
        (!game.config().ranked && !stage.cx.viewport.is_coarse()).then(|| {
            let offer = |(command, name)| Hint::bound(&KEYS, settings, &[command], name);
            let offers = [(Command::Hint, "Hint"), (Command::Odds, "Odds")].map(offer);
            let text = "Hints come a little at a time, and make the game practice.";
            Message::plain(Icon::Lightbulb, Role::Dim, "Stuck?", text)
                .offering(offers.into_iter().flatten())
        })
    }
}

fn tile(game: &Mines, cell: Cell) -> Tile {
    match game.look(cell) {
        _ if game.is_pressed(cell) || game.awaiting_layout() == Some(cell) => Tile::Pressed,
        Look::Open(number) => Tile::Number(number),
        Look::Flagged => Tile::Flag,
        Look::Questioned => Tile::Question,
        Look::Mine => Tile::Mine,
        Look::WrongFlag => Tile::WrongFlag,
        Look::Detonated => Tile::Detonated,
        _ => Tile::Covered,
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
        let is_withheld = self.coach.has_help() && !stage.may_show_help;
        let coach = (!stage.is_paused && !is_withheld).then_some(&self.coach);
        let is_hidden = stage.is_paused;
        let has_lesson = coach.and_then(Coach::lesson).is_some();
        let is_watched = stage.audience == Audience::Watcher;
        let picture = Picture {
            tile: Box::new(move |cell| match coach {
                _ if is_hidden => Tile::Covered,
                Some(coach) => coach.tile(cell, tile(game, cell)),
                None => tile(game, cell),
            }),
            annotation: match (stage.remark, coach) {
                (Some(remark), _) if !has_lesson && !self.coach.has_hint() => remark.annotation(),
                (_, Some(coach)) => coach.annotation(),
                _ => Annotation::default(),
            },
            shows_cursor: !is_hidden
                && (self.has_chosen_cell || has_lesson || !(is_watched || stage.result.is_some())),
            pointer: game.pointer().filter(|_| is_watched && !has_lesson),
            now: (!is_hidden && !has_lesson).then(|| stage.cx.now()),
        };
        let Stage { tracker, best, review, .. } = stage;
        Surroundings {
            board: &self.board,
            picture,
            message: self.message(game, &stage, coach),
            result: stage.result,
            panel: Box::new(move || match tracker {
                Some(tracker) => panels::in_play(game, tracker.opened, best),
                None => panels::in_review(game, review),
            }),
            needs_side: false,
        }
        .view()
        .boxed()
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
        self.look_at(event, game, cx);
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
        if let Some(cell) = subject.filter(|_| self.remarked != subject) {
            self.has_chosen_cell = false;
            self.board.reveal(cell);
        }
        self.remarked = subject;
        self.keep_up(game, cx);
    }
}
