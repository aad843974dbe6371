//! Playing an exercise, with the mouse rules of a game.

use alloc::vec;
use alloc::vec::Vec;

use super::exercise::{Exercise, Goal};
use super::situation::Situation;
use crate::mines::mouse::{Gesture, Mouse};
use crate::mines::{Action, Cell, Event, Look, Mines, Spot};
use crate::{Game, Outcome};

/// How an attempt stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Standing {
    /// There is more to find.
    UnderWay,
    /// The goal is reached.
    Right,
    /// This cell was opened, and was not provably safe.
    WronglyOpened(Cell),
    /// This cell was flagged, and was not provably a mine.
    WronglyFlagged(Cell),
    /// This cell was chosen as the guess, which is for [`Exercise::weigh_guess`] to judge.
    Guessed(Cell),
    /// The cells are open, after more than [the fewest clicks](Exercise::fewest_clicks).
    Wasteful,
}

/// An exercise in play. It takes the actions of a game.
#[derive(Clone, Debug)]
pub struct Attempt {
    exercise: Exercise,
    /// The board before the last move, if that was wrong.
    situation: Situation,
    /// The game of a board that is to be cleared. The others never change their numbers.
    game: Option<Mines>,
    mouse: Mouse,
    opened: Vec<Cell>,
    clicks: usize,
    standing: Standing,
}

impl Attempt {
    /// An attempt with no move made.
    pub fn new(exercise: Exercise) -> Self {
        let situation = exercise.situation().clone();
        let recorder = exercise.layout.clone().and_then(|it| situation.position.play_on(it));
        Self {
            exercise,
            situation,
            game: recorder.map(|recorder| recorder.game().clone()),
            mouse: Mouse::default(),
            opened: Vec::new(),
            clicks: 0,
            standing: Standing::UnderWay,
        }
    }

    /// What is being played.
    pub fn exercise(&self) -> &Exercise {
        &self.exercise
    }

    /// The numbers and the flags now, or as they were before a wrong move.
    pub fn situation(&self) -> &Situation {
        &self.situation
    }

    /// The cells that were found safe, and that still show no number.
    pub fn opened(&self) -> &[Cell] {
        &self.opened
    }

    /// The clicks that have changed something, unless the board is one to be cleared.
    pub fn clicks(&self) -> usize {
        self.clicks
    }

    /// Whether a held button sinks `cell`, on a board that is to be cleared.
    pub fn is_pressed(&self, cell: Cell) -> bool {
        self.game.as_ref().is_some_and(|game| game.is_pressed(cell))
    }

    /// How it stands.
    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// How many cells are still to be opened or flagged.
    pub fn left(&self) -> usize {
        let exercise = &self.exercise;
        let counts = |cell: &&Cell| exercise.counted.as_ref().is_none_or(|it| it.contains(cell));
        match exercise.goal() {
            Goal::Open => {
                exercise.safe().len().saturating_sub(self.opened.iter().filter(counts).count())
            }
            Goal::Flag => {
                let is_new = |flag: &&Cell| !exercise.situation().flags.contains(flag);
                let planted = self.situation.flags.iter().filter(is_new).filter(counts);
                exercise.mines().len().saturating_sub(planted.count())
            }
            Goal::Guess => usize::from(self.standing == Standing::UnderWay),
            Goal::Clear => {
                let position = &self.situation.position;
                let covered = position.size().cells().filter(|&it| position.number(it).is_none());
                covered.count().saturating_sub(position.spec().mines() as usize)
            }
        }
    }

    /// Acts, unless the attempt is over.
    pub fn apply(&mut self, action: &Action, tell: &mut dyn FnMut(Event)) {
        if self.standing != Standing::UnderWay {
            return;
        }
        if self.game.is_some() {
            self.play_game(action, tell);
        } else if let Some((gesture, cell)) = self.gesture(action) {
            self.make(gesture, cell, tell);
        }
    }

    fn play_game(&mut self, action: &Action, tell: &mut dyn FnMut(Event)) {
        let Some(game) = &mut self.game else { return };
        game.apply(action, tell);
        if game.outcome() == Some(Outcome::Lost) {
            let fatal = game.size().cells().find(|&cell| game.look(cell) == Look::Detonated);
            self.standing = Standing::WronglyOpened(fatal.unwrap_or_default());
            return;
        }
        self.situation = Situation::of(game);
        if game.outcome().is_some() {
            self.standing = Standing::Right;
        }
    }

    fn gesture(&mut self, action: &Action) -> Option<(Gesture, Cell)> {
        let (gesture, cell) = match *action {
            Action::Press(button, spot) => {
                let cell = spot.map(Spot::cell);
                let can_mark = cell.is_some_and(|it| self.situation.position.number(it).is_none());
                (self.mouse.press(button, can_mark), cell)
            }
            Action::Release(button, spot) => (self.mouse.release(button), spot.map(Spot::cell)),
            Action::Open(cell) => (Some(Gesture::Open), Some(cell)),
            Action::Flag(cell) => (Some(Gesture::Flag), Some(cell)),
            Action::Chord(cell) => (Some(Gesture::Chord { takes_back_right: false }), Some(cell)),
            Action::ShiftPress(_) => {
                self.mouse.shift_press();
                return None;
            }
            Action::LetGo => {
                self.mouse = Mouse::default();
                return None;
            }
            _ => return None,
        };
        gesture.zip(cell.filter(|&cell| self.situation.position.size().contains(cell)))
    }

    fn make(&mut self, gesture: Gesture, cell: Cell, tell: &mut dyn FnMut(Event)) {
        let marks = |attempt: &Self| (attempt.opened.len(), attempt.situation.flags.len());
        let before = marks(self);
        match (gesture, self.situation.position.number(cell)) {
            (Gesture::Flag, None) => self.toggle_flag(cell, tell),
            (Gesture::Open, None) => self.open(cell, tell),
            (Gesture::Open | Gesture::Chord { .. }, Some(number)) => self.chord(cell, number, tell),
            _ => {}
        }
        self.clicks += usize::from(marks(self) != before);
        if self.standing == Standing::UnderWay && self.left() == 0 {
            let fewest = self.exercise.fewest_clicks().len();
            let is_wasteful = fewest > 0 && self.clicks > fewest;
            self.standing = if is_wasteful { Standing::Wasteful } else { Standing::Right };
        }
    }

    fn toggle_flag(&mut self, cell: Cell, tell: &mut dyn FnMut(Event)) {
        if !self.exercise.allows_flags || self.opened.contains(&cell) {
            return;
        }
        let flags = &mut self.situation.flags;
        if flags.contains(&cell) {
            flags.retain(|&flag| flag != cell);
        } else if self.exercise.all_mines.contains(&cell) || self.exercise.goal() == Goal::Guess {
            flags.push(cell);
        } else {
            self.standing = Standing::WronglyFlagged(cell);
            return;
        }
        tell(Event::Marked(cell));
    }

    fn open(&mut self, cell: Cell, tell: &mut dyn FnMut(Event)) {
        let can_open = self.situation.is_unmarked(cell) && !self.opened.contains(&cell);
        if !can_open || self.standing != Standing::UnderWay {
            return;
        }
        if self.exercise.all_safe.contains(&cell) {
            self.opened.push(cell);
            tell(Event::Opened { cell, spread: vec![cell] });
        } else if self.exercise.goal() == Goal::Guess {
            self.standing = Standing::Guessed(cell);
        } else {
            self.standing = Standing::WronglyOpened(cell);
        }
    }

    fn chord(&mut self, cell: Cell, number: u8, tell: &mut dyn FnMut(Event)) {
        let around = self.situation.position.size().neighbours(cell);
        let flagged = around.clone().filter(|near| self.situation.flags.contains(near));
        if flagged.count() == usize::from(number) {
            around.for_each(|near| self.open(near, tell));
        }
    }
}
