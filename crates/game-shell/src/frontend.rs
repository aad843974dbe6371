//! What a frontend is.

use std::path::Path;

use crate::{Film, Session};

/// Why a frontend gave up. It is printed as one sentence, so it should give the cause and the way out.
pub type FrontendError = Box<dyn std::error::Error + Send + Sync>;

/// A way to show scenes and take input.
pub trait Frontend {
    /// What `--ui` calls it.
    fn name(&self) -> &'static str;

    /// What it needs and can do.
    fn capabilities(&self) -> Capabilities;

    /// Runs its loop until [`Session::is_over`]. The game is saved afterwards, whatever this returns.
    fn run(&mut self, session: &mut Session) -> Result<(), FrontendError>;

    /// Writes `film` to a file, for `--screenshot` and `watch --export`. Most frontends cannot.
    fn capture(
        &mut self,
        _film: &mut Film,
        _format: Picture,
        _path: &Path,
    ) -> Result<(), FrontendError> {
        Err(format!("the {} frontend cannot draw pictures; add `--ui pixel`", self.name()).into())
    }
}

/// A kind of picture file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Picture {
    /// One frame.
    Png,
    /// An animation.
    Gif,
}

/// What a frontend needs and can do. The default needs nothing and can only report taps of keys.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Capabilities {
    /// It needs a terminal on standard input and output. Without one, line mode is chosen instead.
    pub needs_terminal: bool,
    /// It reports when keys go up. One that only finds out later need not say so.
    pub key_releases: bool,
    /// It reports a pointer, so hints may speak of clicks.
    pub pointer: bool,
}

impl Capabilities {
    /// With [`needs_terminal`](Self::needs_terminal).
    #[must_use]
    pub const fn needing_terminal(self) -> Self {
        Self { needs_terminal: true, ..self }
    }

    /// With [`key_releases`](Self::key_releases).
    #[must_use]
    pub const fn with_key_releases(self) -> Self {
        Self { key_releases: true, ..self }
    }

    /// With [`pointer`](Self::pointer).
    #[must_use]
    pub const fn with_pointer(self) -> Self {
        Self { pointer: true, ..self }
    }
}
