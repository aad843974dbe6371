//! `sweepstack blocks`.

use std::path::PathBuf;

use clap::{Args, ValueEnum};
use game_core::blocks::engine::Level;
use game_core::blocks::fumen::Fumen;
use game_core::blocks::{Config, Mode, Preset, Well, WellSize};

use super::tools::BlocksTool;
use crate::error::Error;
use crate::games::blocks::chosen_rival;
use crate::settings::Settings;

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
    size: Option<WellSize>,
    /// The level to start at: 1 to 20 in modern, 0 to 29 in classic; in versus the bot's strength, 1 to 6
    #[arg(long, value_name = "N")]
    level: Option<u8>,
    /// Practise from this well: rows from top to bottom, such as '##......../###......#'
    #[arg(long, value_name = "ROWS")]
    well: Option<String>,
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

    /// The game that they describe. `fumen` is what `--fumen` names.
    pub(super) fn config(
        &self,
        fumen: Option<&Fumen>,
        settings: &Settings,
    ) -> Result<Config, Error> {
        let mut config = Config::new(self.preset().rules(), self.mode()?);
        config.rules.size = self.size.unwrap_or(config.rules.size);
        self.set_up(&mut config, fumen)?;
        self.check_level(&config)?;
        match (config.mode, &self.opponent) {
            (Mode::Versus, _) if config.rules.size != WellSize::STANDARD => {
                return Err(Error::usage("versus needs the usual 10x20 well; leave out --size"));
            }
            (Mode::Versus, Some(_)) => {}
            (Mode::Versus, None) => config.rival = self.level.unwrap_or(chosen_rival(settings)),
            (_, Some(_)) => {
                return Err(Error::usage(
                    "--opponent is for versus, under the modern rules; leave out --mode and --rules",
                ));
            }
            (_, None) => config.level = self.level.unwrap_or(config.level),
        }
        Ok(config)
    }

    fn set_up(&self, config: &mut Config, fumen: Option<&Fumen>) -> Result<(), Error> {
        if let Some(rows) = &self.well {
            let well = Well::parse(rows, config.rules.size);
            config.well =
                Some(well.map_err(|cause| Error::usage(format_args!("--well: {cause}")))?);
        }
        if let Some(fumen) = fumen {
            if config.rules.size != WellSize::STANDARD {
                return Err(Error::usage("a fumen needs the usual 10x20 well; leave out --rules"));
            }
            let set_up = fumen.practice(0);
            config.well = set_up.well;
            config.queue = set_up.queue;
            config.hold = set_up.hold;
        }
        Ok(())
    }

    fn check_level(&self, config: &Config) -> Result<(), Error> {
        let levels = match config.mode {
            Mode::Versus => 1..=Level::ALL.len() as u8,
            _ => config.rules.gravity.levels(),
        };
        let (least, most) = (levels.start(), levels.end());
        match self.level {
            Some(_) if least == most => {
                Err(Error::usage("these rules have no levels; leave out --level"))
            }
            Some(level) if !levels.contains(&level) => {
                Err(Error::usage(format_args!("--level must be from {least} to {most} here")))
            }
            _ => Ok(()),
        }
    }

    fn mode(&self) -> Result<Mode, Error> {
        Ok(match (self.preset(), self.named_mode()) {
            (Preset::Modern, Some(mode)) => mode,
            (Preset::Modern, None) if self.opponent.is_some() => Mode::Versus,
            (Preset::Modern, None) if self.well.is_some() || self.fumen.is_some() => Mode::Zen,
            (Preset::Modern, None) => Mode::Marathon,
            (_, None | Some(Mode::Marathon)) => Mode::Survival,
            (_, Some(_)) => {
                return Err(Error::usage(
                    "only the modern rules have modes; leave out --mode or --rules",
                ));
            }
        })
    }

    fn preset(&self) -> Preset {
        match self.rules {
            None | Some(RulesName::Modern) => Preset::Modern,
            Some(RulesName::Classic) => Preset::Classic,
            Some(RulesName::Retrix) => Preset::Retrix,
            Some(RulesName::Wide) => Preset::Wide,
        }
    }

    fn named_mode(&self) -> Option<Mode> {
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
