//! Why a command failed.

use std::fmt::Display;
use std::io;
use std::path::Path;

/// A failure, as one sentence that gives the cause and the way out.
#[derive(Clone, Debug, thiserror::Error)]
#[error("{message}")]
pub struct Error {
    pub(crate) kind: Kind,
    message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Kind {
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

    /// The same, for an error of the system.
    pub(crate) fn io(verb: &str, path: &Path, cause: &io::Error) -> Self {
        Self::file(verb, path, plain(cause))
    }

    fn new(kind: Kind, message: impl Display) -> Self {
        // File names and foreign text find their way into messages.
        Self { kind, message: game_core::text::printable(&message.to_string()) }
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

/// An error of the system without its number.
pub(crate) fn plain(cause: &io::Error) -> String {
    let text = cause.to_string();
    let words = text.split(" (os error").next().unwrap_or_default();
    let (first, rest) = words.split_at_checked(1).unwrap_or(("", words));
    first.to_lowercase() + rest
}
