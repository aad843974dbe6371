//! `sweepstack mines`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use game_core::mines::{Level, Size, Spec};

use crate::Error;
use crate::tools::MinesTool;

#[derive(Debug, Default, Args)]
pub(crate) struct MinesArgs {
    #[command(subcommand)]
    pub(crate) tool: Option<MinesTool>,
    #[command(flatten)]
    pub(crate) spec: BoardArgs,
    /// Lay a board that logic alone can clear
    #[arg(long, conflicts_with_all = ["board", "ranked"])]
    pub(crate) no_guess: bool,
    /// Play as tournaments do: no assists, no pause, and beginner is 8x8
    #[arg(long)]
    pub(crate) ranked: bool,
    /// Play the layout in a board or replay file, with no first-click protection
    #[arg(long, value_name = "FILE", conflicts_with_all = ["level", "size", "mines"])]
    pub(crate) board: Option<PathBuf>,
}

impl MinesArgs {
    /// Whether an option for playing was given, which a tool would not see.
    pub(crate) fn sets_up_a_game(&self) -> bool {
        let Self { tool: _, spec, no_guess, ranked, board } = self;
        spec.level.is_some() || spec.size.is_some() || *no_guess || *ranked || board.is_some()
    }
}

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

impl BoardArgs {
    pub(crate) fn level(self) -> Option<Level> {
        self.level.map(|name| match name {
            LevelName::Beginner => Level::Beginner,
            LevelName::OldBeginner => Level::OldBeginner,
            LevelName::Intermediate => Level::Intermediate,
            LevelName::Expert => Level::Expert,
        })
    }

    /// The board that was asked for, if any was.
    pub(crate) fn spec(self) -> Result<Option<Spec>, Error> {
        match self.size.zip(self.mines) {
            Some((size, mines)) => Spec::new(size, mines).map(Some).map_err(Error::usage),
            None => Ok(self.level().map(Level::spec)),
        }
    }
}
