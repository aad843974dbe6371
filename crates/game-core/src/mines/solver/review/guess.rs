//! A guess, and what is found of it.

use super::super::analysis::Odds;
use crate::mines::{Cell, Mines};
use crate::replay::{Moment, Replay};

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
    /// Its chance to win, beside that of the best move.
    pub worth: Worth,
    /// A cell that was better, if one is known.
    pub better: Option<Cell>,
    /// The number that was chorded, if a chord opened it.
    pub chord: Option<Cell>,
    /// Whether some cell was provably safe. A fair guess was then one that was due sooner or later.
    pub had_safe_cell: bool,
    pub(super) wrong_flags: [Option<Cell>; 8],
    /// The index of the action that opened it, which in a fair game comes after the click.
    pub(super) opened_at: usize,
}

/// Whether a guess had to be made.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum GuessKind {
    /// There was no need to guess, and guessing cost some of the chance to win.
    #[non_exhaustive]
    Needless {
        /// A cell that was provably safe.
        safe: Cell,
    },
    /// A guess was needed, but this one had under 85% of the best one's chance to win.
    #[non_exhaustive]
    Poor {
        /// The best guess, which is most often the safest.
        safest: Cell,
        /// Its odds.
        odds: Odds,
    },
    /// A guess was needed, now or later, and this was a fair one.
    Forced,
    /// The budget was not enough to tell. The cell may even have been provably safe.
    Unsettled,
}

/// A move's chance to win with best play from there, beside that of the best move.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Worth {
    /// Every layout was searched. Both chances are from 0 to 1, and include the risk of the move itself.
    Exact {
        /// After this move.
        win_chance: f64,
        /// After the best move.
        best_win_chance: f64,
    },
    /// The chances are not known, but the one is exactly this share of the other: 1 for a 50/50 that
    /// nothing can resolve, say, and 0 for a certain mine.
    Share(f64),
    /// The one is estimated to be this share of the other.
    Estimate(f64),
    /// The budget was not enough to tell.
    Unknown,
}

impl Worth {
    /// The share of the best move's chance that the move kept, from 0 to 1.
    pub fn share(self) -> Option<f64> {
        match self {
            Self::Exact { win_chance, best_win_chance } => Some(win_chance / best_win_chance),
            Self::Share(share) | Self::Estimate(share) => Some(share),
            Self::Unknown => None,
        }
    }

    /// Whether [`Worth::share`] is exact.
    pub fn is_exact(self) -> bool {
        matches!(self, Self::Exact { .. } | Self::Share(_))
    }

    /// Whether the move is proved to be as good as any.
    pub fn is_best(self) -> bool {
        self.is_exact() && self.share() >= Some(1.0)
    }
}

impl Guess {
    /// Whether it was a certain mine, trusted a wrong flag, or was needless or poor.
    pub fn is_mistake(&self) -> bool {
        self.odds == Odds::Mine
            || self.wrong_flags().next().is_some()
            || matches!(self.kind, GuessKind::Needless { .. } | GuessKind::Poor { .. })
    }

    /// For a chord, the wrong flags that it trusted, row by row.
    pub fn wrong_flags(&self) -> impl Iterator<Item = Cell> + use<> {
        self.wrong_flags.into_iter().flatten()
    }

    /// The game on which it was judged, from the `replay` that it was found in.
    pub fn game_before(&self, replay: &Replay<Mines>) -> Mines {
        replay.until(Moment { moves: self.opened_at, ..self.before }).play_out()
    }
}
