//! Changing a player's position by hand.

use super::Player;
use crate::Rng;
use crate::blocks::queue::Queue;
use crate::blocks::{Edit, Well};

impl Player {
    /// The position after `edit`, with the piece in play back where it appears. `None` if nothing
    /// would change, or if the piece would have no room.
    pub(in crate::blocks) fn edited(&self, edit: Edit) -> Option<Self> {
        let mut next = self.clone();
        let mut piece = next.falling.take()?.pose.piece;
        let height = self.rules.size.height();
        match edit {
            Edit::Cell(point, block) if point.y < height.into() => next.well.set(point, block),
            Edit::Garbage if self.well.stack_height() < height.into() => next.add_garbage(),
            Edit::Cell(..) | Edit::Garbage => return None,
            Edit::EmptyWell => {
                next.well = Well::new(self.rules.size);
                next.garbage_rows = 0;
            }
            Edit::Piece(0, first) => piece = first,
            Edit::Piece(place, coming) => next.queue.replace(usize::from(place) - 1, coming),
            Edit::Hold(held) => next.held = held,
        }
        if !next.well.fits(next.entry(piece)) {
            return None;
        }
        next.hold_spent = false;
        next.enter(piece);
        (next != *self).then_some(next)
    }

    /// Replaces the piece in play and all that follow it with those that `seed` deals.
    pub(in crate::blocks) fn deal_afresh(&mut self, seed: u64) {
        self.queue = Queue::new(&self.rules, &[], Rng::new(seed));
        self.spawn();
    }
}
