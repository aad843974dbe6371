//! The delays of a game, grouped as the player is told of them.

use std::cmp::Reverse;
use std::mem::discriminant;

use game_core::Millis;
use game_core::mines::Mines;
use game_core::mines::delays::{self, Delay, Kind};
use game_core::replay::Replay;
use serde::{Deserialize, Serialize};

/// One pause, or all of a game's delays of one other kind.
#[derive(Serialize, Deserialize)]
pub(crate) struct TimeLoss {
    /// The costliest first. It is never empty.
    delays: Vec<Delay>,
}

impl TimeLoss {
    /// The costliest first.
    pub(crate) fn all_in(replay: &Replay<Mines>, should_stop: &dyn Fn() -> bool) -> Vec<Self> {
        let mut losses: Vec<Self> = Vec::new();
        for delay in delays::find(replay, should_stop) {
            let is_alike = |loss: &&mut Self| {
                !loss.is_pause() && discriminant(loss.kind()) == discriminant(&delay.kind)
            };
            match losses.iter_mut().find(is_alike) {
                Some(loss) => loss.delays.push(delay),
                None => losses.push(Self { delays: vec![delay] }),
            }
        }
        losses.sort_by_key(|loss| Reverse(loss.cost()));
        // One that would read as no time at all is not worth a line.
        losses.retain(|loss| loss.cost() >= 100);
        losses
    }

    pub(crate) fn delays(&self) -> &[Delay] {
        &self.delays
    }

    pub(crate) fn cost(&self) -> Millis {
        self.delays.iter().map(|delay| delay.cost).sum()
    }

    pub(super) fn is_pause(&self) -> bool {
        matches!(self.kind(), Kind::Pause(_))
    }

    pub(super) fn kind(&self) -> &Kind {
        &self.delays[0].kind
    }
}
