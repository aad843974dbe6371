//! A position in the bot's mind, and what a placement does to it.

use super::super::field::{SKYLINE, centred, has_room};
use super::super::plane::{FULL_ROW, Plane, WIDTH};
use super::super::shape::Spot;
use super::super::{Field, View};
use crate::blocks::battle::Deed;
use crate::blocks::garbage::GARBAGE_AT_ONCE;
use crate::blocks::{Battle, Clear, Piece, Streaks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct State {
    pub(super) field: Field,
    /// The piece that can be played instead of the next one.
    pub(super) spare: Piece,
    pub(super) combo: u8,
    pub(super) back_to_back: u8,
    pub(super) incoming: u8,
    pub(super) battle: Battle,
}

impl State {
    /// `None` if there is no piece in view.
    pub(super) fn of(view: &View) -> Option<Self> {
        Some(Self {
            field: view.field,
            spare: view.hold.or(view.queue.first().copied())?,
            combo: view.streaks.combo.min(u8::MAX.into()) as u8,
            back_to_back: chain(view.streaks, view.battle),
            battle: view.battle,
            incoming: view.incoming.min(Spot::CEILING as u16) as u8,
        })
    }

    /// The state after placing the spare piece or `next`, and what that achieves.
    #[inline(always)]
    pub(super) fn after(&self, spot: Spot, next: Piece) -> (Self, Clear) {
        let (field, lines) = self.field.locked(spot);
        let mut streaks =
            Streaks { combo: self.combo.into(), back_to_back: self.back_to_back.into() };
        let deed = Deed::planned(lines, spot.spin, lines > 0 && field.0.is_empty());
        let clear = self.battle.count(&mut streaks, deed);
        let mut state = Self {
            field,
            spare: if spot.piece == next { self.spare } else { next },
            combo: streaks.combo.min(u8::MAX.into()) as u8,
            back_to_back: chain(streaks, self.battle),
            battle: self.battle,
            incoming: self.incoming.saturating_sub(clear.attack()),
        };
        if lines == 0 && state.incoming > 0 {
            state.take_garbage(GARBAGE_AT_ONCE as u8);
        }
        (state, clear)
    }

    /// Whether `spot` roofs over two gaps or more and clears nothing. A third of all placements do,
    /// and so few of them are any good that they are not worth weighing far ahead.
    #[inline(always)]
    pub(super) fn is_careless(&self, spot: Spot) -> bool {
        let cells = spot.shape().cells << (u32::from(spot.corner) % WIDTH);
        let stack = self.field.0.rows_from(spot.bottom()) | cells;
        let floor = spot.bottom().checked_sub(1).map_or(FULL_ROW, |y| self.field.0.row(y));
        let gaps = cells & !(stack << WIDTH | floor);
        gaps & gaps.wrapping_sub(1) != 0 && Plane([stack]).full_rows().is_empty()
    }

    /// Nobody knows where the holes will be. Under the highest block, no plan can count on them.
    pub(super) fn take_garbage(&mut self, most: u8) {
        let rows = self.incoming.min(most);
        self.incoming -= rows;
        let hole = self.field.0.row(self.field.0.height().saturating_sub(1)).trailing_zeros();
        for _ in 0..rows {
            self.field.raise(hole as u8);
        }
    }

    /// Whether the game has ended, now that `last` has locked and `next` is to appear.
    #[inline(always)]
    pub(super) fn is_lost(&self, last: Spot, next: Option<Piece>) -> bool {
        let blocked = |piece| !has_room(&self.field.0, centred(piece, SKYLINE));
        let is_blocked_out = !self.field.0.is_within(SKYLINE)
            && next.map_or_else(|| Piece::ALL.into_iter().any(blocked), blocked);
        self.battle.is_lost(is_blocked_out, last.bottom() >= SKYLINE, self.combo.into())
    }
}

/// The back-to-back chain as far as its length matters, so that positions which play alike are equal.
#[inline(always)]
fn chain(streaks: Streaks, battle: Battle) -> u8 {
    let longest = if battle == Battle::League { u8::MAX } else { 1 };
    streaks.back_to_back.min(longest.into()) as u8
}
