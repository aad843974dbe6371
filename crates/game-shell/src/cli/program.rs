//! From the command line to a tool, line mode, another program or the frontend at hand.

use std::ffi::OsStr;
use std::io::{self, IsTerminal};
use std::path::Path;
use std::process::ExitCode;

use clap::error::{ContextKind, ErrorKind};
use clap::{CommandFactory, Parser};

use super::report::{self, warn};
use super::{delegate, line, tools};
use crate::app::screens::{DAILY, Subject};
use crate::command::{Arguments, Command, Start};
use crate::error::Error;
use crate::film::{Film, Picture};
use crate::frontend::Frontend;
use crate::games::{ALL, CATALOG};
use crate::host::Host;
use crate::host::native::{signals, usual_host};
use crate::library::Store;
use crate::session::Session;
use crate::settings::Settings;

const LINE_MODE: &str = "line";

/// The command line's definition, for generating a manual page and shell completions.
pub fn command() -> clap::Command {
    Arguments::command()
}

/// The whole program: reads the command line, runs a tool or `frontend`, and saves.
pub fn main(mut frontend: impl Frontend) -> ExitCode {
    signals::survive_size_limits();
    let ran =
        parse().map_or_else(|error| explain(&error), |arguments| run(&arguments, &mut frontend));
    ran.unwrap_or_else(|error| report::fail(&error, &mut frontend))
}

/// A file manager opens a file with this program by giving its path alone.
fn parse() -> Result<Arguments, clap::Error> {
    Arguments::try_parse().or_else(|error| match &std::env::args_os().collect::<Vec<_>>()[..] {
        [program, file] if Path::new(file).is_file() => {
            Arguments::try_parse_from([program, OsStr::new("watch"), file])
        }
        _ => Err(error),
    })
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

fn run(arguments: &Arguments, frontend: &mut impl Frontend) -> Result<ExitCode, Error> {
    let (host, options) = (&usual_host(), &arguments.options);
    if let Some(done) = tools::run(arguments, host) {
        return done.map(|()| ExitCode::SUCCESS);
    }
    if options.json {
        return Err(Error::usage(
            "--json is for the tools, such as `inspect` and `records`; leave it out to play",
        ));
    }
    let picture = match (&arguments.command, &options.screenshot) {
        (Some(Command::Watch { export: Some(path), .. }), _) => Some((Picture::Gif, path)),
        (_, path) => path.as_ref().map(|path| (Picture::Png, path)),
    };
    let lacks_terminal = frontend.capabilities().needs_terminal && !has_terminal();
    let suits_line_mode =
        matches!(arguments.command, None | Some(Command::Mines(_) | Command::Resume));
    match (options.ui.as_deref(), picture) {
        (Some(LINE_MODE), None) => line::run(arguments, host)?,
        (Some(name), _) if name != frontend.name() && name != LINE_MODE => {
            return delegate::run(name);
        }
        (_, Some((format, path))) => {
            let mut film =
                Film::new(Session::new(arguments, host, frontend.capabilities())?, format);
            frontend.capture(&mut film, format, path).map_err(Error::failed)?;
        }
        (None, None) if lacks_terminal && suits_line_mode => line::run(arguments, host)?,
        (_, None) if lacks_terminal => {
            // A wrong request is called that wherever it is made.
            if let Start::Train(Some(name)) = Start::of(arguments, host, &Settings::default())?
                && name != DAILY
            {
                Subject::named(&name, ALL, &Store::new(host, CATALOG).history().0)?;
            }
            return Err(Error::failed(
                "this needs a terminal on standard input and output; run it in one, or add `--ui pixel`",
            ));
        }
        (_, None) => play(arguments, host, frontend)?,
    }
    Ok(ExitCode::SUCCESS)
}

fn has_terminal() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|term| term != "dumb")
}

fn play(arguments: &Arguments, host: &Host, frontend: &mut impl Frontend) -> Result<(), Error> {
    let mut session = Session::new(arguments, host, frontend.capabilities())?;
    signals::on_stop(session.stopper());
    let ran = frontend.run(&mut session).map_err(Error::failed);
    let (warnings, closed) = session.close();
    warnings.iter().for_each(warn);
    report::last_failure(ran, closed)
}
