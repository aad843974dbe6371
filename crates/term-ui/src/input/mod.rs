//! Keys, the mouse, focus and signals, as one stream of events.
//!
//! On Windows crossterm reads the console. On Unix the bytes are decoded here, because its reader
//! hides the answer that tells whether key releases will come, drops the unshifted key that pairs a
//! release with its press, cannot be woken by another thread, and spins when the terminal closes.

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
