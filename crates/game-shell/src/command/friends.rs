//! `sweepstack host` and `sweepstack join`.

use core::net::IpAddr;

use clap::{Args, Subcommand, ValueEnum, value_parser};
use game_core::blocks::{Blocks, Config};
use game_core::duel::Name;
use game_core::mines::{Level, Mines};
use game_core::replay::Storable;
use serde_json::json;

use super::board::{BoardArgs, GradeName};
use crate::app::friendly::ROUNDS;
use crate::error::Error;
use crate::games::blocks::{VersusPreset, VersusRules};
use crate::games::mines::{LONGEST_SIDE, Logic, RaceRules, USUAL_LEVEL};
use crate::link::{Code, Hosting, Invitation, Terms};
use crate::settings::Settings;

#[derive(Debug, Args)]
#[command(subcommand_value_name = "GAME", subcommand_help_heading = "Games")]
pub(crate) struct HostArgs {
    #[command(subcommand)]
    game: HostedGame,
    /// The rounds that win the match [default: 3, or as last chosen in Friends]
    #[arg(long, alias = "first-to", global = true, value_name = "N", value_parser = value_parser!(u8).range(1..=15))]
    rounds: Option<u8>,
    /// Listen at this address alone [default: all of this machine's]
    #[arg(long, global = true, value_name = "ADDRESS")]
    bind: Option<IpAddr>,
    /// Listen on this port; 0 is any [default: 47474, or any if that is taken]
    #[arg(long, global = true, value_name = "N")]
    port: Option<u16>,
    /// What the guest must know: 4 to 32 letters and digits [default: a random one]
    #[arg(long, global = true)]
    code: Option<Code>,
    #[command(flatten)]
    pub(super) player: PlayerArgs,
}

#[derive(Debug, Args)]
pub(crate) struct JoinArgs {
    /// The line that the host shows
    #[arg(value_name = "ADDRESS:PORT/CODE")]
    pub(super) invitation: Invitation,
    #[command(flatten)]
    pub(super) player: PlayerArgs,
}

#[derive(Debug, Args)]
pub(super) struct PlayerArgs {
    /// What your friend sees you as [default: your name in Friends]
    #[arg(long, global = true)]
    name: Option<String>,
}

impl PlayerArgs {
    pub(super) fn name(&self) -> Option<Name> {
        self.name.as_deref().map(Name::new)
    }
}

#[derive(Debug, Subcommand)]
enum HostedGame {
    /// Versus in the falling-block game
    Blocks {
        /// The rule set
        #[arg(long, ignore_case = true, default_value = "modern")]
        rules: VersusRulesName,
        /// Rows of garbage that you start each round with; below 0, your friend does
        #[arg(long, value_name = "ROWS", default_value_t = 0, allow_negative_numbers = true, value_parser = handicap())]
        handicap: i8,
        /// It is what two play, but `blocks` takes it too.
        #[arg(long, hide = true, ignore_case = true, value_parser = ["versus"])]
        mode: Option<String>,
    },
    /// A Minesweeper race on one board [default: intermediate]
    Mines {
        #[command(flatten)]
        spec: BoardArgs,
        /// Lay boards by plain chance, which may need guesses
        #[arg(long, conflicts_with_all = ["no_guess", "grade"])]
        guess: bool,
        /// Lay boards that logic alone can clear, as is usual here
        #[arg(long)]
        no_guess: bool,
        /// Lay boards that need logic of this grade
        #[arg(long, ignore_case = true)]
        grade: Option<GradeName>,
        /// Play as tournaments do: no assists, and beginner is 8x8
        #[arg(long)]
        ranked: bool,
    },
}

#[derive(Clone, Copy, Debug, ValueEnum)]
enum VersusRulesName {
    /// SRS, 7-bag, hold, ghost and five previews
    Modern,
    /// Modern with SRS+, multiplying combos, surge and all-spins
    League,
}

pub(super) fn handicap() -> clap::builder::RangedI64ValueParser<i8> {
    let most = i64::from(Config::MOST_HANDICAP);
    value_parser!(i8).range(-most..=most)
}

impl HostArgs {
    pub(super) fn hosting(&self) -> Hosting {
        Hosting { address: self.bind, port: self.port, code: self.code.clone() }
    }

    pub(super) fn terms(&self, seed: Option<u64>, settings: &Settings) -> Result<Terms, Error> {
        let (game, rules) = match self.game {
            HostedGame::Blocks { rules, handicap, .. } => {
                let rules = match rules {
                    VersusRulesName::Modern => VersusPreset::Modern,
                    VersusRulesName::League => VersusPreset::League,
                };
                (Blocks::NAME, json!(VersusRules { rules, handicap }))
            }
            HostedGame::Mines { spec, guess, grade, ranked, .. } => {
                (Mines::NAME, json!(race(spec, guess, grade, ranked)?))
            }
        };
        let first_to = self.rounds.unwrap_or(ROUNDS.get(settings));
        Ok(Terms { game: game.to_owned(), rules, first_to, seed })
    }
}

fn race(
    board: BoardArgs,
    guess: bool,
    grade: Option<GradeName>,
    ranked: bool,
) -> Result<RaceRules, Error> {
    let spec = match board.level() {
        Some(Level::Beginner) if ranked => Level::OldBeginner.spec(),
        _ => board.spec()?.unwrap_or(USUAL_LEVEL.spec()),
    };
    if spec.size().width().max(spec.size().height()) > LONGEST_SIDE {
        return Err(Error::usage(format_args!(
            "a race's board has sides of at most {LONGEST_SIDE}"
        )));
    }
    let logic = match grade {
        Some(grade) => Logic::of(grade.into()),
        None if guess => Logic::Luck,
        None => Logic::NoGuess,
    };
    Ok(RaceRules::new(spec, logic, ranked))
}
