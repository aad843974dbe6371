//! One exercise.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::mistake::Mistake;
use super::route::{Route, Stage};
use super::search::{Found, Rule, State, Tries};
use crate::blocks::engine::{Field, Movement, Placement};
use crate::blocks::{Piece, Pose, RotationSystem, Well};

/// In a larger stage, other ways to fill the same cells are too many to search.
const MOST_PIECES_SWAPPED: usize = 7;

/// What an exercise asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Goal {
    /// Put each piece where the solution has it. The player is shown where.
    Targets,
    /// The same, with the fewest keys.
    Finesse,
    /// Build an opener, either way round, and make its spins.
    Opener,
    /// Place every piece in this many rows, covering no cell and keeping the right column open.
    Flat(u8),
    /// Make a T-spin that clears this many rows.
    Spin(u8),
    /// Clear a row with every piece.
    Combo,
    /// Clear this many rows of garbage.
    Dig(u8),
    /// Empty the well.
    PerfectClear,
    /// Make a sound move where a bad one was made in a game.
    Improve,
}

/// A well, some pieces, and what is to be done with them.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Exercise {
    pub(super) well: Well,
    pub(super) queue: Vec<Piece>,
    pub(super) hold: Option<Piece>,
    pub(super) can_hold: bool,
    pub(super) goal: Goal,
    pub(super) solution: Vec<Placement>,
    /// The shapes that count, if it asks for one.
    pub(super) routes: Vec<Route>,
    pub(super) mistake: Option<Box<Mistake>>,
}

/// Making one.
impl Exercise {
    /// Asks for `goal` with `queue`. `None` if that cannot be done, or if the goal needs more to be said.
    pub fn new(well: Well, queue: Vec<Piece>, goal: Goal) -> Option<Self> {
        Self::unsolved(well, queue, goal).solved()
    }

    /// Asks to put each piece at its pose, in order and with no hold. `None` if one cannot get there.
    pub(super) fn placing(well: Well, poses: &[Pose], goal: Goal) -> Option<Self> {
        let stages = poses.iter().map(|&pose| Stage::of_poses(&[pose], false));
        let queue = poses.iter().map(|pose| pose.piece).collect();
        let routes = vec![Route(stages.collect())];
        Self { routes, can_hold: false, ..Self::unsolved(well, queue, goal) }.solved()
    }

    pub(super) fn unsolved(well: Well, queue: Vec<Piece>, goal: Goal) -> Self {
        Self {
            well,
            queue,
            hold: None,
            can_hold: true,
            goal,
            solution: Vec::new(),
            routes: Vec::new(),
            mistake: None,
        }
    }

    /// With a solution by its first rule, if there is one that suits SRS and SRS+ alike.
    pub(super) fn solved(self) -> Option<Self> {
        self.solved_within(&mut Tries::default())
    }

    pub(super) fn solved_within(self, tries: &mut Tries) -> Option<Self> {
        let start = self.start()?;
        let Found::Line(solution) = self.rules().first()?.solve(&start, Movement::SRS, tries)
        else {
            return None;
        };
        let plus = Movement::new(RotationSystem::SrsPlus)?;
        let mut field = start.field;
        for &placement in &solution {
            plus.keys(&field, field.spawn(placement.pose.piece)?, placement)?;
            field.place(placement)?;
        }
        Some(Self { solution, ..self })
    }

    pub(super) fn start(&self) -> Option<State> {
        let pieces = self.hold.iter().chain(&self.queue).copied().collect();
        Some(State::new(Field::of(&self.well)?, pieces, self.can_hold))
    }

    /// Every way to reach the goal, the one that is to be taught first.
    pub(super) fn rules(&self) -> Vec<Rule<'_>> {
        match self.goal {
            Goal::Targets | Goal::Finesse | Goal::Opener => {
                let is_small = |route: &&Route| {
                    route.0.iter().all(|stage| stage.piece_count() <= MOST_PIECES_SWAPPED)
                };
                let exact = self.routes.iter().map(|route| Rule::Route { route, is_loose: false });
                let small = self.routes.iter().filter(is_small);
                exact.chain(small.map(|route| Rule::Route { route, is_loose: true })).collect()
            }
            Goal::Flat(height) => vec![Rule::Flat(height)],
            Goal::Spin(lines) => vec![Rule::Spin(lines)],
            Goal::Combo => vec![Rule::Combo],
            Goal::Dig(rows) => vec![Rule::Dig(rows)],
            Goal::PerfectClear => vec![Rule::PerfectClear],
            Goal::Improve => Vec::new(),
        }
    }
}

/// Reading one.
impl Exercise {
    /// The well at the start.
    pub fn well(&self) -> &Well {
        &self.well
    }

    /// The piece in play, and all that follow it.
    pub fn queue(&self) -> &[Piece] {
        &self.queue
    }

    /// Whether pieces may be held.
    pub fn can_hold(&self) -> bool {
        self.can_hold
    }

    /// What it asks for.
    pub fn goal(&self) -> Goal {
        self.goal
    }

    /// The mistake that it was made from.
    pub fn mistake(&self) -> Option<&Mistake> {
        self.mistake.as_deref()
    }

    /// One line that reaches the goal, each move in the well as it is by then.
    pub fn solution(&self) -> &[Placement] {
        &self.solution
    }
}
