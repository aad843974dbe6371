//! The command line, defined once for every frontend.

use std::path::PathBuf;

use clap::{Args, Parser, Subcommand};

use super::blocks::BlocksArgs;
use super::friends::{HostArgs, JoinArgs};
use super::mines::MinesArgs;
use super::train::TrainArgs;

const EXAMPLES: &str = "\
Examples:
  sweepstack                            the home menu
  sweepstack mines --level expert --no-guess
  sweepstack blocks --mode sprint
  sweepstack train                      courses, and your own mistakes
  sweepstack host blocks --rounds 5     play a friend over the network
  sweepstack --ui pixel resume          go on with the last game, in the window
  sweepstack import Arbiter/replays     bring your old games in
  sweepstack records --csv

SWEEPSTACK_HOME names one folder for settings.toml and every stored game.";

/// Minesweeper and a falling-block game, in the terminal or in a window
#[derive(Debug, Parser)]
#[command(name = "sweepstack", version, after_help = EXAMPLES)]
pub(crate) struct Arguments {
    #[command(subcommand)]
    pub(crate) command: Option<Command>,
    #[command(flatten, next_help_heading = "Options for every command")]
    pub(crate) options: Options,
}

#[derive(Clone, Debug, Default, Args)]
pub(crate) struct Options {
    /// The same seed and the same moves give the same game; it is then practice
    #[arg(long, global = true, value_name = "N")]
    pub(crate) seed: Option<u64>,
    /// Also write the game's replay to FILE when it ends or the program stops
    #[arg(long, global = true, value_name = "FILE")]
    pub(crate) record: Option<PathBuf>,
    /// The frontend: term, line, pixel, or any sweepstack-NAME beside this program or on PATH
    #[arg(long, global = true, value_name = "NAME")]
    pub(crate) ui: Option<String>,
    /// Draw the first screen to a PNG file and exit (sweepstack-pixel only; needs no display)
    #[arg(long, global = true, value_name = "FILE.png")]
    pub(crate) screenshot: Option<PathBuf>,
    /// Of a file with several games, boards or fumens, take this one; counted from 1
    #[arg(long, global = true, value_name = "N")]
    pub(crate) entry: Option<usize>,
    /// Make a tool print one JSON object a line
    #[arg(long, global = true)]
    pub(crate) json: bool,
}

#[derive(Debug, Subcommand)]
pub(crate) enum Command {
    /// Play Minesweeper, or run one of its tools
    Mines(MinesArgs),
    /// Play the falling-block game, or run one of its tools
    Blocks(BlocksArgs),
    /// Take a course, or go over your own mistakes
    Train(TrainArgs),
    /// Wait for a friend on your network, and show the line that they join with
    Host(HostArgs),
    /// Join a friend who hosts
    Join(JoinArgs),
    /// Go on with the latest unfinished game
    Resume,
    /// Open a replay, a session, a position, a fumen or a well
    Watch {
        /// A file, or the text or link itself
        #[arg(value_name = "FILE|TEXT")]
        source: PathBuf,
        /// Write an animation instead (sweepstack-pixel only; needs no display)
        #[arg(long, value_name = "OUT.gif")]
        export: Option<PathBuf>,
    },
    /// Play files through the rules and print their figures
    Inspect {
        /// Files, folders of them, or ids, links and fumens themselves
        #[arg(required = true, value_name = "FILE|TEXT")]
        sources: Vec<PathBuf>,
        /// List every game's guesses, lost time or marks, as is done for a single file; it is slower
        #[arg(long)]
        review: bool,
        /// Give every board's fewest clicks, as is done for a single file; it is slower
        #[arg(long)]
        zini: bool,
    },
    /// Write a replay, a board, a position, a fumen or a well in another format
    Convert {
        /// Anything that `inspect` reads
        #[arg(value_name = "IN")]
        input: PathBuf,
        /// Its extension names the format: .rawvf, .mbf, .abf, .txt, .fumen or .sweep
        #[arg(value_name = "OUT")]
        output: PathBuf,
    },
    /// List every stored game, oldest first
    Records {
        /// Print CSV for a spreadsheet
        #[arg(long, conflicts_with = "json")]
        csv: bool,
        /// Add each board's fewest clicks to the CSV or the JSON; the first time is slow
        #[arg(long)]
        zini: bool,
    },
    /// Copy replays of other programs into the library, each game once
    Import {
        /// Replays, folders to search at any depth, or an archive that `export` has made
        #[arg(required = true, value_name = "FILE|FOLDER")]
        sources: Vec<PathBuf>,
    },
    /// Write every game, the training and the settings to one archive, which `import` reads
    Export {
        /// The archive to write
        #[arg(value_name = "OUT.zip")]
        output: PathBuf,
    },
}
