//! The courses, and the boards that their exercises are found on.

use super::exercise::Exercise;
use super::{basics, efficiency, patterns};
use crate::mines::solver::{Pattern, Proof, Step};
use crate::mines::{Cell, FirstClick, Layout, Spec};
use crate::{Rng, Tier};

/// One thing to learn.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Course {
    /// Numbers, flags and chords, and at last a whole small board.
    FirstSteps,
    /// The [1-1](Pattern::OneOne).
    OneOne,
    /// The [1-2](Pattern::OneTwo).
    OneTwo,
    /// The [1-2-1](Pattern::OneTwoOne).
    OneTwoOne,
    /// The [1-2-2-1](Pattern::OneTwoTwoOne).
    OneTwoTwoOne,
    /// Those four, behind flags.
    Reductions,
    /// [Holes](Pattern::Hole) and [triangles](Pattern::Triangle).
    HolesAndTriangles,
    /// Arguments from three numbers or more.
    Chains,
    /// Arguments from the mines that are left.
    MineCount,
    /// Positions with no safe cell, where many guesses are poor.
    BestGuess,
    /// Finding every safe cell with the mines kept in mind.
    NoFlags,
    /// Opening every safe cell with the fewest clicks, flags and chords among them.
    FewestClicks,
}

impl Course {
    /// Every course, in the order in which they are best taken.
    pub const ALL: &[Self] = &[
        Self::FirstSteps,
        Self::OneOne,
        Self::OneTwo,
        Self::OneTwoOne,
        Self::OneTwoTwoOne,
        Self::Reductions,
        Self::HolesAndTriangles,
        Self::Chains,
        Self::MineCount,
        Self::BestGuess,
        Self::NoFlags,
        Self::FewestClicks,
    ];

    /// The exercise for `seed`. Random boards are played until one needs just what the course teaches,
    /// so it comes turned and mirrored as in any game.
    pub fn exercise(self, tier: Tier, seed: u64) -> Exercise {
        let rng = &mut Rng::stream(seed, self as u64);
        let spec = self.spec(tier);
        loop {
            let first = spec.size().cell(rng.below(spec.size().area() as u32) as usize);
            let layout = Layout::random(spec, first, FirstClick::Opening, rng);
            if let Some(exercise) = self.find(&layout, first, tier, rng) {
                return exercise;
            }
        }
    }

    fn spec(self, tier: Tier) -> Spec {
        let (width, height, mines) = match self {
            Self::FirstSteps => tier.pick([(7, 6, 6), (8, 7, 9), (8, 8, 9)]),
            Self::MineCount | Self::BestGuess => tier.pick([(7, 6, 9), (9, 7, 13), (12, 9, 22)]),
            Self::NoFlags | Self::FewestClicks => tier.pick([(8, 7, 9), (10, 8, 14), (12, 9, 20)]),
            _ => tier.pick([(9, 7, 11), (12, 9, 19), (16, 12, 36)]),
        };
        Spec::preset(width, height, mines)
    }

    fn find(self, layout: &Layout, first: Cell, tier: Tier, rng: &mut Rng) -> Option<Exercise> {
        match self {
            Self::FirstSteps => basics::first_steps(layout, first, tier, rng),
            Self::NoFlags => basics::without_flags(layout, first, tier),
            Self::FewestClicks => efficiency::exercise(layout, first, tier, rng),
            Self::Chains => patterns::chain(layout, first, tier),
            Self::MineCount => patterns::mine_count(layout, first, tier),
            Self::BestGuess => patterns::guess(layout, first),
            _ => patterns::pair(layout, first, |step| self.teaches(step, tier)),
        }
    }

    /// At the hard tier a pattern may stand behind flags too.
    fn teaches(self, step: &Step, tier: Tier) -> bool {
        let is_hidden_form = tier == Tier::Hard && Self::of_pattern(step.pattern) == self;
        let is_too_hard = self == Self::Reductions && step.pattern > Pattern::OneTwo;
        is_hidden_form || (Self::of_step(step) == self && !(is_too_hard && tier == Tier::Easy))
    }

    /// The course in which the hardest step of `proof` is practised; `None` if it has no steps.
    pub fn of_proof(proof: &Proof) -> Option<Self> {
        let hardest = proof.unfolded_steps().max_by_key(|step| (step.pattern, step.is_reduction()));
        hardest.map(Self::of_step)
    }

    /// The course in which `step` is practised.
    pub(super) fn of_step(step: &Step) -> Self {
        let is_row = step.pattern <= Pattern::OneTwoTwoOne;
        if is_row && step.is_reduction() {
            Self::Reductions
        } else {
            Self::of_pattern(step.pattern)
        }
    }

    fn of_pattern(pattern: Pattern) -> Self {
        match pattern {
            Pattern::Satisfied | Pattern::Filled => Self::FirstSteps,
            Pattern::OneOne => Self::OneOne,
            Pattern::OneTwo => Self::OneTwo,
            Pattern::OneTwoOne => Self::OneTwoOne,
            Pattern::OneTwoTwoOne => Self::OneTwoTwoOne,
            Pattern::Hole | Pattern::Triangle => Self::HolesAndTriangles,
            Pattern::TwoNumbers | Pattern::SeveralNumbers => Self::Chains,
            Pattern::MineCount => Self::MineCount,
        }
    }
}
