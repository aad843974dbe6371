//! Minesweeper by prompt, for pipes, dumb terminals and screen readers.

mod game;
mod input;
mod prompt;

pub(super) use game::run;
