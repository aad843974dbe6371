//! Placing pieces with the fewest keys.

use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::blocks::engine::{Field, Movement, Placement};
use crate::blocks::{Control, Lock, Piece, Spin};

/// A piece that took more keys than it needed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Fault {
    /// The piece.
    pub piece: Piece,
    /// How many shifts and turns were pressed for it.
    pub used: usize,
    /// The shortest way, without the drop.
    pub fewest: Vec<Control>,
}

impl Fault {
    /// The fault in `lock`, if it has one. Tucks and spins are not judged.
    pub fn of(lock: &Lock) -> Option<Self> {
        Self::measure(lock).filter(Self::wastes_keys)
    }

    /// The keys of any piece that can be judged, wasteful or not.
    fn measure(lock: &Lock) -> Option<Self> {
        if lock.clear.spin != Spin::None {
            return None;
        }
        let used = usize::from(lock.keys?);
        let pose = lock.pose.shifted(0, -lock.pose.bottom());
        // Half turns are left out, so that those who never use them are not faulted for it.
        let fewest = Movement::SRS.finesse(&Field::EMPTY, Placement { pose, spin: Spin::None })?;
        Some(Self { piece: pose.piece, used, fewest })
    }

    fn wastes_keys(&self) -> bool {
        self.used > self.fewest.len()
    }
}

/// The faults of one game so far, under rules that the coach [`serves`](super::serves).
#[derive(Clone, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Finesse {
    judged: u32,
    /// The first fault of each kind, and how many there were of that kind.
    kinds: Vec<(Fault, u32)>,
}

impl Finesse {
    /// Counts one piece, and gives its fault if it has one.
    pub fn judge(&mut self, lock: &Lock) -> Option<Fault> {
        let fault = Fault::measure(lock)?;
        self.judged += 1;
        if !fault.wastes_keys() {
            return None;
        }
        let is_alike = |other: &Fault| other.piece == fault.piece && other.fewest == fault.fewest;
        match self.kinds.iter_mut().find(|(first, _)| is_alike(first)) {
            Some((_, count)) => *count += 1,
            None => self.kinds.push((fault.clone(), 1)),
        }
        Some(fault)
    }

    /// How many pieces could be judged.
    pub fn judged(&self) -> u32 {
        self.judged
    }

    /// How many of them took too many keys.
    pub fn faults(&self) -> u32 {
        self.kinds.iter().map(|(_, count)| count).sum()
    }

    /// The faults grouped by piece and shortest keys, most frequent first: the first of each group, and
    /// the group's size.
    pub fn commonest(&self) -> Vec<(Fault, u32)> {
        let mut kinds = self.kinds.clone();
        kinds.sort_by_key(|&(_, count)| Reverse(count));
        kinds
    }
}
