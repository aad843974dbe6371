//! How hard an exercise is.

/// One of the three steps of a training course.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Tier {
    /// Small, and meant to be played with help.
    #[default]
    Easy,
    /// Larger, with less help.
    Medium,
    /// As in a real game.
    Hard,
}

impl Tier {
    /// Every tier, easiest first.
    pub const ALL: &[Self] = &[Self::Easy, Self::Medium, Self::Hard];

    /// The one of three values, easiest first, that goes with it.
    pub(crate) fn pick<T: Copy>(self, values: [T; 3]) -> T {
        values[self as usize]
    }
}
