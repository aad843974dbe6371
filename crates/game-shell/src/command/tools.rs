//! The arguments of the tools of `mines` and `blocks`.

use std::path::PathBuf;

use clap::{Args, Subcommand, ValueEnum};
use game_core::mines::Cell;
use game_core::text;

use super::board::{BoardArgs, GradeName};

#[derive(Debug, Subcommand)]
pub(crate) enum MinesTool {
    /// Print each position's exact odds, its safe cells and the best cell to open
    Solve(Solve),
    /// Prove in small steps that a cell is safe or a mine, or give the easiest safe cell
    Explain(Explain),
    /// Print random boards, or boards that need no guess
    Generate(Generate),
    /// Let the solver play many games, and print how often it wins
    Autoplay(Autoplay),
    /// Print the fewest clicks that can be found to clear a board
    Clicks(Clicks),
}

#[derive(Debug, Args)]
pub(crate) struct Clicks {
    /// A board, a replay, a game id or a board link
    pub(crate) board: PathBuf,
}

const POSITION_FORMAT: &str = "\
A position is a header, WIDTHxHEIGHT/MINES, then rows of `.` covered, `F` flagged and 0 to 8 open:

  4x2/2
  ....
  11..

A .mine file, text copied from Metasweeper and a game id from Simon Tatham's Mines are read too.";

#[derive(Debug, Args)]
#[command(after_help = POSITION_FORMAT)]
pub(crate) struct Solve {
    /// A file of positions, or the text itself [default: standard input]
    pub(crate) file: Option<PathBuf>,
    /// Take the safest cell as the best, without looking ahead
    #[arg(long)]
    pub(crate) quick: bool,
}

#[derive(Debug, Args)]
#[command(after_help = POSITION_FORMAT)]
pub(crate) struct Explain {
    /// A file with the position, or the text itself [default: standard input]
    pub(crate) file: Option<PathBuf>,
    /// The cell to explain; counted from 1 [default: the easiest safe one, or the best guess]
    #[arg(long, value_name = "COL,ROW", value_parser = typed_cell)]
    pub(crate) cell: Option<Cell>,
}

#[derive(Debug, Args)]
#[command(after_help = "The board is expert unless another is named.")]
pub(crate) struct Generate {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    /// The first click, which makes an opening; counted from 1 [default: the middle]
    #[arg(long, value_name = "COL,ROW", value_parser = typed_cell)]
    pub(crate) first: Option<Cell>,
    /// Only boards that logic alone clears from the first click
    #[arg(long)]
    pub(crate) no_guess: bool,
    /// Only boards that need no guess, and logic of this grade
    #[arg(long, ignore_case = true)]
    pub(crate) grade: Option<GradeName>,
    /// How many boards to print
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub(crate) count: u64,
}

#[derive(Debug, Args)]
#[command(after_help = "The board is expert unless another is named.")]
pub(crate) struct Autoplay {
    #[command(flatten)]
    pub(crate) board: BoardArgs,
    /// The first click
    #[arg(long, ignore_case = true, default_value = "classic")]
    pub(crate) start: FirstMove,
    /// How many games to play
    #[arg(long, value_name = "N", default_value_t = 1000, value_parser = typed_games)]
    pub(crate) games: u64,
}

#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum FirstMove {
    /// A corner, safe but not necessarily empty
    Classic,
    /// Column 4, row 4, with its neighbours clear
    Modern,
}

#[derive(Debug, Subcommand)]
pub(crate) enum BlocksTool {
    /// Count the ways to place a queue in order, without hold
    Perft {
        /// Up to 10 piece letters, such as IOLJS
        queue: String,
        #[command(flatten)]
        start: StartArgs,
    },
    /// List every placement that a piece can reach, with its spin
    Moves {
        /// One of I, O, T, S, Z, J and L
        piece: String,
        #[command(flatten)]
        start: StartArgs,
    },
    /// Count the queues that make a perfect clear; for one queue, show how
    Pc(Pc),
    /// Serve the bot over the Tetris Bot Protocol, on standard input and output
    Bot {
        /// What it plays for
        #[arg(long, value_enum, default_value_t)]
        goal: BotGoal,
        /// When attacking, the most positions to explore after each move and each new piece
        #[arg(long, value_name = "N", default_value_t = BOT_STEPS)]
        steps: u32,
    },
}

/// A few milliseconds of thought. More would seldom change the move.
const BOT_STEPS: u32 = 500;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ValueEnum)]
pub(crate) enum BotGoal {
    /// Send as many lines as it can
    #[default]
    Attack,
    /// Clear the rows that have `G` cells with as few pieces as it can
    Dig,
}

/// The well that a tool starts from.
#[derive(Debug, Args)]
pub(crate) struct StartArgs {
    /// Rows from top to bottom, such as '##......../###......#', a TETR.IO map, or a file of either
    /// or of solution-finder [default: an empty well]
    #[arg(long, value_name = "ROWS")]
    pub(crate) well: Option<String>,
    /// The well of a fumen's page instead: a string, a link or a file
    #[arg(long, value_name = "TEXT", conflicts_with = "well")]
    pub(crate) fumen: Option<PathBuf>,
    /// The page of the fumen [default: 1]
    #[arg(long, value_name = "N")]
    pub(crate) page: Option<usize>,
}

#[derive(Debug, Args)]
#[command(
    after_help = "As in solution-finder, a fumen's piece is placed first, and its comment may \
                        give the rest, as in `4 -p T,*p4 --hold avoid`."
)]
pub(crate) struct Pc {
    /// Letters, `*p4` for any 4 different pieces and `[SZT]p2` for 2 of those, as in 'I,*p4'; several
    /// joined by `;`; or a file of them [default: the pieces that the fumen or the map names]
    pub(crate) pattern: Option<String>,
    #[command(flatten)]
    pub(crate) start: StartArgs,
    /// How many rows to clear, from 1 to 8 [default: what the field file or the fumen says, or 4]
    #[arg(long, value_name = "N")]
    pub(crate) lines: Option<u8>,
    /// Place the pieces in order, without hold
    #[arg(long)]
    pub(crate) no_hold: bool,
    /// Give up after this many million steps; 10 take a second or two
    #[arg(long, value_name = "MILLIONS", default_value_t = 500)]
    pub(crate) steps: u32,
}

pub(crate) fn typed_cell(typed: &str) -> Result<Cell, &'static str> {
    let clean: String = text::symbols(typed).collect();
    let from_zero = |counted: &str| counted.parse::<u16>().ok()?.checked_sub(1);
    let cell =
        clean.split_once(',').and_then(|(x, y)| Some(Cell::new(from_zero(x)?, from_zero(y)?)));
    cell.ok_or("write a cell as COL,ROW counted from 1, such as 4,4")
}

fn typed_games(typed: &str) -> Result<u64, &'static str> {
    typed.parse().ok().filter(|&games| games > 0).ok_or("give a whole number of games, at least 1")
}
