//! Trying the position of a mark again.

use alloc::vec::Vec;

use super::marks::Mark;
use super::placed::Placed;
use super::plan;
use super::position::Position;
use super::reasons::{self, Reason};
use crate::blocks::Point;
use crate::blocks::engine::Placement;

/// Two moves are as good as each other within this share of the least loss that counts.
const ALIKE: f32 = 0.5;

/// A new move, beside the one that was played.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Grade {
    /// It is worse.
    Worse,
    /// It is about as good.
    Same,
    /// It is better, but not as good as the mark's better move.
    Better,
    /// It is the mark's better move, or as good.
    Best,
}

/// What the coach makes of a new move.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Retry {
    /// How it compares.
    pub grade: Grade,
    /// How it still falls short of the better move, if that can be seen.
    pub reason: Option<Reason>,
    /// The cells that show that, in the well with the new piece locked and no row cleared yet.
    pub cells: Vec<Point>,
}

impl Mark {
    /// Judges `placement` in the mark's position, in a few milliseconds. `None` if that piece is not
    /// at hand or does not fit. For those within reach, see [`Position::placements`].
    pub fn retry(&self, placement: Placement) -> Option<Retry> {
        self.position.retry(self.played.placement, self.better.placement, placement)
    }
}

impl Position {
    /// Judges `placement` beside the move that was `played` and the `better` one.
    pub(in crate::blocks) fn retry(
        &self,
        played: Placement,
        better: Placement,
        placement: Placement,
    ) -> Option<Retry> {
        let tried = Placed::new(self, placement)?;
        let better = Placed::new(self, better)?;
        let worth = plan::worth_of(self, placement)?;
        let over_played = worth - plan::worth_of(self, played)?;
        let over_better = worth - plan::worth_of(self, better.placement)?;
        let margin = ALIKE * self.goal.least_loss();
        let misses_finish = better.next.is_finished() && !tried.next.is_finished();
        let grade = if over_better > -margin && !misses_finish {
            Grade::Best
        } else if over_played >= margin {
            Grade::Better
        } else if over_played > -margin {
            Grade::Same
        } else {
            Grade::Worse
        };
        let difference = reasons::between(self, &tried, &better).filter(|_| grade < Grade::Best);
        let (reason, cells) = difference.map(|it| (it.reason, it.played)).unzip();
        Some(Retry { grade, reason, cells: cells.unwrap_or_default() })
    }
}
