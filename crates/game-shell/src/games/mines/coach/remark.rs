//! What the review says about a guess or a loss.

use std::fmt;

use game_core::mines::solver::{self, Budget, Guess, GuessKind, Review, Verdict};
use game_core::mines::{Cell, Mines};
use game_core::replay::Replay;
use serde::{Deserialize, Serialize};

use crate::app::{Caption, SeekMark};
use crate::scene::Role;

#[derive(Serialize, Deserialize)]
pub(crate) enum Remark {
    Guess(Guess),
    Loss(Verdict),
}

fn solve(replay: &Replay<Mines>, should_stop: &dyn Fn() -> bool) -> Review {
    solver::review(replay, &mut Budget::default().cancel_when(should_stop))
}

pub(in crate::games::mines) fn review(
    replay: &Replay<Mines>,
    should_stop: &dyn Fn() -> bool,
) -> Vec<Remark> {
    solve(replay, should_stop).guesses().iter().copied().map(Remark::Guess).collect()
}

pub(crate) fn verdict(replay: &Replay<Mines>, should_stop: &dyn Fn() -> bool) -> Option<Remark> {
    solve(replay, should_stop).verdict().map(Remark::Loss)
}

impl Remark {
    fn guess(&self) -> &Guess {
        match self {
            Self::Guess(guess) => guess,
            Self::Loss(verdict) => verdict.guess(),
        }
    }

    pub(crate) fn played(&self) -> Cell {
        self.guess().cell
    }

    pub(crate) fn better(&self) -> Option<Cell> {
        match self.guess().kind {
            GuessKind::Needless { safe: better, .. } | GuessKind::Poor { safest: better, .. } => {
                Some(better)
            }
            _ => None,
        }
    }

    pub(crate) fn mark(&self) -> SeekMark {
        let (role, sign) = match self.guess().kind {
            GuessKind::Needless { .. } => (Role::Bad, '!'),
            GuessKind::Poor { .. } => (Role::Warning, '?'),
            GuessKind::Forced => (Role::Good, '~'),
            _ => (Role::Dim, '.'),
        };
        SeekMark { moment: self.guess().before, role, sign }
    }

    pub(crate) fn caption(&self) -> Caption {
        let role = match self {
            Self::Guess(_) => self.mark().role,
            Self::Loss(verdict) if verdict.is_mistake() => Role::Bad,
            Self::Loss(_) => Role::Warning,
        };
        Caption::new(self.to_string(), role)
    }
}

impl fmt::Display for Remark {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let &Guess { cell, odds, kind, .. } = match self {
            Self::Guess(guess) => guess,
            Self::Loss(verdict) => return verdict.fmt(f),
        };
        match kind {
            GuessKind::Needless { safe, .. } => {
                write!(f, "Needless guess: {cell} risked {odds}, while {safe} was provably safe.")
            }
            GuessKind::Poor { safest, odds: least, .. } => {
                write!(f, "Poor guess: {cell} risked {odds}, while {safest} risked only {least}.")
            }
            GuessKind::Forced => {
                write!(f, "Forced guess: nothing was safe, and {cell} risked {odds}.")
            }
            _ => write!(f, "The board was too tangled to tell whether {cell} was a guess."),
        }
    }
}
