//! Why the solver has no answer.

use super::budget::Spent;
use crate::mines::Cell;

/// Why no layout fits a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Impossible {
    /// This number cannot have its mines, given the others.
    #[error("no layout fits the number at {0}; check it and the numbers around it")]
    Number(Cell),
    /// The numbers contradict each other or the mine count.
    #[error("no layout fits both the numbers and the mine count; check them")]
    Together,
}

/// Why no layout was drawn for a position.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum NoLayout {
    /// There is none.
    #[error(transparent)]
    Impossible(#[from] Impossible),
    /// The budget was not enough to find one.
    #[error("the position is too tangled to lay its mines; open more cells or cover some numbers")]
    TooTangled,
}

/// Why a count gave no odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Halt {
    NoLayout,
    /// It would take too many steps or too much memory.
    Spent,
}

impl From<Spent> for Halt {
    fn from(_: Spent) -> Self {
        Self::Spent
    }
}
