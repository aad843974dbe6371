//! Drives the built programs from outside: in a pseudo-terminal, under Xvfb, under Wine and in Chromium.

#![expect(clippy::missing_panics_doc, reason = "a harness fails its test by panicking")]

mod browser;
#[cfg(unix)]
mod desktop;
mod emulator;
mod monkey;
mod programs;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod screenshot;
mod server;
mod skip;
#[cfg(unix)]
mod wine;

pub use browser::Browser;
#[cfg(unix)]
pub use desktop::{Desktop, Process, Window, eventually};
pub use emulator::{emulator, picture};
pub use monkey::{Action, Monkey};
pub use programs::{Finished, Home, Profile, Program, build};
#[cfg(unix)]
pub use pty::{Answer, Pty};
#[cfg(unix)]
pub use screenshot::{Region, Screenshot};
pub use server::Server;
pub use skip::{SKIP_LOG, installed, may_skip};
#[cfg(unix)]
pub use wine::{WINDOWS_PROGRAMS, Wine};
