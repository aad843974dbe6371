//! Drives the built programs from outside: in a pseudo-terminal and under Xvfb.

#![expect(clippy::missing_panics_doc, reason = "a harness fails its test by panicking")]

mod emulator;
mod programs;
#[cfg(unix)]
mod pty;

pub use emulator::{emulator, picture};
pub use programs::{Finished, Home, Profile, Program};
#[cfg(unix)]
pub use pty::{Answer, Pty};
