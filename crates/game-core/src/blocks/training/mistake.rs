//! A position in which a player went wrong.

use alloc::vec::Vec;

use crate::blocks::coach::{self, Position, Retry};
use crate::blocks::engine::{Field, Placement, View};
use crate::blocks::{Piece, Streaks, Well};

/// A position in which a player went wrong, with all that the coach judges a move there by.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Mistake {
    /// What the game was played for.
    pub goal: coach::Goal,
    /// The well before the move.
    pub well: Well,
    /// The piece in play, then the previews.
    pub queue: Vec<Piece>,
    /// The held piece.
    pub hold: Option<Piece>,
    /// Whether the game had the classic rules, and so no hold.
    pub is_classic: bool,
    /// The level.
    pub level: u32,
    /// The lines that were left of the game.
    pub lines_left: Option<u32>,
    /// The combo and back-to-back so far.
    pub streaks: Streaks,
    /// The rows of garbage that were waiting.
    pub incoming: u16,
    /// The move that was made.
    pub played: Placement,
    /// The better one.
    pub better: Placement,
}

impl Mistake {
    /// A mistake that was stored, at level 1 of the modern rules and with nothing held or running.
    pub fn new(
        goal: coach::Goal,
        well: Well,
        queue: Vec<Piece>,
        played: Placement,
        better: Placement,
    ) -> Self {
        Self {
            goal,
            well,
            queue,
            hold: None,
            is_classic: false,
            level: 1,
            lines_left: None,
            streaks: Streaks::default(),
            incoming: 0,
            played,
            better,
        }
    }

    pub(super) fn retry(&self, placement: Placement) -> Option<Retry> {
        self.position()?.retry(self.played, self.better, placement)
    }

    pub(super) fn position(&self) -> Option<Position> {
        let mut view = View::new(Field::of(&self.well)?, self.queue.clone());
        view.hold = self.hold;
        view.can_hold = !self.is_classic;
        view.streaks = self.streaks;
        view.incoming = self.incoming;
        let mut position = Position::restored(self.goal, self.well.clone(), view, self.level);
        position.lines_left = self.lines_left;
        Some(position)
    }
}
