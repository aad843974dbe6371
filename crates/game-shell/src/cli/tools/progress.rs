//! How far a long run has come.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const REDRAW_EVERY: Duration = Duration::from_millis(200);

/// A line such as `120 of 500 games` on standard error, if that is a terminal. A short run shows
/// nothing, and the line is wiped at the end.
pub(super) struct Progress {
    things: &'static str,
    drawn_at: Option<Instant>,
    width: usize,
}

impl Progress {
    pub(super) fn new(things: &'static str) -> Self {
        Self { things, drawn_at: io::stderr().is_terminal().then(Instant::now), width: 0 }
    }

    pub(super) fn show(&mut self, done: u64, total: u64) {
        if self.drawn_at.is_some_and(|at| at.elapsed() >= REDRAW_EVERY) {
            let line = format!("{done} of {total} {}", self.things);
            self.drawn_at = Some(Instant::now());
            self.width = self.width.max(line.len());
            _ = write!(io::stderr(), "\r{line:0$}", self.width);
        }
    }

    /// Makes way for other words. The line comes back only after the usual wait.
    pub(super) fn wipe(&mut self) {
        self.drawn_at = self.drawn_at.map(|_| Instant::now());
        if self.width > 0 {
            _ = write!(io::stderr(), "\r{:1$}\r", "", self.width);
            self.width = 0;
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        self.wipe();
    }
}
