//! The Tetris Bot Protocol: one JSON object a line between a host, which runs the game, and a bot.

mod connection;
pub(crate) mod message;
mod process;
mod programs;
pub(crate) mod wire;

pub(super) use programs::Programs;
