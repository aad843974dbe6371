//! From the command line to a tool, line mode, another program or the frontend at hand.

use std::io::{self, IsTerminal};
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser};

use crate::cli::{Cli, Command};
use crate::error::warn;
use crate::host::{Store, signals};
use crate::{Error, Film, Frontend, Picture, Session, document, handover, line, tools};

const LINE_MODE: &str = "line";

/// The command line's definition, for generating a manual page and shell completions.
pub fn command() -> clap::Command {
    Cli::command()
}

/// The whole program: reads the command line, runs a tool or `frontend`, and saves.
pub fn main(frontend: impl Frontend) -> ExitCode {
    signals::survive_size_limits();
    let ran = Cli::try_parse().map_or_else(|error| explain(&error), |cli| run(&cli, frontend));
    ran.unwrap_or_else(|error| ExitCode::from(error.report()))
}

/// Prints help that was asked for, and makes one sentence of anything else that clap has to say.
fn explain(error: &clap::Error) -> Result<ExitCode, Error> {
    if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
        error.print()?;
        return Ok(ExitCode::SUCCESS);
    }
    let text = error.to_string();
    let cause = text.split("\n\n").next().unwrap_or_default().trim_start_matches("error: ");
    let cause = cause.split_whitespace().collect::<Vec<_>>().join(" ");
    let suggestions =
        [ContextKind::SuggestedArg, ContextKind::SuggestedSubcommand, ContextKind::SuggestedValue];
    Err(Error::usage(match suggestions.into_iter().find_map(|kind| error.get(kind)) {
        Some(suggestion) => format!("{cause}; did you mean {suggestion}?"),
        None => format!("{cause}; see --help"),
    }))
}

fn run(cli: &Cli, mut frontend: impl Frontend) -> Result<ExitCode, Error> {
    if let Some(done) = tools::run(cli) {
        return done.map(|()| ExitCode::SUCCESS);
    } else if cli.options.json {
        return Err(Error::usage(
            "--json is for the tools, such as `inspect` and `records`; leave it out to play",
        ));
    }
    let picture = match (&cli.command, &cli.options.screenshot) {
        (Some(Command::Watch { export: Some(path), .. }), _) => Some((Picture::Gif, path)),
        (_, path) => path.as_ref().map(|path| (Picture::Png, path)),
    };
    let lacks_terminal = frontend.capabilities().needs_terminal && !has_terminal();
    match (cli.options.ui.as_deref(), picture) {
        (Some(LINE_MODE), None) => line::run(cli)?,
        (Some(name), _) if name != frontend.name() && name != LINE_MODE => {
            return handover::run(name);
        }
        (_, Some((format, path))) => {
            let mut film =
                Film::new(Session::new(cli, Store::locate(), frontend.capabilities())?, format);
            frontend.capture(&mut film, format, path).map_err(Error::failed)?;
        }
        (None, None) if lacks_terminal && matches!(cli.command, None | Some(Command::Mines(_))) => {
            line::run(cli)?;
        }
        (_, None) => play(cli, frontend, lacks_terminal)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn has_terminal() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

fn play(cli: &Cli, mut frontend: impl Frontend, lacks_terminal: bool) -> Result<(), Error> {
    if lacks_terminal {
        // A wrong request is called that wherever it is made. Nothing else may begin: opening a game
        // in the viewer would make it practice.
        match &cli.command {
            Some(Command::Watch { source, .. }) => _ = document::open(source)?,
            _ => _ = Session::new(cli, Store::locate(), frontend.capabilities())?,
        }
        return Err(Error::failed(
            "this needs a terminal on standard input and output; run it in one, or add `--ui pixel`",
        ));
    }
    let mut session = Session::new(cli, Store::locate(), frontend.capabilities())?;
    signals::on_stop(session.stopper());
    let ran = frontend.run(&mut session).map_err(Error::failed);
    let (warnings, closed) = session.close();
    warnings.iter().for_each(warn);
    ran.and(closed)
}
