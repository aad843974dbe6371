//! `sweepstack blocks`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use game_core::blocks::{Mode, Preset, WellSize};

use crate::tools::BlocksTool;

#[derive(Debug, Default, Args)]
pub(crate) struct BlocksArgs {
    #[command(subcommand)]
    pub(crate) tool: Option<BlocksTool>,
    /// The rule set [default: modern]
    #[arg(long, ignore_case = true)]
    rules: Option<RulesName>,
    /// The goal, under the modern rules [default: marathon]
    #[arg(long, ignore_case = true)]
    mode: Option<ModeName>,
    /// Another well, each side from 4 to 100
    #[arg(long, value_name = "WxH")]
    pub(crate) size: Option<WellSize>,
    /// The level to start at: 1 to 20 in modern, 0 to 29 in classic; in versus the bot's strength, 1 to 6
    #[arg(long, value_name = "N")]
    pub(crate) level: Option<u8>,
    /// Practise from this well: rows from top to bottom, such as '##......../###......#'
    #[arg(long, value_name = "ROWS")]
    pub(crate) well: Option<String>,
    /// Play versus against this Tetris Bot Protocol program, which is run without a shell
    #[arg(long, value_name = "COMMAND", conflicts_with = "level")]
    pub(crate) opponent: Option<String>,
    /// Practise from a fumen's first page, with its pieces: a string, a link or a file
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["well", "size"])]
    pub(crate) fumen: Option<PathBuf>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum RulesName {
    /// SRS, 7-bag, hold, ghost and five previews
    Modern,
    /// The NES rules
    Classic,
    /// A 9x23 well, one preview and no kicks
    Retrix,
    /// A well 80 wide, with no preview or hard drop
    Wide,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum ModeName {
    /// 150 lines, speeding up
    Marathon,
    /// 40 lines against the clock
    Sprint,
    /// Two minutes for the best score
    Ultra,
    /// Clear 10 rows of garbage
    Dig,
    /// No end, with undo and hints
    Zen,
    /// Against the bot
    Versus,
}

impl BlocksArgs {
    /// Whether any option was given that only a game reads.
    pub(crate) fn sets_up_a_game(&self) -> bool {
        let Self { tool: _, rules, mode, size, level, well, opponent, fumen } = self;
        let named = rules.is_some() || mode.is_some() || opponent.is_some() || fumen.is_some();
        named || size.is_some() || level.is_some() || well.is_some()
    }

    pub(crate) fn preset(&self) -> Preset {
        match self.rules {
            None | Some(RulesName::Modern) => Preset::Modern,
            Some(RulesName::Classic) => Preset::Classic,
            Some(RulesName::Retrix) => Preset::Retrix,
            Some(RulesName::Wide) => Preset::Wide,
        }
    }

    pub(crate) fn mode(&self) -> Option<Mode> {
        self.mode.map(|name| match name {
            ModeName::Marathon => Mode::Marathon,
            ModeName::Sprint => Mode::Sprint,
            ModeName::Ultra => Mode::Ultra,
            ModeName::Dig => Mode::Dig,
            ModeName::Zen => Mode::Zen,
            ModeName::Versus => Mode::Versus,
        })
    }
}
