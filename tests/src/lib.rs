//! Drives the built programs from outside: in a pseudo-terminal and under Xvfb.

#![expect(clippy::missing_panics_doc, reason = "a harness fails its test by panicking")]

mod programs;

pub use programs::{Finished, Home, Profile, Program};
