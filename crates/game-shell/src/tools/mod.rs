//! The commands that need no window and no terminal.

mod blocks;
mod facts;
mod inspect;
mod mines;
mod progress;
mod records;

use std::io::Write;

use serde::Serialize;

pub(crate) use self::blocks::BlocksTool;
pub(crate) use self::mines::MinesTool;
use crate::Error;
use crate::cli::{Cli, Command};

/// Runs the tool that `cli` names. Returns `None` if it asks to play instead.
pub(crate) fn run(cli: &Cli) -> Option<Result<(), Error>> {
    match cli.command.as_ref()? {
        Command::Mines(args) => Some(args.tool.as_ref()?.run(args, &cli.options)),
        Command::Blocks(args) => {
            Some(blocks::run(args.tool.as_ref()?, cli.options.json, &mut std::io::stdout().lock()))
        }
        Command::Inspect { sources } => Some(inspect::run(sources, cli.options.json)),
        Command::Records { csv } => Some(records::run(*csv, cli.options.json)),
        Command::Resume | Command::Watch { .. } => None,
    }
}

/// Writes one JSON object on a line of its own.
fn write_json(out: &mut impl Write, value: &impl Serialize) -> Result<(), Error> {
    serde_json::to_writer(&mut *out, value).map_err(std::io::Error::from)?;
    Ok(writeln!(out)?)
}
