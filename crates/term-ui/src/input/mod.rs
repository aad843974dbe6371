//! Keys, the mouse, focus and signals, as one stream of events.
//!
//! On Windows crossterm reads the console. On Unix the bytes are decoded here, because its reader
//! hides the answer that tells whether key releases will come, drops the unshifted key that pairs a
//! release with its press, cannot be woken by another thread, and spins when the terminal closes.

#[cfg(any(windows, test))]
mod console;
#[cfg(unix)]
mod decode;
mod keyboard;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

use game_shell::input::Input;
use game_shell::scene::Point;
#[cfg(unix)]
pub(crate) use unix::{Events, is_closed};
#[cfg(windows)]
pub(crate) use windows::{Events, is_closed};

/// Something for the loop to act on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// For the session.
    Input(Input),
    /// The size may have changed, or the player pressed Ctrl-L.
    Repaint,
    /// Ctrl-Z, or the signal that it stands for.
    #[cfg(unix)]
    Suspend,
    /// The program was stopped without warning, and has been continued.
    #[cfg(unix)]
    Continued,
}

/// The middle of a character, counted from 0.
fn middle_of(column: u16, row: u16) -> Point {
    Point { x: f32::from(column) + 0.5, y: f32::from(row) + 0.5 }
}
