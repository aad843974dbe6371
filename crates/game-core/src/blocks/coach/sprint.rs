//! Where the time of a sprint went.

use alloc::vec::Vec;
use core::cmp::Reverse;

use super::finesse::Fault;
use super::goal::{Cost, Unit};
use super::marks::{Mark, Move, Severity, Step};
use super::reasons::Reason;
use super::turns::{Transcript, Turn};
use crate::Millis;
use crate::blocks::{Control, Pose};

const MOST_HESITATIONS: usize = 5;
/// A piece is a hesitation if it takes this many times as long as usual.
const HESITATION: f32 = 2.0;

/// The splits, the hesitations and the wasted keys of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct SprintAnalysis {
    /// One for every ten lines that were reached.
    pub splits: Vec<Split>,
    /// How long a piece usually took: the median.
    pub usual_time: Millis,
    /// The five slowest turns at most that took twice that or more, slowest first.
    pub hesitations: Vec<Turn>,
    /// The finesse faults by piece and target, those that wasted most keys first.
    pub faults: Vec<FaultGroup>,
}

/// Ten lines of a sprint.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Split {
    /// The lines cleared by its end: 10, 20 and so on.
    pub lines: u32,
    /// The timer at its end.
    pub timer: Millis,
    /// The time since the split before.
    pub time: Millis,
    /// The pieces placed in that time.
    pub pieces: usize,
    /// The finesse faults among them.
    pub faults: usize,
}

impl Split {
    /// The lines from one split to the next.
    pub const LINES: u32 = 10;
}

/// The faults that were made in taking one piece to one place.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct FaultGroup {
    /// The piece, its columns and the way it faces, on the floor of an empty well.
    pub target: Pose,
    /// The shifts and turns that were most often pressed for it.
    pub pressed: Vec<Control>,
    /// The fewest that would do.
    pub fewest: Vec<Control>,
    /// The keys that were wasted in all.
    pub wasted: usize,
    /// The places of its turns in [`Transcript::turns`].
    pub turns: Vec<usize>,
}

impl Transcript {
    /// Where the time went. It is quick, and serves a game of any goal.
    pub fn sprint(&self) -> SprintAnalysis {
        let usual_time = self.usual_time();
        let is_slow = |turn: &&Turn| turn.time as f32 >= HESITATION * usual_time.max(1) as f32;
        let mut slow: Vec<_> = self.turns.iter().filter(is_slow).collect();
        slow.sort_by_key(|turn| Reverse(turn.time));
        let hesitations = slow.into_iter().take(MOST_HESITATIONS).cloned().collect();
        SprintAnalysis {
            splits: self.splits(),
            usual_time,
            hesitations,
            faults: self.fault_groups(),
        }
    }

    fn splits(&self) -> Vec<Split> {
        let tens = |lines: u32| lines / Split::LINES;
        let stretches = self.turns.chunk_by(|one, other| tens(one.lines) == tens(other.lines));
        let mut began = self.turns.first().map_or(0, |turn| turn.timer);
        let split = |turns: &[Turn]| {
            let last = turns.last()?;
            let lines = (tens(last.lines) + 1) * Split::LINES;
            let timer = last.timer.saturating_add(last.time);
            let time = timer.saturating_sub(core::mem::replace(&mut began, timer));
            let faults = turns.iter().filter(|turn| turn.fault.is_some()).count();
            let is_reached = last.lines + u32::from(last.cleared) >= lines;
            is_reached.then_some(Split { lines, timer, time, pieces: turns.len(), faults })
        };
        stretches.filter_map(split).collect()
    }

    fn fault_groups(&self) -> Vec<FaultGroup> {
        let mut groups: Vec<FaultGroup> = Vec::new();
        for (index, turn) in self.turns.iter().enumerate() {
            let Some(Fault { piece, used, fewest }) = &turn.fault else { continue };
            let wasted = used.saturating_sub(fewest.len());
            let is_alike = |it: &&mut FaultGroup| it.target.piece == *piece && it.fewest == *fewest;
            if let Some(group) = groups.iter_mut().find(is_alike) {
                group.wasted += wasted;
                group.turns.push(index);
            } else {
                let pose = turn.played.pose;
                let target = pose.shifted(0, -pose.bottom());
                let (pressed, fewest, turns) = (Vec::new(), fewest.clone(), alloc::vec![index]);
                groups.push(FaultGroup { target, pressed, fewest, wasted, turns });
            }
        }
        for group in &mut groups {
            let ways: Vec<_> =
                group.turns.iter().map(|&at| self.turns[at].shifts_and_turns()).collect();
            let uses = |way: &&Vec<Control>| ways.iter().filter(|other| other == way).count();
            group.pressed = ways.iter().rev().max_by_key(uses).cloned().unwrap_or_default();
        }
        groups.sort_by_key(|group| Reverse(group.wasted));
        groups
    }

    /// A mark for each group of faults, at its first turn that has none of the `others`.
    pub(super) fn finesse_marks(&self, others: &[Mark]) -> impl Iterator<Item = Mark> {
        let keys: usize = self.turns.iter().map(|turn| turn.keys.len()).sum();
        let seconds_a_key = self.pace() * self.turns.len() as f32 / keys.max(1) as f32;
        self.fault_groups().into_iter().filter_map(move |group| {
            let mut turns = group.turns.iter().map(|&index| &self.turns[index]);
            let turn = turns.find(|turn| others.iter().all(|mark| mark.piece != turn.piece))?;
            let played = turn.as_move();
            let hold = played.holds_first.then_some(Control::Hold);
            let keys = hold.into_iter().chain(group.fewest).chain([Control::HardDrop]).collect();
            Some(Mark {
                moment: turn.moment,
                piece: turn.piece,
                lines: turn.lines,
                position: turn.position.clone(),
                better: Move { keys, ..played.clone() },
                played,
                line: alloc::vec![Step { position: turn.position.clone(), placement: turn.played }],
                reason: Reason::Finesse(turn.fault.clone()?),
                cost: Cost { amount: group.wasted as f32 * seconds_a_key, unit: Unit::Seconds },
                severity: Severity::Slight,
                moves: group.turns.len(),
                repair: None,
            })
        })
    }
}

impl Turn {
    /// The keys that count for finesse: those since the hold, without the drops.
    fn shifts_and_turns(&self) -> Vec<Control> {
        let held = self.keys.iter().position(|&key| key == Control::Hold).unwrap_or(0);
        let counts = |key: &Control| {
            !matches!(key, Control::Hold | Control::HardDrop | Control::SoftDrop | Control::Floor)
        };
        self.keys[held..].iter().copied().filter(counts).collect()
    }
}
