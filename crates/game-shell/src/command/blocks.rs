//! `sweepstack blocks`.

use std::path::PathBuf;

use clap::{Args, ValueEnum, value_parser};
use game_core::Rng;
use game_core::blocks::engine::Level;
use game_core::blocks::{Config, Mode, Preset, WellSize};

use super::friends::handicap;
use super::set_up::{self, Given, Part};
use super::tools::BlocksTool;
use crate::error::Error;
use crate::games::blocks::{PACES, Seating, VersusPreset, VersusRules, has_modes, seat_rival};
use crate::host::Host;
use crate::settings::Settings;

#[derive(Debug, Default, Args)]
pub(crate) struct BlocksArgs {
    #[command(subcommand)]
    pub(crate) tool: Option<BlocksTool>,
    /// The rule set [default: modern]
    #[arg(long, ignore_case = true)]
    rules: Option<RulesName>,
    /// The goal, under the modern or the league rules [default: marathon]
    #[arg(long, ignore_case = true)]
    mode: Option<ModeName>,
    /// The length of a sprint, a marathon or a dig; 0 is endless
    #[arg(long, value_name = "N")]
    lines: Option<u32>,
    /// In dig and survival, how often the hole moves from one row to the next [default: 100]
    #[arg(long, value_name = "PERCENT", value_parser = value_parser!(u8).range(0..=100))]
    messiness: Option<u8>,
    /// In survival, the time from one row to the next [default: 3]
    #[arg(long, value_name = "SECONDS", value_parser = value_parser!(u8).range(1..=10))]
    rise: Option<u8>,
    /// In zen, pieces wait, and lock only by a hard drop
    #[arg(long)]
    no_gravity: bool,
    /// In versus, the rounds that win the match [default: 1]
    #[arg(long, alias = "rounds", value_name = "N", value_parser = value_parser!(u8).range(1..=15))]
    first_to: Option<u8>,
    /// With 2, play versus against a friend at the same keyboard
    #[arg(long, value_name = "N", value_parser = value_parser!(u8).range(1..=2))]
    players: Option<u8>,
    /// With two players, rows of garbage that the first starts each round with; below 0, the second does
    #[arg(long, value_name = "ROWS", allow_negative_numbers = true, value_parser = handicap())]
    handicap: Option<i8>,
    /// In versus, the bot's pieces a second, from 0.3 to 6
    #[arg(long, value_name = "PPS", value_parser = pace, conflicts_with = "opponent")]
    pace: Option<u8>,
    /// Play versus for your rating, against the bot that it calls for
    #[arg(long, conflicts_with_all = ["level", "pace", "opponent"])]
    ladder: bool,
    /// Another well, each side from 4 to 100
    #[arg(long, value_name = "WxH")]
    size: Option<WellSize>,
    /// The level to start at: 1 to 20 in modern, 0 to 29 in classic; in versus the bot's strength, 1 to 6
    #[arg(long, value_name = "N")]
    level: Option<u8>,
    /// Practise from this well: rows from top to bottom, such as '##......../###......#', a TETR.IO map,
    /// or a file
    #[arg(long, value_name = "ROWS")]
    pub(super) well: Option<String>,
    /// Practise with these pieces first, such as TSZ or 'I,*p4', or a file of patterns
    #[arg(long, value_name = "PATTERN")]
    queue: Option<String>,
    /// Play versus against this Tetris Bot Protocol program, which is run without a shell
    #[arg(long, value_name = "COMMAND", conflicts_with = "level")]
    pub(crate) opponent: Option<String>,
    /// Practise from a fumen's page, with its pieces: a string, a link or a file
    #[arg(long, value_name = "TEXT", conflicts_with_all = ["well", "size"])]
    pub(crate) fumen: Option<PathBuf>,
    /// The page of the fumen [default: 1]
    #[arg(long, value_name = "N")]
    page: Option<usize>,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum RulesName {
    /// SRS, 7-bag, hold, ghost and five previews
    Modern,
    /// Modern with SRS+, multiplying combos, surge and all-spins
    League,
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
    /// Last while garbage rises
    Survival,
    /// No end, with undo, hints and an editor
    Zen,
    /// Against the bot
    Versus,
}

/// Reads pieces a second, and gives them in tenths.
fn pace(typed: &str) -> Result<u8, &'static str> {
    let tenths =
        typed.trim().replace(',', ".").parse::<f64>().map(|pace| (pace * 10.0).round() as u8);
    tenths
        .ok()
        .filter(|tenths| PACES.contains(tenths))
        .ok_or("write a pace from 0.3 to 6, such as 1.5")
}

impl BlocksArgs {
    /// Whether any option was given that only a game reads.
    pub(crate) fn sets_up_a_game(&self) -> bool {
        let named = self.rules.is_some() || self.mode.is_some() || self.opponent.is_some();
        let is_tuned = self.options_of_modes().iter().any(|&(is_given, ..)| is_given);
        let is_for_two = self.players.is_some() || self.handicap.is_some();
        named
            || is_tuned
            || is_for_two
            || self.is_set_up()
            || self.size.is_some()
            || self.level.is_some()
    }

    fn is_set_up(&self) -> bool {
        self.well.is_some() || self.queue.is_some() || self.fumen.is_some() || self.page.is_some()
    }

    /// The options that only some modes have: whether each was given, its modes, and what to say.
    fn options_of_modes(&self) -> [(bool, &'static [Mode], &'static str); 7] {
        use Mode::{Dig, Marathon, Rising, Sprint, Versus, Zen};
        [
            (
                self.lines.is_some(),
                &[Sprint, Marathon, Dig],
                "--lines is for sprint, marathon and dig",
            ),
            (self.messiness.is_some(), &[Dig, Rising], "--messiness is for dig and survival"),
            (self.rise.is_some(), &[Rising], "--rise is for survival"),
            (self.no_gravity, &[Zen], "--no-gravity is for zen"),
            (self.first_to.is_some(), &[Versus], "--first-to is for versus"),
            (self.pace.is_some(), &[Versus], "--pace is for versus"),
            (self.ladder, &[Versus], "--ladder is for versus"),
        ]
    }

    /// What `--well` or `--fumen` gives.
    pub(super) fn given(&self, entry: Option<usize>, host: &Host) -> Result<Option<Given>, Error> {
        let size = self.size.unwrap_or(self.preset().rules().size);
        let part = Part { entry, page: self.page };
        Given::of(self.well.as_deref(), self.fumen.as_deref(), part, size, host)
    }

    /// The game that they describe. `seed` picks from `--queue`.
    pub(super) fn config(
        &self,
        given: Option<&Given>,
        seed: impl FnOnce() -> u64,
        settings: &Settings,
        host: &Host,
    ) -> Result<Config, Error> {
        if self.players == Some(2) {
            return self.for_two();
        } else if self.handicap.is_some() {
            return Err(Error::usage("--handicap is for two players; add --players 2"));
        }
        let mut config = Config::new(self.preset().rules(), self.mode()?);
        config.rules.size = self.size.unwrap_or(config.rules.size);
        given.map_or(Ok(()), |given| given.set_up(&mut config))?;
        if let Some(pattern) = &self.queue {
            config.queue = set_up::pattern(pattern, host)?.pick(&mut Rng::new(seed()));
        }
        self.check_level(&config)?;
        self.tune(&mut config)?;
        match (config.mode, &self.opponent) {
            (Mode::Versus, _) if config.rules.size != WellSize::STANDARD => {
                return Err(Error::usage("versus needs the usual 10x20 well; leave out --size"));
            }
            (Mode::Versus, Some(_)) => config.rival_has_plain_srs = true,
            (Mode::Versus, None) => {
                let asked = Seating { level: self.level, pace: self.pace, is_rated: self.ladder };
                seat_rival(&mut config, asked, settings);
            }
            (_, Some(_)) => {
                return Err(Error::usage(
                    "--opponent is for versus, under the modern or the league rules; leave out --mode and --rules",
                ));
            }
            (_, None) => config.level = self.level.unwrap_or(config.level),
        }
        Ok(config)
    }

    fn for_two(&self) -> Result<Config, Error> {
        let rules = match (self.preset(), self.named_mode()) {
            (Preset::Modern, None | Some(Mode::Versus)) => VersusPreset::Modern,
            (Preset::League, None | Some(Mode::Versus)) => VersusPreset::League,
            _ => return Err(Error::usage("two play versus, under the modern or the league rules")),
        };
        let has_bot = self.opponent.is_some() || self.pace.is_some() || self.ladder;
        if has_bot || self.is_set_up() || self.size.is_some() || self.level.is_some() {
            return Err(Error::usage("--players 2 takes only --rules, --first-to and --handicap"));
        }
        let mut config =
            VersusRules { rules, handicap: self.handicap.unwrap_or(0) }.at_one_keyboard(1);
        self.tune(&mut config)?;
        Ok(config)
    }

    fn tune(&self, config: &mut Config) -> Result<(), Error> {
        for (is_given, modes, words) in self.options_of_modes() {
            if is_given && !modes.contains(&config.mode) {
                let advice = match config.mode {
                    Mode::Survival => "only the modern and the league rules have modes",
                    _ => "choose one with --mode",
                };
                return Err(Error::usage(format_args!("{words}; {advice}")));
            }
        }
        config.lines = self.lines;
        config.messiness = self.messiness.unwrap_or(config.messiness);
        config.rise_seconds = self.rise.unwrap_or(config.rise_seconds);
        config.has_gravity = !self.no_gravity;
        config.round.first_to = self.first_to.unwrap_or(config.round.first_to);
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
        let has_rival = self.opponent.is_some() || self.pace.is_some() || self.ladder;
        Ok(match (has_modes(self.preset()), self.named_mode()) {
            (true, Some(mode)) => mode,
            (true, None) if has_rival || self.first_to.is_some() => Mode::Versus,
            (true, None) if self.is_set_up() || self.no_gravity => Mode::Zen,
            (true, None) => Mode::Marathon,
            (false, None | Some(Mode::Marathon)) => Mode::Survival,
            (false, Some(_)) => {
                return Err(Error::usage(
                    "only the modern and the league rules have modes; leave out --mode or --rules",
                ));
            }
        })
    }

    fn preset(&self) -> Preset {
        match self.rules {
            None | Some(RulesName::Modern) => Preset::Modern,
            Some(RulesName::League) => Preset::League,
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
            ModeName::Survival => Mode::Rising,
            ModeName::Zen => Mode::Zen,
            ModeName::Versus => Mode::Versus,
        })
    }
}
