//! What is chosen before a falling-block game.

use alloc::vec::Vec;

use super::{Handling, Piece, Preset, Rules, Well};
use crate::Millis;

/// What a game is played for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Mode {
    /// Clear 150 lines while it speeds up.
    Marathon,
    /// Clear 40 lines.
    Sprint,
    /// Score for two minutes.
    Ultra,
    /// Clear 10 rows of garbage.
    Dig,
    /// No end: a full well is emptied, pieces can be taken back, and left alone it waits.
    Zen,
    /// Outlast a rival who gets the same pieces.
    Versus,
    /// Play until the well is full, while it speeds up.
    Survival,
}

impl Mode {
    /// The lines to clear, which in dig are rows of garbage.
    pub const fn goal(self) -> Option<u32> {
        match self {
            Self::Marathon => Some(150),
            Self::Sprint => Some(40),
            Self::Dig => Some(10),
            _ => None,
        }
    }

    /// How long the game lasts.
    pub const fn time_limit(self) -> Option<Millis> {
        if matches!(self, Self::Ultra) { Some(120_000) } else { None }
    }

    pub(super) const fn countdown(self) -> Millis {
        if matches!(self, Self::Sprint | Self::Ultra | Self::Dig | Self::Versus) { 3000 } else { 0 }
    }

    pub(super) const fn speeds_up(self) -> bool {
        matches!(self, Self::Marathon | Self::Survival)
    }
}

/// The rules, the goal and the start of one game.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Config {
    /// The rule set.
    pub rules: Rules,
    /// The goal.
    pub mode: Mode,
    /// The level to start at.
    pub level: u8,
    /// How held keys repeat, at the start.
    pub handling: Handling,
    /// Blocks that are there at the start. A well of another size than the rules' is ignored.
    pub well: Option<Well>,
    /// Pieces that come before the randomizer's.
    pub queue: Vec<Piece>,
    /// A piece that is held at the start.
    pub hold: Option<Piece>,
    /// In versus, the strength of the bot, or 0 for someone else. The rules do not read it.
    pub rival: u8,
    /// The version of the rules that the game began under, and so goes on under.
    pub(super) rules_version: u32,
}

impl Config {
    /// Raised when the same actions would give another game.
    pub(super) const NEWEST_RULES: u32 = 1;

    /// A game under `rules`, from an empty well and the first level.
    pub fn new(rules: Rules, mode: Mode) -> Self {
        let level = *rules.gravity.levels().start();
        Self {
            rules,
            mode,
            level,
            handling: Handling::default(),
            well: None,
            queue: Vec::new(),
            hold: None,
            rival: 0,
            rules_version: Self::NEWEST_RULES,
        }
    }

    /// A game under the modern rules.
    pub fn modern(mode: Mode) -> Self {
        Self::new(Preset::Modern.rules(), mode)
    }

    /// The rules version that its replay states. A config that was read from a file keeps the file's.
    pub const fn rules_version(&self) -> u32 {
        self.rules_version
    }

    /// The same choices for a new game, such as a restart of one that an older release began.
    #[must_use]
    pub fn with_newest_rules(self) -> Self {
        Self { rules_version: Self::NEWEST_RULES, ..self }
    }
}
