//! The native program: it reads the command line, and runs a tool, line mode, another frontend's
//! program or the frontend at hand.

mod delegate;
mod line;
mod program;
mod proof;
mod report;
mod tools;

pub use program::{command, main};
