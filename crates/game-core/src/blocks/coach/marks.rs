//! What the coach says of a move that was a mistake.

use alloc::vec::Vec;

use super::goal::Cost;
use super::position::Position;
use super::reasons::Reason;
use crate::Millis;
use crate::blocks::engine::Placement;
use crate::blocks::{Control, Point};
use crate::replay::Moment;

/// A move that is worth a second look.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Mark {
    /// The start of the turn.
    pub moment: Moment,
    /// The pieces locked before it.
    pub piece: u32,
    /// The lines cleared before it.
    pub lines: u32,
    /// The well, the hold and the queue before it.
    pub position: Position,
    /// The move that was made.
    pub played: Move,
    /// The better one. For a finesse fault it differs only in its keys.
    pub better: Move,
    /// The better move and the next few, with the pieces that the player got.
    pub line: Vec<Step>,
    /// How the two differ.
    pub reason: Reason,
    /// What the move lost, with all those that the mark stands for.
    pub cost: Cost,
    /// How much that matters.
    pub severity: Severity,
    /// How many moves it stands for: the bad ones of a collapse that began here, or the finesse
    /// faults of one kind. Otherwise 1.
    pub moves: usize,
    /// What it took the player to uncover the cells that the move covered, if they ever did.
    pub repair: Option<Repair>,
}

/// One of the two moves of a [`Mark`].
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Move {
    /// Where the piece goes.
    pub placement: Placement,
    /// Whether it is another piece than the one that was in play.
    pub holds_first: bool,
    /// The keys, from the hold to the drop: those pressed, or the fewest.
    pub keys: Vec<Control>,
    /// The cells that make the difference, in the well with this piece locked and no row cleared yet.
    /// They may be empty cells, the piece's own, or none.
    pub cells: Vec<Point>,
}

/// One placement of a line.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Step {
    /// The well, the hold and the queue before it.
    pub position: Position,
    /// Where the piece goes.
    pub placement: Placement,
}

/// What it took to uncover some cells again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Repair {
    /// The pieces after the one that covered them.
    pub pieces: usize,
    /// The time that those took.
    pub time: Millis,
}

/// How much a mistake matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Severity {
    /// It wasted only keys.
    Slight,
    /// It is more than a matter of taste.
    Notable,
    /// It cost several times that.
    Grave,
    /// The well filled up because of it, or of the collapse that it began.
    Losing,
}
