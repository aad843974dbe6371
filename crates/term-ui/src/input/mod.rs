//! Keys, the mouse, focus and signals, as one stream of events.
//!
//! They are decoded here, and not by crossterm's reader. On Unix that hides the answer that tells
//! whether key releases will come, drops the unshifted key that pairs a release with its press, cannot
//! be woken by another thread, and spins when the terminal closes. On Windows it hides Shift and Ctrl,
//! and names a key only by what it types.

#[cfg(any(windows, test))]
mod console;
#[cfg(unix)]
mod decode;
mod event;
#[cfg(unix)]
mod fields;
mod keyboard;
#[cfg(unix)]
mod keys;
mod mouse;
#[cfg(all(test, unix))]
mod tests;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub(crate) use event::Event;
#[cfg(unix)]
pub(crate) use unix::{Events, is_closed};
#[cfg(windows)]
pub(crate) use windows::{Events, is_closed};

/// What is pasted beyond this is dropped. Every screen refuses far less, so none takes a part for the whole.
const LONGEST_PASTE: usize = 4 << 20;
