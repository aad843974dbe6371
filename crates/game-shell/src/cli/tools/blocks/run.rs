//! Choosing among the tools of `sweepstack blocks`.

use std::io::{self, Write};

use game_core::blocks::Piece;
use game_core::blocks::engine::{Field, Pattern, PerfectClear};
use game_core::text;

use super::{perfect, placements, serve};
use crate::command::document;
use crate::command::tools::{BlocksTool, StartArgs};
use crate::error::Error;
use crate::host::Host;

impl StartArgs {
    fn field(&self, host: &Host) -> Result<Field, Error> {
        if let Some(source) = &self.fumen {
            let fumen = document::fumen("--fumen", source, host)?;
            return Ok(Field::from_fn(|cell| !fumen.pages()[0].well().is_free(cell)));
        }
        self.well.as_deref().unwrap_or_default().parse().map_err(Error::usage)
    }
}

pub(in crate::cli::tools) fn run(
    tool: &BlocksTool,
    json: bool,
    host: &Host,
    out: &mut impl Write,
) -> Result<(), Error> {
    match tool {
        BlocksTool::Perft { queue, start } => {
            placements::perft(&start.field(host)?, &pieces(queue)?, json, out)
        }
        BlocksTool::Moves { piece, start } => match pieces(piece)?[..] {
            [piece] => placements::list(&start.field(host)?, piece, json, out),
            _ => Err(Error::usage("name one piece, such as T")),
        },
        BlocksTool::Pc { pattern, start, lines, steps } => {
            let pattern: Pattern = pattern.parse().map_err(Error::usage)?;
            let search = PerfectClear::new(*lines, u64::from(*steps) * 1_000_000);
            perfect::rate(search, &start.field(host)?, &pattern, json, out)
        }
        BlocksTool::Bot { goal } => Ok(serve::serve(*goal, io::stdin(), out)?),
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
