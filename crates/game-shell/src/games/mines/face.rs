//! Minesweeper's face: its parts, joined to the screens.

use game_core::mines::{self, Action, Config, Mines};
use game_core::replay::Replay;
use game_core::{Game, Millis, Outcome};

use super::coach::{self, Coach, Remark};
use super::keys::{self, Command, KEYS};
use super::play::{Board, Demo, Generation, Mouse, Overlay, layout};
use super::{launch, records, settings};
use crate::app::{
    Audience, Caption, Coaching, Context, Drawing, GameView, Pace, Playing, Reporting, SeekMark,
    Stage,
};
use crate::library::{Figure, Launch, LiveGame, Quantity, Summary};
use crate::scene::{Extent, Role, Sound};
use crate::settings::{KeyGroup, Settings};
use crate::ui::{Element, Event, Hint, WidgetExt};

pub(super) struct MinesFace {
    board: Board,
    mouse: Mouse,
    coach: Coach,
    generation: Generation,
    demo: Demo,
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
            Command::Hint | Command::Odds
                if game.state().config().ranked && !game.is_practice() =>
            {
                cx.notify("A ranked game has no coach; review it afterwards.");
            }
            _ => self.consult(command, game.state(), cx),
        }
    }

    fn consult(&mut self, command: Command, game: &Mines, cx: &mut Context) {
        match command {
            Command::Odds => self.coach.toggle_odds(),
            Command::Hint => self.coach.ask_hint(game, self.board.cursor(), cx),
            _ => {}
        }
    }

    fn caption(
        &self,
        game: &Mines,
        stage: &Stage<Remark, ()>,
        coach: Option<&Coach>,
    ) -> Option<Caption> {
        let is_new = stage.audience == Audience::Player && game.turns() == 0;
        let how_to = "Left click opens, right click flags, both together chord.";
        stage
            .remark
            .map(Remark::caption)
            .or_else(|| self.generation.caption(stage.cx.settings()))
            .or_else(|| coach?.caption())
            .or_else(|| {
                (is_new && stage.cx.capabilities.pointer).then(|| Caption::new(how_to, Role::Dim))
            })
    }
}

fn command(event: Event, settings: &Settings) -> Option<Command> {
    KEYS.command(settings, event.pressed()?)
}

impl GameView for MinesFace {
    type Game = Mines;
    type Remark = Remark;

    const TITLE: &'static str = "Mines";

    fn new(game: &Mines) -> Self {
        Self {
            board: Board::new(game),
            mouse: Mouse::default(),
            coach: Coach::default(),
            generation: Generation::default(),
            demo: Demo::default(),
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
        self.board.navigate(event, cx.settings());
        match command(event, cx.settings()) {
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
        if let Some(advised) = self.coach.update(game.state(), cx) {
            self.board.reveal(advised);
        }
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

    fn view<'a>(&'a self, game: &'a Mines, stage: Stage<'a, Remark, ()>) -> Element<'a> {
        let is_withheld = self.coach.has_help() && !stage.may_show_help;
        let coach =
            (!stage.is_paused && !is_withheld && game.outcome().is_none()).then_some(&self.coach);
        let overlay = Overlay {
            is_hidden: stage.is_paused,
            shows_cursor: stage.audience == Audience::Player && stage.result.is_none(),
            shows_pointer: stage.audience == Audience::Watcher,
            coach,
            remark: stage.remark,
            now: stage.cx.now(),
        };
        let caption = self.caption(game, &stage, coach);
        layout::view(&self.board, game, overlay, stage.audience, stage.result, caption).boxed()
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
        self.board.navigate(event, cx.settings());
        if let Some(command) = command(event, cx.settings()) {
            self.consult(command, game, cx);
        }
        self.coach.update(game, cx);
    }

    fn follow(&mut self, game: &Mines, remark: Option<&Remark>, cx: &mut Context) {
        self.board.follow(game, remark.map(|remark| remark.better().unwrap_or(remark.played())));
        self.coach.update(game, cx);
    }
}

impl Reporting for MinesFace {
    fn headline(game: &Mines) -> &'static str {
        if game.outcome() == Some(Outcome::Won) { "Cleared!" } else { "Mine hit" }
    }

    fn hero(game: &Mines) -> Quantity {
        Quantity::Time(game.timer())
    }

    fn pace(_: &Mines, (): &(), _: Option<&Summary>) -> Option<Pace> {
        None
    }

    fn figures(game: &Mines, (): &()) -> Vec<Figure> {
        records::figures(game)
    }
}

impl Coaching for MinesFace {
    const JUDGES_LOSSES: bool = true;

    fn review(replay: &Replay<Mines>, should_stop: &dyn Fn() -> bool) -> Vec<Remark> {
        coach::review(replay, should_stop)
    }

    fn verdict(replay: &Replay<Mines>, should_stop: &dyn Fn() -> bool) -> Option<Remark> {
        coach::verdict(replay, should_stop)
    }

    fn mark(remark: &Remark) -> SeekMark {
        remark.mark()
    }
}
