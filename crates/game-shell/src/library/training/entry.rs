//! One line of a training file. These types are that format: see docs/file-formats.md before changing one.

use serde::{Deserialize, Serialize};
use serde_json::Value;

use super::day::Day;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Entry {
    /// Milliseconds since 1970, but later than every entry before it, even if the clock was set back.
    pub(crate) at: u64,
    /// The player's own date.
    pub(crate) day: Day,
    #[serde(flatten)]
    pub(crate) fact: Fact,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub(crate) enum Fact {
    /// A course's lesson was played to its end.
    Lesson {
        course: String,
    },
    /// The first try at an exercise of a course.
    Answer {
        course: String,
        /// From 0.
        tier: usize,
        right: bool,
        /// More help was taken than the tier gives.
        helped: bool,
        ms: u32,
    },
    /// A mistake was found in a game.
    Card {
        card: String,
        game: String,
        /// When that game began.
        played: u64,
        /// The one that teaches what was missed.
        course: String,
        /// In the game's own form.
        mistake: Value,
    },
    /// The first try at a card that was due.
    Review {
        card: String,
        right: bool,
        ms: u32,
    },
    /// A daily puzzle was shown for the first time.
    DailyBegun {
        game: String,
        puzzle: Day,
    },
    /// That first try ended.
    DailyEnded {
        game: String,
        puzzle: Day,
        right: bool,
        ms: u32,
    },
    OpenerAdded {
        name: String,
        fumen: String,
    },
    OpenerRemoved {
        fumen: String,
    },
}
