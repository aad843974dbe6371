//! Tells someone at a terminal how far an animation has come.

use std::io::{self, IsTerminal, Write};

const WORDS: &str = "Writing the animation";

/// One line on standard error, which is wiped when this is dropped. A pipe or a file gets nothing.
pub(super) struct Progress {
    is_watched: bool,
    percent: Option<u8>,
}

impl Progress {
    pub(super) fn on_terminal() -> Self {
        Self { is_watched: io::stderr().is_terminal(), percent: None }
    }

    /// `share` runs from 0 to 1.
    pub(super) fn show(&mut self, share: f32) {
        let percent = (100.0 * share) as u8;
        if self.is_watched && self.percent.replace(percent) != Some(percent) {
            // The export must go on even if the terminal has gone.
            _ = write!(io::stderr(), "\r{WORDS}: {percent}%");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.percent.is_some() {
            _ = write!(io::stderr(), "\r{}\r", " ".repeat(WORDS.len() + ": 100%".len()));
        }
    }
}
