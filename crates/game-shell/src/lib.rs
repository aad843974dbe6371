//! What every Sweepstack frontend shares.

mod cli;
mod error;
pub mod input;
pub mod scene;
mod tbp;
mod tools;

pub use error::Error;

/// Runs the tool that the command line names.
pub fn run_tool() -> std::process::ExitCode {
    let cli = <cli::Cli as clap::Parser>::parse();
    tools::run(&cli).and_then(Result::err).map_or(0, |error| error.report()).into()
}
