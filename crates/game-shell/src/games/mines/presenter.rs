//! From keys and clicks to actions, and from the game to the screen.

use game_core::mines::{self, Action, Cell, Config, Mines, Source};
use game_core::replay::Replay;
use game_core::{Game, Millis, Outcome};

use super::board::{self, Board};
use super::coach::Coach;
use super::demo::Demo;
use super::generation::Generation;
use super::report;
use super::settings::{self, Command, KEYS};
use crate::app::presenter::{Audience, Etiquette, Launch, Presenter, Remark, Stage};
use crate::app::table::Table;
use crate::app::ui::{Canvas, Hint};
use crate::app::{Context, Event};
use crate::input::Button;
use crate::scene::{Extent, Rect, Role, Sound};
use crate::settings::{KeyGroup, Settings};
use crate::summary::Report;

pub(crate) struct MinesPresenter {
    board: Board,
    coach: Coach,
    generation: Generation,
    demo: Option<Demo>,
    /// The buttons that the game has been told are down.
    held: Vec<mines::Button>,
}

/// The cell that a remark is about, and a better one if there was one.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Advice {
    pub(super) played: Cell,
    pub(super) better: Option<Cell>,
}

impl MinesPresenter {
    fn key(&mut self, command: Command, table: &mut Table<Self>) {
        let (cursor, game) = (self.board.cursor(), table.game());
        match command {
            Command::Open if self.generation.has_failed() => self.generation.accept_fewer(table),
            Command::Open if game.number(cursor).is_some() => table.play(Action::Chord(cursor)),
            Command::Open => table.play(Action::Open(cursor)),
            Command::Flag => table.play(Action::Flag(cursor)),
            Command::Hint | Command::Odds
                if game.config().ranked && !table.replay().notes().practice =>
            {
                table.cx.tell("A ranked game has no coach; review it afterwards.");
            }
            Command::Hint | Command::Odds => {
                let (game, cx) = table.game_and_context();
                self.consult(command, game, cx);
            }
            Command::Step(..) | Command::Leap(..) => {}
        }
    }

    fn consult(&mut self, command: Command, game: &Mines, cx: &mut Context) {
        match command {
            Command::Odds => self.coach.toggle_odds(),
            Command::Hint => self.coach.ask_hint(game, self.board.cursor(), cx),
            _ => {}
        }
    }

    /// Presses that begin off the board are none of the game's business.
    fn mouse(&mut self, event: Event, table: &mut Table<Self>) {
        let of_game = |button| match button {
            Button::Left => mines::Button::Left,
            Button::Right => mines::Button::Right,
            Button::Middle => mines::Button::Middle,
        };
        match event {
            Event::Pointer(point) => {
                let (spot, game) = (self.board.spot(point), table.game());
                if spot != game.pointer() && (game.has_started() || !self.held.is_empty()) {
                    table.play(Action::Point(spot));
                }
            }
            Event::Press(button, point)
                if self.board.spot(point).is_some() || !self.held.is_empty() =>
            {
                self.held.retain(|&held| held != of_game(button));
                self.held.push(of_game(button));
                table.play(Action::Press(of_game(button), self.board.spot(point)));
            }
            Event::ShiftPress(point) if self.board.spot(point).is_some() => {
                self.held.retain(|&held| held != mines::Button::Left);
                self.held.push(mines::Button::Left);
                table.play(Action::ShiftPress(self.board.spot(point)));
            }
            Event::Release(button, point) if self.held.contains(&of_game(button)) => {
                self.held.retain(|&held| held != of_game(button));
                table.play(Action::Release(of_game(button), self.board.spot(point)));
            }
            _ => {}
        }
    }
}

impl Presenter for MinesPresenter {
    type Game = Mines;
    type Advice = Advice;

    const TITLE: &'static str = "Mines";

    fn new(game: &Mines) -> Self {
        let (coach, generation) = Default::default();
        Self { board: Board::new(game), coach, generation, demo: None, held: Vec::new() }
    }

    fn setup(config: &Config) -> String {
        report::setup(config)
    }

    fn report(replay: &Replay<Mines>) -> (Mines, Report) {
        report::report(replay)
    }

    fn relaunch(replay: &Replay<Mines>, settings: &Settings) -> Launch<Mines> {
        let laid = replay.moves().iter().find_map(|made| {
            if let Action::Lay(layout) = &made.action { Some(layout) } else { None }
        });
        let fixed = laid.filter(|_| replay.config().source == Source::Fixed).cloned();
        super::launch_on(settings::with_preferences(*replay.config(), settings), fixed)
    }

    fn is_move(action: &Action, game: &Mines) -> bool {
        game.turns() > 0
            && !matches!(action, Action::Point(_) | Action::LetGo | Action::QuestionMarks(_))
    }

    fn let_go() -> Action {
        Action::LetGo
    }

    fn etiquette(config: &Config) -> Etiquette {
        Etiquette { can_pause: !config.ranked, restarts_at_once: false }
    }

    fn preferred_extent(config: &Config) -> Extent {
        board::preferred_extent(config.spec.size())
    }

    fn handle(&mut self, event: Event, table: &mut Table<Self>) {
        self.board.navigate(event, table.cx.settings());
        match event.pressed().and_then(|key| KEYS.command(table.cx.settings(), key)) {
            Some(command) => self.key(command, table),
            None => self.mouse(event, table),
        }
        self.update(table);
    }

    fn look_around(&mut self, event: Event, game: &Mines, cx: &mut Context) {
        self.board.navigate(event, cx.settings());
        if let Some(command) = event.pressed().and_then(|key| KEYS.command(cx.settings(), key)) {
            self.consult(command, game, cx);
        }
        self.coach.update(game, cx);
    }

    fn resume(&mut self, table: &mut Table<Self>) {
        self.held.clear();
        let wants_marks = table.cx.settings().is_on(&settings::QUESTION_MARKS);
        if table.is_demo() {
            self.demo.get_or_insert_default();
        } else if wants_marks != table.game().config().question_marks {
            table.play(Action::QuestionMarks(wants_marks));
        }
        self.update(table);
    }

    fn update(&mut self, table: &mut Table<Self>) {
        self.generation.update(table);
        if let Some(cell) =
            self.demo.as_mut().and_then(|demo| demo.update(self.board.cursor(), table))
        {
            self.board.put_cursor(cell);
        }
        let (game, cx) = table.game_and_context();
        if let Some(advised) = self.coach.update(game, cx) {
            self.board.reveal(advised);
        }
        if self.coach.has_helped() {
            table.mark_practice();
        }
    }

    fn follow(&mut self, game: &Mines, cx: &mut Context) {
        self.board.follow_pointer(game);
        self.coach.update(game, cx);
    }

    fn next_deadline(&self) -> Option<Millis> {
        self.demo.as_ref()?.next_deadline()
    }

    fn observe(&mut self, event: &mines::Event, now: u64) -> Option<Sound> {
        self.board.observe(event, now);
        match event {
            mines::Event::Opened { .. } => Some(Sound::Open),
            mines::Event::Marked(_) => Some(Sound::Flag),
            _ => None,
        }
    }

    fn draw(
        &mut self,
        game: &Mines,
        stage: &Stage<Self>,
        canvas: &mut Canvas,
        cx: &Context,
    ) -> Rect {
        let coach = (!stage.is_paused && game.outcome().is_none()).then_some(&self.coach);
        let remark = stage.remark.map(|remark| (remark.text.clone(), remark.role));
        let caption = remark
            .or_else(|| self.generation.caption(cx))
            .or_else(|| coach?.caption())
            .or_else(|| {
                let is_new = stage.audience == Audience::Player
                    && game.turns() == 0
                    && cx.capabilities.pointer;
                is_new.then(|| {
                    (
                        "Left click opens, right click flags, both together chord.".to_owned(),
                        Role::Dim,
                    )
                })
            });
        self.board.draw(game, stage, coach, caption, canvas, cx.now())
    }

    fn hints(&self, game: &Mines, audience: Audience, cx: &Context) -> Vec<Hint> {
        let hint = |command, action| Hint::bound(&KEYS, cx.settings(), &[command], action);
        let playing = audience == Audience::Player;
        let coached = !(playing && game.config().ranked);
        let hints = [
            hint(Command::Open, "open").filter(|_| playing),
            hint(Command::Flag, "flag").filter(|_| playing),
            hint(Command::Hint, "hint").filter(|_| playing && coached),
            hint(Command::Odds, "odds").filter(|_| coached),
        ];
        hints.into_iter().flatten().collect()
    }

    fn keys(_: &Config) -> KeyGroup {
        KEYS.group()
    }

    fn headline(&self, game: &Mines) -> String {
        if game.outcome() == Some(Outcome::Won) { "Cleared!" } else { "Mine hit" }.to_owned()
    }

    fn figures(_: &Replay<Mines>, game: &Mines) -> Vec<(String, String)> {
        report::figures(game)
    }

    fn review(replay: &Replay<Mines>, cancelled: &dyn Fn() -> bool) -> Vec<Remark<Self>> {
        report::remarks(replay, cancelled)
    }

    fn verdict(replay: &Replay<Mines>, cancelled: &dyn Fn() -> bool) -> Option<Remark<Self>> {
        report::verdict(replay, cancelled)
    }

    fn findings(replay: &Replay<Mines>) -> Vec<(&'static str, serde_json::Value)> {
        report::findings(replay)
    }
}
