//! Why a command failed.

use std::fmt::Display;
use std::io;
use std::path::Path;

/// A failure, as one sentence that gives the cause and the way out.
#[derive(Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    kind: Kind,
    message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Kind {
    Failed,
    Usage,
    /// Whoever read our output has had enough, which is no fault.
    ClosedPipe,
}

impl Error {
    /// The request made sense, but could not be carried out.
    pub(crate) fn failed(message: impl Display) -> Self {
        Self::new(Kind::Failed, message)
    }

    /// The command line asks for something impossible.
    pub(crate) fn usage(message: impl Display) -> Self {
        Self::new(Kind::Usage, message)
    }

    /// `verb` is what could not be done to the file: "open", "write".
    pub(crate) fn file(verb: &str, path: &Path, cause: impl Display) -> Self {
        Self::failed(format_args!("cannot {verb} {}: {cause}", path.display()))
    }

    fn new(kind: Kind, message: impl Display) -> Self {
        // File names and foreign text find their way into messages.
        Self { kind, message: game_core::text::printable(&message.to_string()) }
    }

    /// Tells the user on standard error, and returns the exit status.
    pub(crate) fn report(&self) -> u8 {
        match self.kind {
            Kind::ClosedPipe => return 0,
            Kind::Failed | Kind::Usage => warn(self),
        }
        if self.kind == Kind::Usage { 2 } else { 1 }
    }
}

/// For writing to standard output.
impl From<io::Error> for Error {
    fn from(cause: io::Error) -> Self {
        let kind =
            if cause.kind() == io::ErrorKind::BrokenPipe { Kind::ClosedPipe } else { Kind::Failed };
        Self::new(kind, format_args!("cannot write the output: {cause}"))
    }
}

/// Prints one line on standard error. Unlike `eprintln!`, it does not panic when that is closed.
pub(crate) fn warn(message: impl Display) {
    use io::Write;
    _ = writeln!(io::stderr(), "sweepstack: {message}");
}
