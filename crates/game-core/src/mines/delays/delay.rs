//! One stretch of lost time.

use crate::Millis;
use crate::mines::Cell;
use crate::mines::solver::Proof;
use crate::replay::Moment;

/// Time that was lost before one click.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Delay {
    /// What it was lost to.
    pub kind: Kind,
    /// How much was lost.
    pub cost: Millis,
    /// Just after the click before.
    pub from: Moment,
    /// Just before the click.
    pub to: Moment,
    /// What the game's timer showed at `from`.
    pub timer: Millis,
    /// The cell of the click before.
    pub start: Cell,
    /// The cell of the click.
    pub cell: Cell,
}

/// What time can be lost to.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Kind {
    /// The board stood still for much longer than usual.
    Pause(Seen),
    /// The next move was far away, and the way there led past this plainly safe cell.
    Trip(Cell),
    /// The click planted a flag that no chord used.
    UnusedFlag,
    /// The click was a chord that changed nothing.
    EmptyChord,
}

/// What there was to be seen during a pause.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Seen {
    /// The move that ended it, which was near and took more than one number at a time to prove.
    Solved(Proof),
    /// The easiest safe cell, and of equals the nearest to where the pause began.
    Safe(Proof),
    /// No cell was safe.
    Guess,
    /// The position was too tangled to tell.
    Unsettled,
}

impl Delay {
    /// The proof of what there was to be seen, if it is a pause that has one.
    pub fn proof(&self) -> Option<&Proof> {
        match &self.kind {
            Kind::Pause(Seen::Solved(proof) | Seen::Safe(proof)) => Some(proof),
            _ => None,
        }
    }
}
