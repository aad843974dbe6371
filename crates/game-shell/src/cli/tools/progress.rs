//! How far a long run has come.

use std::io::{self, IsTerminal, Write};
use std::time::{Duration, Instant};

const REDRAW_EVERY: Duration = Duration::from_millis(200);

/// A line such as `120 of 500 games` on standard error, if that is a terminal. A short run shows
/// nothing, and the line is wiped at the end.
pub(super) struct Progress {
    total: u64,
    things: &'static str,
    drawn_at: Option<Instant>,
    width: usize,
}

impl Progress {
    pub(super) fn new(total: u64, things: &'static str) -> Self {
        Self { total, things, drawn_at: io::stderr().is_terminal().then(Instant::now), width: 0 }
    }

    pub(super) fn show(&mut self, done: u64) {
        if self.drawn_at.is_some_and(|at| at.elapsed() >= REDRAW_EVERY) {
            let line = format!("{done} of {} {}", self.total, self.things);
            self.drawn_at = Some(Instant::now());
            self.width = line.len();
            _ = write!(io::stderr(), "\r{line}");
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        if self.width > 0 {
            _ = write!(io::stderr(), "\r{:1$}\r", "", self.width);
        }
    }
}
