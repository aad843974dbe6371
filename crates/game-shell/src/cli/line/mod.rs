//! Minesweeper by prompt, for pipes, dumb terminals and screen readers.

mod coach;
mod game;
mod input;
mod prompt;
#[cfg(test)]
mod tests;

pub(super) use game::run;
