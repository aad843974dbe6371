//! What is chosen before a game of Minesweeper.

use super::{FirstClick, Layout, Level, Spec};

/// Where the mines come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Source {
    /// Laid uniformly from the seed at the first opening.
    Random(FirstClick),
    /// Laid so that logic alone clears the board. The first opening waits for [`Action::Lay`](super::Action::Lay).
    NoGuess,
    /// Supplied by [`Action::Lay`](super::Action::Lay), with no care for the first click.
    Fixed,
}

/// The board and the rules of one game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Config {
    /// The size and the number of mines.
    pub spec: Spec,
    /// Where the mines come from.
    pub source: Source,
    /// What the game does for the player.
    pub assists: Assists,
    /// Whether a second right click leaves a question mark.
    pub question_marks: bool,
    /// Whether it is played as in a tournament, which allows no pause.
    pub ranked: bool,
    /// The version of the rules that the game began under, and so goes on under.
    #[cfg_attr(feature = "serde", serde(deserialize_with = "known_rules_version"))]
    pub(super) rules_version: u32,
}

/// Short cuts that tournaments do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Assists {
    /// A left click on a number chords.
    pub click_chords: bool,
    /// A chord on a number whose covered neighbours must all be mines flags them.
    pub chord_flags: bool,
}

impl Assists {
    /// Every assist.
    pub const ALL: Self = Self { click_chords: true, chord_flags: true };
    /// Tournament rules.
    pub const NONE: Self = Self { click_chords: false, chord_flags: false };
}

impl Config {
    /// Raised when the same actions would give another game.
    pub(super) const NEWEST_RULES: u32 = 1;

    /// An everyday game: both assists, and the first click makes an opening.
    pub const fn new(spec: Spec) -> Self {
        Self {
            spec,
            source: Source::Random(FirstClick::Opening),
            assists: Assists::ALL,
            question_marks: false,
            ranked: false,
            rules_version: Self::NEWEST_RULES,
        }
    }

    /// A tournament game: no assists, only the first cell is sure to be safe, and beginner is 8x8.
    pub fn ranked(level: Level) -> Self {
        Self::ranked_on(if level == Level::Beginner { Level::OldBeginner } else { level }.spec())
    }

    /// A game under tournament rules on any board.
    pub const fn ranked_on(spec: Spec) -> Self {
        Self {
            source: Source::Random(FirstClick::Safe),
            assists: Assists::NONE,
            ranked: true,
            ..Self::new(spec)
        }
    }

    /// An everyday game on `layout`, which is still to be laid.
    pub fn fixed(layout: &Layout) -> Self {
        Self { source: Source::Fixed, ..Self::new(layout.spec()) }
    }

    /// The rules version that its replay states. A config that was read from a file keeps the file's.
    pub const fn rules_version(&self) -> u32 {
        self.rules_version
    }

    /// The same choices for a new game, such as a restart of one that an older release began.
    #[must_use]
    pub const fn with_newest_rules(self) -> Self {
        Self { rules_version: Self::NEWEST_RULES, ..self }
    }
}

#[cfg(feature = "serde")]
fn known_rules_version<'de, D: serde::Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    match serde::Deserialize::deserialize(from)? {
        version @ 1..=Config::NEWEST_RULES => Ok(version),
        _ => Err(serde::de::Error::custom("the rules version is unknown")),
    }
}
