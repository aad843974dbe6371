//! Telling the user on standard error.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use game_core::text;

use crate::error::{Error, Kind};
use crate::frontend::Frontend;

/// Prints one line. Unlike `eprintln!`, it does not panic when standard error is closed.
pub(super) fn warn(message: impl Display) {
    _ = writeln!(io::stderr(), "sweepstack: {}", text::printable(&message.to_string()));
}

/// The outcome of two steps. If both have failed the first is told now, so that neither goes unsaid.
pub(super) fn last_failure(
    first: Result<(), Error>,
    second: Result<(), Error>,
) -> Result<(), Error> {
    if let (Err(error), Err(_)) = (&first, &second)
        && error.kind != Kind::ClosedPipe
    {
        warn(error);
    }
    second.and(first)
}

/// Says why the run has failed, and returns its exit status.
pub(super) fn fail(error: &Error, frontend: &mut impl Frontend) -> ExitCode {
    let status = match error.kind {
        Kind::ClosedPipe => return ExitCode::SUCCESS,
        Kind::Failed => 1,
        Kind::Usage => 2,
    };
    warn(error);
    frontend.show_failure(&text::printable(&error.to_string()));
    ExitCode::from(status)
}
