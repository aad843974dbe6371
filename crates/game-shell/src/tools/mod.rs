//! The commands that need no window and no terminal.

mod blocks;
mod convert;
mod facts;
mod inspect;
mod json;
mod mines;
mod progress;
mod records;

pub(crate) use self::blocks::BlocksTool;
use self::json::write_json;
pub(crate) use self::mines::MinesTool;
use crate::Error;
use crate::cli::{Cli, Command};

/// Runs the tool that `cli` names. Returns `None` if it asks to play instead.
pub(crate) fn run(cli: &Cli) -> Option<Result<(), Error>> {
    match cli.command.as_ref()? {
        Command::Mines(args) => Some(args.tool.as_ref()?.run(args, &cli.options)),
        Command::Blocks(args) if args.tool.is_some() && args.sets_up_a_game() => Some(Err(
            Error::usage("put a tool's options after its name, as in `blocks moves T --well ROWS`"),
        )),
        Command::Blocks(args) => {
            Some(blocks::run(args.tool.as_ref()?, cli.options.json, &mut std::io::stdout().lock()))
        }
        Command::Inspect { sources, review } => {
            Some(inspect::run(sources, *review, cli.options.json))
        }
        Command::Convert { input, output } => Some(convert::run(input, output)),
        Command::Records { csv } => Some(records::run(*csv, cli.options.json)),
        Command::Resume | Command::Watch { .. } => None,
    }
}
