//! What a player can ask of the falling piece.

use super::Turn;

/// A control of the falling piece. A rule set ignores those that it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Control {
    /// One column to the left; repeats while held.
    Left,
    /// One column to the right; repeats while held.
    Right,
    /// One row down; faster gravity while held.
    SoftDrop,
    /// To the floor, and lock.
    HardDrop,
    /// A quarter turn clockwise.
    Clockwise,
    /// A quarter turn counter-clockwise.
    CounterClockwise,
    /// A half turn.
    HalfTurn,
    /// Swap with the held piece.
    Hold,
    /// As far left as it goes.
    WallLeft,
    /// As far right as it goes.
    WallRight,
    /// To the floor, without locking.
    Floor,
}

impl Control {
    /// Every control.
    pub const ALL: &[Self] = &[
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::HardDrop,
        Self::Clockwise,
        Self::CounterClockwise,
        Self::HalfTurn,
        Self::Hold,
        Self::WallLeft,
        Self::WallRight,
        Self::Floor,
    ];

    /// The columns that it moves the piece, if it repeats while held.
    pub(super) fn direction(self) -> Option<i16> {
        match self {
            Self::Left => Some(-1),
            Self::Right => Some(1),
            _ => None,
        }
    }

    pub(super) fn turn(self) -> Option<Turn> {
        match self {
            Self::Clockwise => Some(Turn::Clockwise),
            Self::CounterClockwise => Some(Turn::CounterClockwise),
            Self::HalfTurn => Some(Turn::Half),
            _ => None,
        }
    }
}
