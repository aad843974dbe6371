//! Every guess of a game, judged by what the player could see.

use alloc::vec::Vec;
use core::fmt;

use super::analysis::{Analysis, Odds};
use super::budget::Budget;
use super::field::{Field, State};
use super::guess;
use crate::Game;
use crate::mines::{Cell, Event, Mines};
use crate::replay::{Moment, Replay};

/// A guess is poor if its risk is this much above the safest cell's, for no good reason.
const POOR_BY: f64 = 0.1;
/// Judging one guess may take this much, which keeps a review quick.
const STEPS_PER_GUESS: u64 = 5_000_000;
const STEPS_TO_DEFEND: u64 = 200_000;

/// The opening of a cell that was not provably safe.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Guess {
    /// The moment just before it: its time, and the index of its action. A retry starts here.
    pub before: Moment,
    /// The cell that was opened, by itself or in a chord.
    pub cell: Cell,
    /// Its odds at the time.
    pub odds: Odds,
    /// Whether there was a better move.
    pub kind: GuessKind,
    /// Whether it was a mine.
    pub fatal: bool,
}

/// Whether a guess had to be made.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum GuessKind {
    /// There was no need to guess.
    #[non_exhaustive]
    Needless {
        /// The nearest cell that was provably safe.
        safe: Cell,
    },
    /// A guess was needed, but this one was much worse than another.
    #[non_exhaustive]
    Poor {
        /// The safest cell.
        safest: Cell,
        /// Its odds.
        odds: Odds,
    },
    /// A guess was needed, and this was a fair one.
    Forced,
    /// The budget was not enough to tell. The cell may even have been provably safe.
    Unsettled,
}

/// The guesses of one game. Made by [`review`].
#[derive(Clone, Debug, Default, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Review {
    guesses: Vec<Guess>,
}

/// Why a game was lost. It prints as one line.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Verdict(Guess);

/// Finds and judges every guess in `replay`. The first click counts only if it hit a mine.
///
/// ```
/// use game_core::Recorder;
/// use game_core::mines::solver::{Budget, review};
/// use game_core::mines::{Action, Cell, Config, Layout, Mines};
///
/// let layout: Layout = "*..".parse()?;
/// let mut recorder = Recorder::<Mines>::new(Config::fixed(&layout), 0);
/// recorder.play(0, Action::Lay(layout));
/// recorder.play(100, Action::Open(Cell::new(1, 0)));
/// recorder.play(900, Action::Open(Cell::new(0, 0)));
///
/// let verdict = review(recorder.replay(), &mut Budget::default()).verdict().ok_or("not lost")?;
/// assert_eq!(verdict.to_string(), "Bad luck: you had to guess, and the risk at 1,1 was 50%.");
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn review(replay: &Replay<Mines>, budget: &mut Budget) -> Review {
    let mut game = Mines::new(replay.config(), replay.seed());
    let mut view = Analysis::unsettled(Field::new(replay.config().spec));
    let mut guesses = Vec::new();
    let mut chosen = Vec::new();
    let mut opened = Vec::new();
    for (moves, made) in replay.moves().iter().enumerate() {
        let is_first = !game.has_started();
        game.apply(&made.action, &mut |event| match event {
            Event::Opened { cell, spread } => {
                chosen.push((cell, false));
                opened.extend(spread);
            }
            Event::Detonated(cell) => chosen.push((cell, true)),
            Event::Marked(_) => {}
        });
        // The cells of a chord are all chosen before any of them is seen.
        for (cell, fatal) in chosen.drain(..).filter(|&(_, fatal)| fatal || !is_first) {
            // The verdict matters most, so earlier guesses may not use up its steps.
            let steps = if fatal || budget.has(2 * STEPS_PER_GUESS) { STEPS_PER_GUESS } else { 0 };
            if let Some((odds, kind)) = budget.lend(steps, |budget| judge(&mut view, cell, budget))
            {
                guesses.push(Guess {
                    before: Moment { time: made.at, moves },
                    cell,
                    odds,
                    kind,
                    fatal,
                });
            }
        }
        for cell in opened.drain(..) {
            view.field.open(view.field.id(cell), game.number(cell).unwrap_or(0));
        }
    }
    Review { guesses }
}

/// `None` if `cell` is provably safe.
fn judge(view: &mut Analysis, cell: Cell, budget: &mut Budget) -> Option<(Odds, GuessKind)> {
    let id = view.field.id(cell);
    // The numbers come from a real game, so no step here finds them impossible.
    view.field.apply_patterns().ok()?;
    if view.field.state(id) == State::Safe {
        return None;
    }
    view.settle(budget).ok()?;
    let odds = view.odds(cell).filter(|&odds| odds != Odds::Safe)?;
    if matches!(odds, Odds::Estimate(_)) || budget.spend(view.field.squares.len()).is_err() {
        return Some((odds, GuessKind::Unsettled));
    }
    let distance = |other: &Cell| other.x.abs_diff(cell.x).max(other.y.abs_diff(cell.y));
    if let Some(safe) = view.safe().min_by_key(distance) {
        return Some((odds, GuessKind::Needless { safe }));
    }
    if !view.is_exact() {
        return Some((odds, GuessKind::Unsettled));
    }
    let safest = view.safest()?;
    let least = view.odds(safest)?;
    let is_poor = odds == Odds::Mine
        || odds.risk() > least.risk() + POOR_BY
            && !budget
                .lend(STEPS_TO_DEFEND, |budget| guess::is_sound(view.field.clone(), id, budget));
    Some((odds, if is_poor { GuessKind::Poor { safest, odds: least } } else { GuessKind::Forced }))
}

impl Review {
    /// Every guess, in order.
    pub fn guesses(&self) -> &[Guess] {
        &self.guesses
    }

    /// Why the game was lost, if it was.
    pub fn verdict(&self) -> Option<Verdict> {
        // A chord can set off several mines, and the least excusable one decides.
        let fatal = self.guesses.iter().filter(|guess| guess.fatal);
        fatal.max_by(|a, b| a.odds.risk().total_cmp(&b.odds.risk())).copied().map(Verdict)
    }
}

impl Verdict {
    /// The guess that lost the game.
    pub fn guess(&self) -> &Guess {
        &self.0
    }

    /// Whether logic would have avoided it: the cell was provably a mine, or another provably safe.
    pub fn is_mistake(&self) -> bool {
        self.0.odds == Odds::Mine || matches!(self.0.kind, GuessKind::Needless { .. })
    }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Guess { cell, odds, kind, .. } = self.0;
        match kind {
            _ if odds == Odds::Mine => write!(f, "A mistake: {cell} was provably a mine."),
            GuessKind::Needless { safe } => {
                write!(
                    f,
                    "A mistake: the risk at {cell} was {odds}, while {safe} was provably safe."
                )
            }
            GuessKind::Poor { safest, odds: least } => {
                write!(
                    f,
                    "A poor guess: the risk at {cell} was {odds}, but only {least} at {safest}."
                )
            }
            GuessKind::Forced => {
                write!(f, "Bad luck: you had to guess, and the risk at {cell} was {odds}.")
            }
            GuessKind::Unsettled => {
                write!(f, "Too tangled to judge: the risk at {cell} was {odds}.")
            }
        }
    }
}

/// Prints `needless`, `poor`, `forced` or `unsettled`.
impl fmt::Display for GuessKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Needless { .. } => "needless",
            Self::Poor { .. } => "poor",
            Self::Forced => "forced",
            Self::Unsettled => "unsettled",
        })
    }
}
