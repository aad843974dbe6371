//! What is chosen before a game of Minesweeper.

use super::{FirstClick, Layout, Level, Spec};

/// Where the mines come from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
}

/// Short cuts that tournaments do not allow.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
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
    /// An everyday game: both assists, and the first click makes an opening.
    pub const fn new(spec: Spec) -> Self {
        let source = Source::Random(FirstClick::Opening);
        Self { spec, source, assists: Assists::ALL, question_marks: false, ranked: false }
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
}
