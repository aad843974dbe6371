//! Finding the mistakes of a game, and making exercises of them.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::course::Course;
use super::exercise::{Exercise, Goal};
use super::mistake::Mistake;
use super::route::{mirror, mirrored};
use crate::blocks::coach::{self, Mark, Position, Reason, Review, Severity};
use crate::blocks::engine::Placement;
use crate::blocks::{Blocks, Piece, Pose};
use crate::replay::Replay;

const MOST_FROM_A_GAME: usize = 3;

impl Mistake {
    /// The three costliest mistakes of a game, each with the course that teaches it. A collapse is none,
    /// and nor is a finesse fault. It takes as long as a review.
    pub fn all_in(replay: &Replay<Blocks>, cancelled: &dyn Fn() -> bool) -> Vec<(Self, Course)> {
        let Some(review) = Review::of(replay, cancelled) else { return Vec::new() };
        let is_one_bad_move = |mark: &&Mark| {
            mark.moves == 1 && matches!(mark.severity, Severity::Notable | Severity::Grave)
        };
        let marks = review.ranking().into_iter().map(|place| &review.marks[place]);
        let mistakes = marks.filter(is_one_bad_move).map(|mark| (Self::of(mark), course_of(mark)));
        mistakes.filter(|(it, _)| it.exercise().is_some()).take(MOST_FROM_A_GAME).collect()
    }

    fn of(mark: &Mark) -> Self {
        let Position { goal, well, view, level, lines_left, .. } = mark.position.clone();
        Self {
            goal,
            well,
            queue: view.queue,
            hold: view.hold,
            is_classic: mark.position.is_classic(),
            level,
            lines_left,
            streaks: view.streaks,
            incoming: view.incoming,
            played: mark.played.placement,
            better: mark.better.placement,
        }
    }

    /// The same with left and right changed, if the better move is still within reach and still better.
    pub fn mirrored(&self) -> Option<Self> {
        let reflect = |Placement { pose, spin }| {
            let pose = Pose::covering(pose.piece.mirrored(), pose.cells().map(mirror))?;
            Some(Placement { pose, spin })
        };
        let other_side = Self {
            well: mirrored(&self.well),
            queue: self.queue.iter().map(|piece| piece.mirrored()).collect(),
            hold: self.hold.map(Piece::mirrored),
            played: reflect(self.played)?,
            better: reflect(self.better)?,
            ..self.clone()
        };
        other_side.exercise().is_some().then_some(other_side)
    }

    /// Asks for a better move. `None` if the stored one is out of reach, or the coach no longer prefers it.
    pub fn exercise(&self) -> Option<Exercise> {
        self.position()?.view.keys(self.better)?;
        let is_mistake = self.retry(self.played)?.grade < coach::Grade::Better;
        is_mistake.then(|| Exercise {
            hold: self.hold,
            can_hold: !self.is_classic,
            solution: vec![self.better],
            mistake: Some(Box::new(self.clone())),
            ..Exercise::unsolved(self.well.clone(), self.queue.clone(), Goal::Improve)
        })
    }
}

fn course_of(mark: &Mark) -> Course {
    match mark.reason {
        Reason::MissedSpin { lines: 3 } => Course::SpinTriple,
        Reason::MissedSpin { .. }
        | Reason::SpoiledSpin
        | Reason::WastedHold { piece: Piece::T } => Course::SpinDouble,
        Reason::BuriedGarbage { .. } | Reason::MissedGarbage | Reason::MissedClear { .. } => {
            Course::Downstacking
        }
        Reason::MissedPerfectClear { .. } => Course::PerfectClears,
        _ => Course::FlatStacking,
    }
}
