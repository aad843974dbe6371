//! Advice for the piece in play.

use alloc::vec::Vec;

use super::goal::Goal;
use super::placed::{Placed, spin_slot};
use super::plan::{self, Effort};
use super::position::Position;
use super::reasons::pieces_to_perfect_clear;
use super::surface::Surface;
use crate::blocks::Control;
use crate::blocks::engine::{PerfectClear, Placement, View};

const PERFECT_CLEAR_STEPS: u64 = 5_000_000;

/// The best placement for the game's goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Hint {
    /// Where the piece goes.
    pub placement: Placement,
    /// Whether it is another piece than the one in play.
    pub holds_first: bool,
    /// The fewest keys, from the hold to the drop.
    pub keys: Vec<Control>,
    /// What it does.
    pub purpose: Purpose,
}

/// What a hinted move does, as the well shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Purpose {
    /// It ends the race.
    Finishes,
    /// It begins a perfect clear of this many pieces.
    PerfectClear(usize),
    /// It is a T-spin that clears this many rows.
    Spin(u8),
    /// It clears four rows.
    Quad,
    /// It clears garbage.
    ClearsGarbage,
    /// It opens or fills a covered cell.
    Uncovers,
    /// It makes a place where a T can spin.
    SetsUpSpin,
    /// It clears this many rows.
    Clears(u8),
    /// It leaves the next hole in the garbage open.
    KeepsGarbageOpen,
    /// It leaves a place where a T can spin as it is.
    KeepsSpin,
    /// It leaves the well open, with rows waiting for an I.
    KeepsWell,
    /// It covers nothing, and leaves the stack no rougher.
    KeepsFlat,
    /// It covers nothing.
    CoversNothing,
    /// Only the pieces that follow show what it is for.
    FitsQueue,
}

impl Position {
    /// The coach's choice, in some tens of milliseconds. `None` if the piece cannot move.
    pub fn hint(&self) -> Option<Hint> {
        let &(placement, _) = plan::rank(self, Effort::DEEP).first()?;
        Some(Hint {
            placement,
            holds_first: self.needs_hold(placement),
            keys: self.keys(placement)?,
            purpose: self.purpose(&Placed::new(self, placement)?),
        })
    }

    fn purpose(&self, placed: &Placed) -> Purpose {
        let before = Surface::of(&self.view.field);
        let after = &placed.surface;
        let lines = placed.clear.lines;
        let minds_garbage = matches!(self.goal, Goal::Dig | Goal::Attack);
        let has_slot = self.goal.rewards_spins() && placed.spin_slot().is_some();
        let perfect_clear = pieces_to_perfect_clear(placed)
            .filter(|&pieces| pieces == 1 || (pieces <= 3 && self.goal.rewards_spins()));
        if placed.next.is_finished() {
            Purpose::Finishes
        } else if let Some(pieces) = perfect_clear {
            Purpose::PerfectClear(pieces)
        } else if minds_garbage && placed.next.garbage_rows() < self.garbage_rows() && lines < 4 {
            Purpose::ClearsGarbage
        } else if placed.is_spin_clear() {
            Purpose::Spin(lines)
        } else if lines >= 4 {
            Purpose::Quad
        } else if has_slot && spin_slot(self).is_none() {
            Purpose::SetsUpSpin
        } else if after.covered < before.covered {
            Purpose::Uncovers
        } else if lines > 0 {
            Purpose::Clears(lines)
        } else if has_slot {
            Purpose::KeepsSpin
        } else if minds_garbage && placed.garbage_hole(0).is_some_and(|(_, over)| over.is_empty()) {
            Purpose::KeepsGarbageOpen
        } else if !placed.newly_covered.is_empty() {
            Purpose::FitsQueue
        } else if self.goal != Goal::Dig && after.ready_rows(placed.field()) >= 2 {
            Purpose::KeepsWell
        } else if after.roughness() <= before.roughness() {
            Purpose::KeepsFlat
        } else {
            Purpose::CoversNothing
        }
    }
}

/// The placements of the lowest perfect clear that the pieces in view can make. There are none if no
/// clear is found in a second or so, or once `cancelled` returns true.
pub fn perfect_clear(view: &View, cancelled: &dyn Fn() -> bool) -> Vec<Placement> {
    PerfectClear::hint_unless(view, PERFECT_CLEAR_STEPS, cancelled).unwrap_or_default()
}
