//! Where a piece comes to rest.

use super::shape::Spot;
use crate::blocks::{Pose, Spin};

/// Where a piece locks, and the spin that it locks with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Placement {
    /// Where it rests.
    pub pose: Pose,
    /// How it got there.
    pub spin: Spin,
}

impl Placement {
    /// Whether both cover the same cells with the same spin. An I, S, Z or O can do that facing
    /// different ways.
    pub fn is_same(self, other: Self) -> bool {
        self.spot() == other.spot()
    }

    /// `None` if it is outside the well.
    pub(super) fn spot(self) -> Option<Spot> {
        Spot::new(self.pose, self.spin).map(Spot::canonical)
    }

    pub(super) fn at(spot: Spot) -> Self {
        Self { pose: spot.pose(), spin: spot.spin }
    }
}
