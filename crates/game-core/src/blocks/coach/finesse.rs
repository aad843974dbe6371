//! Placing pieces with the fewest keys.

use alloc::vec::Vec;
use core::cmp::Reverse;

use crate::blocks::engine::{Field, Movement, Placement};
use crate::blocks::{Control, Lock, Piece, Pose, Rules, Spin};

/// Whether the engine knows these rules, and with it finesse, the bot and the perfect-clear finder.
pub fn serves(rules: &Rules) -> bool {
    Movement::of(rules).is_some()
}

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
        let used = judged_keys(lock).filter(|_| Self::is_in(lock))?;
        Some(Self {
            piece: lock.pose.piece,
            used,
            fewest: fewest_keys(lock.pose, lock.had_half_turn)?,
        })
    }

    /// Whether `lock` has a fault, which is quicker to tell than what it is.
    pub fn is_in(lock: &Lock) -> bool {
        let fewest = fewest_count(lock.pose, lock.had_half_turn);
        judged_keys(lock).zip(fewest).is_some_and(|(used, fewest)| used > fewest)
    }
}

/// The shifts and turns that were pressed, if the piece can be judged by them.
fn judged_keys(lock: &Lock) -> Option<usize> {
    lock.keys.filter(|_| lock.clear.spin == Spin::None).map(usize::from)
}

fn fewest_keys(pose: Pose, half_turns: bool) -> Option<Vec<Control>> {
    let pose = pose.shifted(0, -pose.bottom());
    Movement::SRS
        .with_half_turns(half_turns)
        .finesse(&Field::EMPTY, Placement { pose, spin: Spin::None })
}

/// The length of [`fewest_keys`] without its search, as the records count the faults of every game.
fn fewest_count(pose: Pose, half_turns: bool) -> Option<usize> {
    /// For each way that a piece can face, a digit for each column that its left edge can be in.
    const O: &[&str] = &["122101221"];
    const I: &[&str] = &["1210121", "2222112222"];
    const S_Z: &[&str] = &["12101221", "222112322"];
    const T_J_L: &[&str] = &["12101221", "223212332", "34323443", "232123322"];
    const T_J_L_WITH_HALF: &[&str] = &[T_J_L[0], T_J_L[1], "23212332", T_J_L[3]];
    let facings = match pose.piece {
        Piece::O => O,
        Piece::I => I,
        Piece::S | Piece::Z => S_Z,
        Piece::T | Piece::J | Piece::L if half_turns => T_J_L_WITH_HALF,
        Piece::T | Piece::J | Piece::L => T_J_L,
    };
    let left = pose.cells().into_iter().map(|cell| cell.x).min()?;
    let digits = facings[pose.orientation as usize % facings.len()].as_bytes();
    digits.get(usize::try_from(left).ok()?).map(|digit| usize::from(digit - b'0'))
}

/// The faults of one game so far, under rules that the coach [`serves`].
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
        self.judged += u32::from(judged_keys(lock).is_some());
        let fault = Fault::of(lock)?;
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_table_of_counts_agrees_with_the_search() {
        let placements = |piece| Movement::SRS.placements(&Field::EMPTY, piece);
        for Placement { pose, .. } in Piece::ALL.into_iter().flat_map(placements) {
            for half_turns in [false, true] {
                let searched = fewest_keys(pose, half_turns).map(|keys| keys.len());
                assert_eq!(fewest_count(pose, half_turns), searched, "{pose:?} {half_turns}");
            }
        }
    }
}
