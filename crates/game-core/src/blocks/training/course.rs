//! The courses.

use super::exercise::Exercise;
use super::{clears, openers, spins, stacks};
use crate::{Rng, Tier};

/// One thing to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Course {
    /// Moving, turning and holding, to fill a gap.
    FirstSteps,
    /// Placing with the fewest keys.
    Finesse,
    /// Stacking low and with no holes beside an open column.
    FlatStacking,
    /// Sliding and turning under an overhang.
    TucksAndKicks,
    /// The T-spin double, and building its slot.
    SpinDouble,
    /// The T-spin triple, and building its slot.
    SpinTriple,
    /// The TKI opener.
    Tki,
    /// The perfect-clear opener.
    PerfectClearOpener,
    /// The DT cannon: its first bag, and at last both with their spins.
    DtCannon,
    /// Emptying the well.
    PerfectClears,
    /// A combo in a gap that is four wide.
    FourWide,
    /// Clearing garbage without burying the next hole.
    Downstacking,
}

impl Course {
    /// Every course, in the order in which they are best taken.
    pub const ALL: &[Self] = &[
        Self::FirstSteps,
        Self::Finesse,
        Self::FlatStacking,
        Self::TucksAndKicks,
        Self::SpinDouble,
        Self::SpinTriple,
        Self::Tki,
        Self::PerfectClearOpener,
        Self::DtCannon,
        Self::PerfectClears,
        Self::FourWide,
        Self::Downstacking,
    ];

    /// The exercise for `seed`. Wells and queues are drawn until one has a solution.
    pub fn exercise(self, tier: Tier, seed: u64) -> Exercise {
        let rng = &mut Rng::stream(seed, self as u64);
        loop {
            if let Some(exercise) = self.draw(tier, rng) {
                return exercise;
            }
        }
    }

    fn draw(self, tier: Tier, rng: &mut Rng) -> Option<Exercise> {
        match self {
            Self::FirstSteps => clears::first_steps(tier, rng),
            Self::Finesse => stacks::finesse(tier, rng),
            Self::FlatStacking => stacks::flat(tier, rng),
            Self::TucksAndKicks => stacks::tuck(tier, rng),
            Self::SpinDouble => spins::draw(&spins::DOUBLE, tier, rng),
            Self::SpinTriple => spins::draw(&spins::TRIPLE, tier, rng),
            Self::Tki => openers::tki()?.draw(rng),
            Self::PerfectClearOpener => openers::perfect_clear()?.draw(rng),
            Self::DtCannon => openers::dt_cannon(tier)?.draw(rng),
            Self::PerfectClears => clears::perfect(tier, rng),
            Self::FourWide => clears::four_wide(tier, rng),
            Self::Downstacking => clears::downstack(tier, rng),
        }
    }
}
