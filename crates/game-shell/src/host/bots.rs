//! Other programs' bots.

use std::time::Duration;

use game_core::blocks::engine::{Placement, View};

use super::task::Task;
use crate::error::Error;

/// How long a bot may take over any answer.
pub(super) const PATIENCE: Duration = Duration::from_secs(5);

/// Starts bots by their command lines.
pub(crate) trait OutsideBots: Send + Sync {
    /// Says why `command` could not be started, without starting it.
    fn check(&self, command: &str) -> Result<(), Error>;

    fn seat(&self, command: &str) -> Box<dyn OutsideBot>;
}

/// One bot. It starts when it is first asked for a move, and ends when this is dropped.
pub(crate) trait OutsideBot {
    /// Lets it think for `time`, and takes its first legal move.
    fn choose(&mut self, view: View, time: Duration) -> Task<BotAnswer>;
}

pub(crate) type BotAnswer = Result<Placement, Forfeit>;

/// Why a bot loses without its well being full.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only a real program misbehaves"))]
pub(crate) enum Forfeit {
    #[error("it could not be started ({0})")]
    NotStarted(String),
    #[error("it crashed or quit")]
    Gone,
    #[error("it gave no answer for {} seconds", PATIENCE.as_secs())]
    Silent,
    #[error("it flooded the game with lines that answer nothing")]
    Flood,
    #[error("it does not play these rules")]
    Rules,
    #[error("it resigned")]
    Resigned,
    #[error("it played an illegal move")]
    Illegal,
}
