//! The tools of `sweepstack mines`.

mod autoplay;
mod generate;
mod solve;

use std::hash::{BuildHasher, RandomState};
use std::io::{self, BufWriter, Write};

use clap::Subcommand;
use game_core::mines::{Level, Spec};

use crate::Error;
use crate::cli::{BoardArgs, MinesArgs, Options};

#[derive(Debug, Subcommand)]
pub(crate) enum MinesTool {
    /// Print each position's exact odds, its safe cells and the best cell to open
    Solve(solve::Solve),
    /// Print random boards, or boards that need no guess
    Generate(generate::Generate),
    /// Let the solver play many games, and print how often it wins
    Autoplay(autoplay::Autoplay),
}

impl MinesTool {
    pub(super) fn run(&self, args: &MinesArgs, options: &Options) -> Result<(), Error> {
        if args.sets_up_a_game() {
            return Err(Error::usage(
                "put a tool's options after its name, as in `mines generate --level expert`",
            ));
        }
        let out = &mut BufWriter::with_capacity(1 << 16, io::stdout().lock());
        let seed = options.seed.unwrap_or_else(|| RandomState::new().hash_one(0));
        let result = match self {
            Self::Solve(solve) => solve.run(options.json, out),
            Self::Generate(generate) => generate.run(seed, out),
            Self::Autoplay(autoplay) => autoplay.run(seed, options.json, out),
        };
        out.flush()?;
        result
    }
}

fn spec_or_expert(board: BoardArgs) -> Result<Spec, Error> {
    Ok(board.spec()?.unwrap_or(Level::Expert.spec()))
}
