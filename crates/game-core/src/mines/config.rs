//! What is chosen before a game of Minesweeper.

use core::ops::RangeInclusive;

use super::{FirstClick, Layout, Level, Spec};
use crate::duel::{Friend, Round};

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
    /// As [`Source::NoGuess`], and so that it takes logic of this grade.
    Graded(Grade),
    /// Laid from the seed with an opening, then moved so that luck plays no part. Every later opening
    /// waits for [`Action::MoveMines`](super::Action::MoveMines).
    Fair,
    /// Laid so that the 3BV is in [a range](Config::with_bbbv). The first opening waits for
    /// [`Action::Lay`](super::Action::Lay).
    Ranged,
}

impl Source {
    /// The oldest rules version that has this source.
    pub(super) const fn since(self) -> u32 {
        match self {
            Self::Random(_) | Self::NoGuess | Self::Fixed => 1,
            Self::Graded(_) | Self::Fair | Self::Ranged => 2,
        }
    }
}

/// The hardest logic that a board needs, when it needs no guess.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Grade {
    /// One number at a time clears it.
    Easy,
    /// It needs two numbers at a time, and no more.
    Medium,
    /// It needs three numbers or more at a time, or the mine count.
    Hard,
}

impl Grade {
    /// Every grade, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];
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
    /// In a race, the person who plays the same board on another machine.
    pub friend: Option<Friend>,
    /// In a race, the match that the game is part of.
    pub round: Round,
    /// The least and the most 3BV of a [`Source::Ranged`] board.
    pub(super) bbbv: (u32, u32),
    /// The version of the rules that the game began under, unless its source needs a later one.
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
    /// The newest rules version that is known, which added races.
    pub(super) const NEWEST_RULES: u32 = 3;
    /// The oldest version that plays as the newest does. Later ones only add sources and races, so a new game
    /// that uses none of those can still be read by older releases.
    pub(super) const PRESENT_PLAY: u32 = 1;
    pub(super) const ANY_BBBV: (u32, u32) = (0, u32::MAX);

    /// An everyday game: both assists, and the first click makes an opening.
    pub const fn new(spec: Spec) -> Self {
        Self {
            spec,
            source: Source::Random(FirstClick::Opening),
            assists: Assists::ALL,
            question_marks: false,
            ranked: false,
            friend: None,
            round: Round::ONLY,
            bbbv: Self::ANY_BBBV,
            rules_version: Self::PRESENT_PLAY,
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

    /// The same on a board whose 3BV is in `range`. [`Layout::random_with_bbbv`] lays one.
    #[must_use]
    pub const fn with_bbbv(self, range: RangeInclusive<u32>) -> Self {
        Self { source: Source::Ranged, bbbv: (*range.start(), *range.end()), ..self }
    }

    /// The 3BV that its board is to have, if it was asked for.
    pub fn bbbv(&self) -> Option<RangeInclusive<u32>> {
        (self.source == Source::Ranged).then_some(self.bbbv.0..=self.bbbv.1)
    }

    /// The rules version that its replay states. A config that was read from a file keeps the file's.
    pub const fn rules_version(&self) -> u32 {
        let needed = if self.friend.is_some() { Self::NEWEST_RULES } else { self.source.since() };
        if self.rules_version > needed { self.rules_version } else { needed }
    }

    /// The same choices for a new game, such as a restart of one that an older release began.
    #[must_use]
    pub const fn with_newest_rules(self) -> Self {
        Self { rules_version: Self::PRESENT_PLAY, ..self }
    }
}

#[cfg(feature = "serde")]
fn known_rules_version<'de, D: serde::Deserializer<'de>>(from: D) -> Result<u32, D::Error> {
    match serde::Deserialize::deserialize(from)? {
        version @ 1..=Config::NEWEST_RULES => Ok(version),
        _ => Err(serde::de::Error::custom("the rules version is unknown")),
    }
}
