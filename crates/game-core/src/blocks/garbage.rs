//! The garbage of one well: what waits to rise, what is to be sent, and where the holes fall.

use alloc::collections::VecDeque;
use alloc::vec::Vec;

use crate::{Millis, Rng};

/// The most garbage that rises after one placement.
pub(super) const GARBAGE_AT_ONCE: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Row {
    hole: u8,
    arrives: Millis,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Garbage {
    incoming: VecDeque<Row>,
    /// The parts of the last attack that were left after cancelling, until the game hands them over.
    outgoing: Vec<u8>,
    /// The rows that have been sent so far.
    sent: u32,
    width: u8,
    /// The chance in percent that a row's hole is not where the last one was.
    messiness: u8,
    last_hole: u8,
    holes: Rng,
}

impl Garbage {
    pub(super) fn new(width: u8, messiness: u8, mut holes: Rng) -> Self {
        Self {
            incoming: VecDeque::new(),
            outgoing: Vec::new(),
            sent: 0,
            width,
            messiness,
            last_hole: holes.below(width.into()) as u8,
            holes,
        }
    }

    pub(super) fn waiting(&self) -> u32 {
        self.incoming.len() as u32
    }

    /// The hole of the next row that has arrived by `now`.
    pub(super) fn take_arrived(&mut self, now: Millis) -> Option<u8> {
        self.incoming.front().filter(|row| row.arrives <= now)?;
        self.incoming.pop_front().map(|row| row.hole)
    }

    /// Cancels waiting rows with an attack, and tells how much of it is left to send.
    ///
    /// In the opening each row cancels two, unless more has been sent than now waits.
    pub(super) fn cancel(&mut self, parts: [u8; 5], is_opening: bool) -> u8 {
        self.outgoing.clear();
        for rows in parts.map(u32::from) {
            let waiting = self.waiting();
            let power = if is_opening && waiting >= self.sent { 2 * rows } else { rows };
            self.incoming.drain(..waiting.min(power) as usize);
            let left = rows.saturating_sub(waiting);
            self.sent += left;
            self.outgoing.extend((left > 0).then_some(left as u8));
        }
        self.outgoing.iter().copied().fold(0, u8::saturating_add)
    }

    /// Hands what is left of the last attack to `target`, with one hole column for each part.
    pub(super) fn send(&mut self, target: &mut Self, arrives: Millis) {
        for rows in self.take_outgoing() {
            target.receive(rows, arrives);
        }
    }

    pub(super) fn take_outgoing(&mut self) -> impl Iterator<Item = u8> {
        self.outgoing.drain(..)
    }

    pub(super) fn receive(&mut self, rows: u8, arrives: Millis) {
        let hole = self.holes.below(self.width.into()) as u8;
        self.incoming.extend(core::iter::repeat_n(Row { hole, arrives }, rows.into()));
    }

    /// The hole of a row that the game itself supplies.
    pub(super) fn next_hole(&mut self) -> u8 {
        // Rules version 1 drew no number to decide this, so none is drawn where it is certain.
        if self.messiness >= 100 || self.holes.below(100) < self.messiness.into() {
            let step = 1 + self.holes.below(u32::from(self.width) - 1) as u8;
            self.last_hole = (self.last_hole + step) % self.width;
        }
        self.last_hole
    }
}
