//! An exercise of Minesweeper in play.

use game_core::mines::training::{Attempt, Goal, Standing};
use game_core::mines::{self, Action, Cell, Mines};
use game_core::replay::Storable;

use super::help::Help;
use super::making::{Assignment, Correct, Correction, Finding};
use super::view::Shown;
use crate::app::{Answer, Context, Drill, Frame, Guide};
use crate::games::mines::coach::{Coach, Sight};
use crate::games::mines::keys::{self, Command, KEYS};
use crate::games::mines::play::chord_by_tap;
use crate::games::mines::play::{Board, Mouse};
use crate::host::Task;
use crate::input::Button;
use crate::scene::Sound;
use crate::settings::Settings;
use crate::ui::{Element, Event, Hint};

pub(super) struct MinesDrill {
    attempt: Attempt,
    words: Option<String>,
    board: Board,
    mouse: Mouse,
    coach: Coach,
    /// `None` if no help may be had at all.
    help: Option<Help>,
    was_helped: bool,
    correcting: Task<Correction>,
    correction: Option<Correction>,
    /// The proof that has been asked for, or is on show, is that of the correction.
    is_correcting: bool,
}

impl MinesDrill {
    pub(super) fn new(Assignment { exercise, help, words }: Assignment, cx: &Context) -> Self {
        let area = if exercise.is_confined() { exercise.area() } else { Vec::new() };
        let mut drill = Self {
            board: Board::new(
                exercise.situation().position.size(),
                area.get(area.len() / 2).copied(),
            ),
            attempt: Attempt::new(exercise),
            words,
            mouse: Mouse::default(),
            coach: Coach::default(),
            help,
            was_helped: false,
            correcting: Task::default(),
            correction: None,
            is_correcting: false,
        };
        drill.show_odds_if_due(cx);
        drill
    }

    fn sight(&self) -> Sight {
        let situation = self.attempt.situation();
        Sight::new(situation.position.clone(), situation.flags.clone())
    }

    fn goal(&self) -> Goal {
        self.attempt.exercise().goal()
    }

    fn is_under_way(&self) -> bool {
        self.attempt.standing() == Standing::UnderWay
    }

    /// A cell of the answer that has not been found.
    fn unfound(&self) -> Option<Cell> {
        let exercise = self.attempt.exercise();
        let is_found = |cell: &Cell| match self.goal() {
            Goal::Flag => self.attempt.situation().flags.contains(cell),
            _ => self.attempt.opened().contains(cell),
        };
        match self.goal() {
            Goal::Open => exercise.safe().iter().copied().find(|cell| !is_found(cell)),
            Goal::Flag => exercise.mines().iter().copied().find(|cell| !is_found(cell)),
            _ => None,
        }
    }

    fn show_odds_if_due(&mut self, cx: &Context) {
        if self.goal() == Goal::Guess && self.help >= Some(Help::Numbers) {
            self.coach.show_odds(Some(self.sight()), cx);
        }
    }

    fn give_help(&mut self, cx: &mut Context) {
        let Some(help) = self.help else {
            cx.notify("The daily board has no hints.");
            return;
        };
        self.was_helped = true;
        match self.goal() {
            Goal::Clear => {
                let sight = self.sight();
                self.coach.ask_hint(|| sight, self.board.cursor(), cx);
            }
            Goal::Guess => self.help = Some(help.more().max(Help::Numbers)),
            _ => self.help = Some(help.more()),
        }
        self.show_odds_if_due(cx);
    }

    /// Explains the cell under the cursor once the exercise is over, and until then the answer.
    fn ask_why(&mut self, cx: &mut Context) {
        if self.is_under_way() && self.help.is_none() {
            cx.notify("The daily board has no hints.");
            return;
        }
        let (sight, cursor) = (self.sight(), self.board.cursor());
        let is_cursor_meant = !self.is_under_way() && sight.position.number(cursor).is_none();
        let exercise = self.attempt.exercise();
        let answer = self.unfound().or(exercise.safe().first().copied()).or(exercise.best_guess());
        let cell = match answer {
            Some(answer) if !is_cursor_meant && self.goal() != Goal::Clear => answer,
            _ => cursor,
        };
        // A finger cannot move the cursor without opening a cell.
        if self.is_under_way() && cx.viewport.is_handheld() && sight.position.number(cell).is_some()
        {
            cx.notify("Take a hint until it names a cell, and then ask why.");
            return;
        }
        self.was_helped |= self.is_under_way();
        self.is_correcting = false;
        self.coach.ask_why(sight, cell, cx);
    }

    fn act(&mut self, action: &Action, cx: &mut Context) {
        if !self.is_under_way() {
            return;
        }
        let mut events = Vec::new();
        let (left, flags) = (self.attempt.left(), self.attempt.situation().flags.len());
        self.attempt.apply(action, &mut |event| events.push(event));
        let is_of_the_kind = match self.goal() {
            Goal::Open => events.iter().any(|event| matches!(event, mines::Event::Opened { .. })),
            Goal::Flag => self.attempt.situation().flags.len() > flags,
            _ => false,
        };
        if is_of_the_kind && self.is_under_way() && self.attempt.left() == left {
            cx.notify("True, but not what you overlooked. A harder one is left.");
        }
        for event in &events {
            match event {
                mines::Event::Opened { .. } => cx.sound(Sound::Open),
                mines::Event::Marked(_) => cx.sound(Sound::Flag),
                _ => continue,
            }
            self.board.observe(event, cx.now());
        }
        if (!events.is_empty() && self.goal() != Goal::Guess) || !self.is_under_way() {
            self.coach.hide_odds();
            self.coach.board_changed(|| None, cx);
        }
        if let Standing::WronglyOpened(cell)
        | Standing::WronglyFlagged(cell)
        | Standing::Guessed(cell) = self.attempt.standing()
        {
            let (exercise, situation) = (self.attempt.exercise(), self.attempt.situation());
            let (exercise, situation) = (exercise.clone(), situation.clone());
            self.correcting =
                cx.spawn(Correct { exercise, situation, cell, unfound: self.unfound() });
        }
    }

    fn take_correction(&mut self, correction: Correction, cx: &mut Context) {
        self.correction = Some(correction);
        self.is_correcting = true;
        match correction.finding {
            Finding::FairGuess => self.coach.show_odds(Some(self.sight()), cx),
            Finding::PoorGuess(comparison) => {
                self.coach.ask_why_better(self.sight(), comparison, cx);
            }
            Finding::Missed(cell) => self.coach.ask_why(self.sight(), cell, cx),
        }
    }
}

impl Drill for MinesDrill {
    fn handle(&mut self, event: Event, cx: &mut Context) -> bool {
        if self.coach.steer_lesson(event, cx.settings()) {
            return true;
        }
        let position = &self.attempt.situation().position;
        let is_number =
            |at| self.board.spot(at).is_some_and(|it| position.number(it.cell()).is_some());
        let event = chord_by_tap(event, is_number, cx);
        self.board.navigate(event, |_| false, cx);
        let (cursor, command) = (self.board.cursor(), keys::command(event, cx.settings()));
        let is_number = self.attempt.situation().position.number(cursor).is_some();
        let wants_flag =
            command == Some(Command::Flag) || matches!(event, Event::Press(Button::Right, _));
        if wants_flag && !is_number && !self.attempt.exercise().allows_flags() {
            cx.notify("No flags here: keep the mines in mind.");
        }
        match command {
            Some(Command::Open) if is_number => self.act(&Action::Chord(cursor), cx),
            Some(Command::Open) => self.act(&Action::Open(cursor), cx),
            Some(Command::Flag) => self.act(&Action::Flag(cursor), cx),
            Some(Command::Hint) if self.is_under_way() => self.give_help(cx),
            Some(Command::Why) => self.ask_why(cx),
            _ => {
                if let Some(action) = self.mouse.any_action(event, &self.board) {
                    self.act(&action, cx);
                }
                return false;
            }
        }
        true
    }

    fn update(&mut self, cx: &mut Context) {
        if let Some(correction) = self.correcting.take() {
            self.take_correction(correction, cx);
        }
        let had_lesson = self.coach.lesson().is_some();
        self.board.turn_to(self.coach.update());
        let is_proof = self.correction.is_some_and(|it| matches!(it.finding, Finding::Missed(_)));
        if self.is_correcting && is_proof && !had_lesson {
            self.coach.turn_to_conclusion();
        }
    }

    fn let_go(&mut self) {
        self.mouse = Mouse::default();
        self.attempt.apply(&Action::LetGo, &mut |_| ());
    }

    fn answer(&self) -> Option<Answer> {
        let is_right = match self.attempt.standing() {
            Standing::Right => true,
            Standing::Wasteful => false,
            _ => matches!(self.correction?.finding, Finding::FairGuess),
        };
        Some(Answer { is_right, was_helped: self.was_helped })
    }

    fn view<'a>(&'a self, frame: Frame<'a>, cx: &'a Context) -> Element<'a> {
        let shown = Shown {
            attempt: &self.attempt,
            board: &self.board,
            coach: &self.coach,
            words: self.words.as_deref(),
            help: self.help,
            correction: self.correction,
            is_correcting: self.is_correcting,
        };
        shown.view(frame, cx)
    }

    fn hints(&self, settings: &Settings) -> Vec<Hint> {
        if let Some(hints) = self.coach.lesson_hints(settings) {
            return hints.into_iter().take(1).collect();
        }
        let mut commands = vec![(Command::Why, "why")];
        if self.is_under_way() {
            commands = vec![(Command::Open, "open")];
            commands
                .extend(self.attempt.exercise().allows_flags().then_some((Command::Flag, "flag")));
            commands.extend(self.help.map(|help| match help {
                Help::Answer => (Command::Why, "why"),
                _ => (Command::Hint, "hint"),
            }));
        }
        let hint = |(command, action)| Hint::bound(&KEYS, settings, &[command], action);
        let moving = self.is_under_way().then(|| Hint::named("← ↑ ↓ →", "move"));
        moving.into_iter().chain(commands.into_iter().filter_map(hint)).collect()
    }

    fn guide(&self) -> Guide {
        let keys = KEYS.group_of(|command| command != Command::Odds);
        Guide::new().keys(keys).keys(keys::LESSON_KEYS.group()).terms_of(Mines::NAME)
    }
}
