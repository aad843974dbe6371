//! Sweepstack's terminal frontend: it turns keys and the mouse into the shell's inputs, and the
//! shell's scenes into characters.
//!
//! This library serves the program and its tests. It is not a stable interface: embed `game-shell` instead.

#![doc(hidden)]

mod abilities;
mod frontend;
mod input;
#[cfg(unix)]
mod job;
mod paint;
mod tty;

pub use abilities::{Abilities, Colours};
pub use frontend::Terminal;
pub use paint::Painter;
