//! The Tetris Bot Protocol: one JSON object a line between a host, which runs the game, and a bot.

mod leash;
mod message;
mod opponent;
mod serve;
#[cfg(test)]
mod tests;
mod wire;

pub(crate) use leash::Leash;
pub(crate) use message::SpinName;
pub(crate) use opponent::{CommandLine, Forfeit, Opponent};
pub(crate) use serve::serve;
