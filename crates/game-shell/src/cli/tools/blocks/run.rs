//! Choosing among the tools of `sweepstack blocks`.

use std::io::{self, Write};

use game_core::blocks::engine::Field;
use game_core::blocks::{Piece, WellSize};
use game_core::text;

use super::question::{Question, field_of};
use super::{perfect, placements, serve};
use crate::command::Options;
use crate::command::set_up::{Given, Part};
use crate::command::tools::{BlocksTool, StartArgs};
use crate::error::Error;
use crate::host::Host;

impl StartArgs {
    fn given(&self, options: &Options, host: &Host) -> Result<Option<Given>, Error> {
        let part = Part { entry: options.entry, page: self.page };
        Given::of(self.well.as_deref(), self.fumen.as_deref(), part, WellSize::STANDARD, host)
    }

    fn field(&self, options: &Options, host: &Host) -> Result<Field, Error> {
        Ok(match self.given(options, host)? {
            None => Field::EMPTY,
            Some(Given::SetUp(set_up)) => field_of(&set_up.well),
            Some(Given::Fumen(fumen, page)) => field_of(fumen.pages()[page].well()),
        })
    }
}

pub(in crate::cli::tools) fn run(
    tool: &BlocksTool,
    options: &Options,
    host: &Host,
    out: &mut impl Write,
) -> Result<(), Error> {
    let json = options.json;
    match tool {
        BlocksTool::Perft { queue, start } => {
            placements::perft(&start.field(options, host)?, &pieces(queue)?, json, out)
        }
        BlocksTool::Moves { piece, start } => match pieces(piece)?[..] {
            [piece] => placements::list(&start.field(options, host)?, piece, json, out),
            _ => Err(Error::usage("name one piece, such as T")),
        },
        BlocksTool::Pc(pc) => {
            let question = Question::of(pc, pc.start.given(options, host)?, host)?;
            perfect::answer(&question, json, out)
        }
        BlocksTool::Bot { goal, steps } => Ok(serve::serve(*goal, *steps, io::stdin(), out)?),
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
