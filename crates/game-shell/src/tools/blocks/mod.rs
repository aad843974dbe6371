//! The engine's commands: `blocks perft`, `moves`, `pc` and `bot`.

mod perfect;
mod placements;
#[cfg(test)]
mod tests;

use std::io::{self, Write};
use std::path::PathBuf;

use clap::{Args, Subcommand};
use game_core::blocks::Piece;
use game_core::blocks::engine::{Field, Pattern, PerfectClear};
use game_core::text;

use crate::{Error, document, tbp};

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
    /// Count the queues that make a perfect clear, with hold; for one queue, show how
    Pc {
        /// Letters, `*p4` for any 4 different pieces and `[SZT]p2` for 2 of those, as in 'I,*p4'
        pattern: String,
        #[command(flatten)]
        start: StartArgs,
        /// How many rows to clear, from 1 to 6
        #[arg(long, value_name = "N", default_value_t = 4)]
        lines: u8,
        /// Give up after this many million steps; 10 take a second or two
        #[arg(long, value_name = "MILLIONS", default_value_t = 500)]
        steps: u32,
    },
    /// Serve the bot over the Tetris Bot Protocol, on standard input and output
    Bot,
}

/// The well that a tool starts from.
#[derive(Debug, Args)]
pub(crate) struct StartArgs {
    /// Rows from top to bottom, such as '##......../###......#' [default: an empty well]
    #[arg(long, value_name = "ROWS")]
    well: Option<String>,
    /// The well of a fumen's first page instead: a string, a link or a file
    #[arg(long, value_name = "TEXT", conflicts_with = "well")]
    fumen: Option<PathBuf>,
}

impl StartArgs {
    fn field(&self) -> Result<Field, Error> {
        if let Some(source) = &self.fumen {
            let fumen = document::fumen(source)?;
            return Ok(Field::from_fn(|cell| !fumen.pages()[0].well().is_free(cell)));
        }
        self.well.as_deref().unwrap_or_default().parse().map_err(Error::usage)
    }
}

pub(super) fn run(tool: &BlocksTool, json: bool, out: &mut impl Write) -> Result<(), Error> {
    match tool {
        BlocksTool::Perft { queue, start } => {
            placements::perft(&start.field()?, &pieces(queue)?, json, out)
        }
        BlocksTool::Moves { piece, start } => match pieces(piece)?[..] {
            [piece] => placements::list(&start.field()?, piece, json, out),
            _ => Err(Error::usage("name one piece, such as T")),
        },
        BlocksTool::Pc { pattern, start, lines, steps } => {
            let pattern: Pattern = pattern.parse().map_err(Error::usage)?;
            let search = PerfectClear::new(*lines, u64::from(*steps) * 1_000_000);
            perfect::rate(search, &start.field()?, &pattern, json, out)
        }
        BlocksTool::Bot => Ok(tbp::serve(io::stdin(), out)?),
    }
}

fn pieces(typed: &str) -> Result<Vec<Piece>, Error> {
    let piece = |letter| {
        Piece::from_letter(letter).ok_or_else(|| {
            Error::usage(format_args!("{letter:?} is not a piece; use the letters IOTSZJL"))
        })
    };
    text::symbols(typed).filter(|&symbol| symbol != ',').map(piece).collect()
}
