//! The Tetris Bot Protocol: one JSON object a line between a host, which runs the game, and a bot.

mod message;
mod serve;
#[cfg(test)]
mod tests;
mod wire;

pub(crate) use message::SpinName;
pub(crate) use serve::serve;
