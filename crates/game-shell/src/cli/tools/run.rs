//! Choosing a tool.

use std::io;

use super::inspect::{self, Depth};
use super::{blocks, convert, export, import, mines, records, train};
use crate::command::{Arguments, Command, check_outputs};
use crate::error::Error;
use crate::host::Host;

/// Runs the tool that `arguments` name. Returns `None` if they ask to play instead.
pub(in crate::cli) fn run(arguments: &Arguments, host: &Host) -> Option<Result<(), Error>> {
    let (options, json) = (&arguments.options, arguments.options.json);
    Some(match arguments.command.as_ref()? {
        Command::Mines(args) => mines::run(args.tool.as_ref()?, args, options, host),
        Command::Blocks(args) if args.tool.is_some() && args.sets_up_a_game() => Err(Error::usage(
            "put a tool's options after its name, as in `blocks moves T --well ROWS`",
        )),
        Command::Blocks(args) => {
            blocks::run(args.tool.as_ref()?, options, host, &mut io::stdout().lock())
        }
        Command::Inspect { sources, review, zini } => {
            inspect::run(sources, Depth { review: *review, zini: *zini }, options, host)
        }
        Command::Convert { input, output } => check_outputs(arguments, host)
            .and_then(|()| convert::run(input, output, options.entry, host)),
        Command::Records { csv, zini } => records::run(*csv, *zini, json, host),
        Command::Import { sources } => import::run(sources, json, host),
        Command::Export { output } => export::run(output, json, host),
        Command::Train(args) if args.tool.is_some() && args.course.is_some() => {
            Err(Error::usage("put a course after the tool's name, as in `train sample 1-2-1`"))
        }
        Command::Train(args) => train::run(args.tool.as_ref()?, options, host),
        Command::Host(_) | Command::Join(_) | Command::Resume | Command::Watch { .. } => {
            return None;
        }
    })
}
