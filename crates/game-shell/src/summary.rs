//! What the records keep of a game.

use std::fmt;

use game_core::Millis;
use serde::{Deserialize, Serialize};

/// A replay in brief. It is worked out by playing the replay, so it can always be made again.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Summary {
    /// `mines` or `blocks`.
    pub(crate) game: String,
    /// The whole configuration in words. Games compete only with those that have the same.
    pub(crate) setup: String,
    pub(crate) result: GameResult,
    pub(crate) time: Millis,
    /// Milliseconds since 1970.
    pub(crate) started: u64,
    pub(crate) practice: bool,
    /// False for a bot's game and for another program's.
    pub(crate) own: bool,
    pub(crate) report: Report,
}

/// The part of a summary that only the game can tell.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Report {
    /// A way of playing that has bests of its own, such as "no flags"; mostly empty.
    pub(crate) manner: String,
    /// What it is ranked by, if it got far enough to be.
    pub(crate) merit: Option<Merit>,
    /// Whether its setup can be lost and won, so that a win rate means something.
    pub(crate) has_stakes: bool,
    /// In the order of the game's figure names.
    pub(crate) figures: Vec<u64>,
    /// The timer at each step towards the goal, for racing against it.
    pub(crate) splits: Vec<Millis>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum GameResult {
    Won,
    Lost,
    Unfinished,
    Abandoned,
}

impl GameResult {
    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::Won => "won",
            Self::Lost => "lost",
            Self::Unfinished => "unfinished",
            Self::Abandoned => "abandoned",
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Merit {
    Time(Millis),
    Score(u64),
}

impl Merit {
    /// Larger is better.
    pub(crate) fn rank(self) -> i128 {
        match self {
            Self::Time(time) => -i128::from(time),
            Self::Score(score) => score.into(),
        }
    }
}

impl fmt::Display for Merit {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&match *self {
            Self::Time(time) => crate::format::exact_time(time),
            Self::Score(score) => crate::format::grouped(score),
        })
    }
}

impl Summary {
    /// Whether it counts towards bests, win rates and streaks.
    pub(crate) fn counts(&self) -> bool {
        self.own && !self.practice && self.result != GameResult::Unfinished
    }

    /// The merit, if it may be a best.
    pub(crate) fn ranked_merit(&self) -> Option<Merit> {
        self.report.merit.filter(|_| self.counts())
    }
}

/// A stored game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    /// Its file's name.
    pub(crate) name: String,
    pub(crate) shelf: Shelf,
    pub(crate) summary: Summary,
}

/// The folder that a stored game is in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Shelf {
    Ended,
    Unfinished,
}
