//! The arguments that name a Minesweeper board.

use clap::{Args, ValueEnum};
use game_core::mines::{Grade, Level, Size, Spec};

use crate::error::Error;

/// A level, or a size and a number of mines.
#[derive(Clone, Copy, Debug, Default, Args)]
pub(crate) struct BoardArgs {
    /// A standard board
    #[arg(long, ignore_case = true, conflicts_with_all = ["size", "mines"])]
    level: Option<LevelName>,
    /// A custom board, each side from 1 to 1000
    #[arg(long, value_name = "WxH", requires = "mines")]
    size: Option<Size>,
    /// The mines on a custom board
    #[arg(long, value_name = "N", requires = "size")]
    mines: Option<u32>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum LevelName {
    /// 9x9 with 10 mines
    Beginner,
    /// 8x8 with 10 mines
    OldBeginner,
    /// 16x16 with 40 mines
    Intermediate,
    /// 30x16 with 99 mines
    Expert,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum GradeName {
    /// One number at a time clears it
    Easy,
    /// It needs two numbers at a time, and no more
    Medium,
    /// It needs three or more, or the mine count
    Hard,
}

impl From<GradeName> for Grade {
    fn from(name: GradeName) -> Self {
        match name {
            GradeName::Easy => Self::Easy,
            GradeName::Medium => Self::Medium,
            GradeName::Hard => Self::Hard,
        }
    }
}

impl BoardArgs {
    pub(super) fn names_a_board(self) -> bool {
        self.level.is_some() || self.size.is_some()
    }

    pub(crate) fn level(self) -> Option<Level> {
        self.level.map(|name| match name {
            LevelName::Beginner => Level::Beginner,
            LevelName::OldBeginner => Level::OldBeginner,
            LevelName::Intermediate => Level::Intermediate,
            LevelName::Expert => Level::Expert,
        })
    }

    pub(crate) fn spec_or_expert(self) -> Result<Spec, Error> {
        Ok(self.spec()?.unwrap_or(Level::Expert.spec()))
    }

    /// The board that was asked for, if any was.
    pub(crate) fn spec(self) -> Result<Option<Spec>, Error> {
        match self.size.zip(self.mines) {
            Some((size, mines)) => Spec::new(size, mines).map(Some).map_err(Error::usage),
            None => Ok(self.level().map(Level::spec)),
        }
    }
}
