//! A player's own mistakes, as exercises.

use alloc::boxed::Box;
use alloc::vec;
use alloc::vec::Vec;

use super::course::Course;
use super::exercise::{Exercise, Goal};
use super::route::{mirror, mirrored};
use crate::blocks::coach::{self, Mark, Position, Reason, Retry, Review, Severity};
use crate::blocks::engine::{Field, Placement, View};
use crate::blocks::{Blocks, Piece, Pose, Streaks, Well};
use crate::replay::Replay;

const MOST_FROM_A_GAME: usize = 3;

/// A position in which a player went wrong, with all that the coach judges a move there by.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Mistake {
    /// What the game was played for.
    pub goal: coach::Goal,
    /// The well before the move.
    pub well: Well,
    /// The piece in play, then the previews.
    pub queue: Vec<Piece>,
    /// The held piece.
    pub hold: Option<Piece>,
    /// Whether the game had the classic rules, and so no hold.
    pub is_classic: bool,
    /// The level.
    pub level: u32,
    /// The lines that were left of the game.
    pub lines_left: Option<u32>,
    /// The combo and back-to-back so far.
    pub streaks: Streaks,
    /// The rows of garbage that were waiting.
    pub incoming: u16,
    /// The move that was made.
    pub played: Placement,
    /// The better one.
    pub better: Placement,
}

impl Mistake {
    /// A mistake that was stored, at level 1 of the modern rules and with nothing held or running.
    pub fn new(
        goal: coach::Goal,
        well: Well,
        queue: Vec<Piece>,
        played: Placement,
        better: Placement,
    ) -> Self {
        Self {
            goal,
            well,
            queue,
            hold: None,
            is_classic: false,
            level: 1,
            lines_left: None,
            streaks: Streaks::default(),
            incoming: 0,
            played,
            better,
        }
    }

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

    pub(super) fn retry(&self, placement: Placement) -> Option<Retry> {
        self.position()?.retry(self.played, self.better, placement)
    }

    fn position(&self) -> Option<Position> {
        let mut view = View::new(Field::of(&self.well)?, self.queue.clone());
        view.hold = self.hold;
        view.can_hold = !self.is_classic;
        view.streaks = self.streaks;
        view.incoming = self.incoming;
        let mut position = Position::restored(self.goal, self.well.clone(), view, self.level);
        position.lines_left = self.lines_left;
        Some(position)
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
