//! A player's own mistakes, as exercises.

use alloc::vec;
use alloc::vec::Vec;

use super::course::Course;
use super::exercise::{Exercise, prove};
use super::situation::Situation;
use crate::mines::solver::{Budget, Cause, Guess, Odds, Proof, hint_with_flags, review};
use crate::mines::{Cell, Mines};
use crate::replay::Replay;

const MOST_FROM_A_GAME: usize = 3;
/// A larger board is too much to keep, and to search for one pattern.
const MOST_CELLS: usize = 2500;

/// A position in which a player went wrong.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Mistake {
    /// The board just before the move.
    pub situation: Situation,
    /// The certain cell that was overlooked, or `None` if there was only a better guess.
    pub overlooked: Option<Cell>,
}

impl Mistake {
    /// A mistake that was stored.
    pub fn new(situation: Situation, overlooked: Option<Cell>) -> Self {
        Self { situation, overlooked }
    }

    /// The three costliest mistakes of a game, the fatal one first, each with the course that teaches it.
    /// A slip of the mouse is none, and nor is a guess before the first opening.
    pub fn all_in(replay: &Replay<Mines>, budget: &mut Budget) -> Vec<(Self, Course)> {
        if replay.config().spec.size().area() > MOST_CELLS {
            return Vec::new();
        }
        let review = review(replay, budget);
        let verdict = review.verdict().filter(|verdict| verdict.cause() != Cause::Slip);
        let survived = review.guesses().iter().filter(|guess| {
            review.verdict().is_none_or(|verdict| verdict.guess().before != guess.before)
        });
        let mut guesses: Vec<Guess> = survived.copied().collect();
        guesses.sort_by(|one, other| kept_share(one).total_cmp(&kept_share(other)));
        guesses.splice(0..0, verdict.map(|verdict| *verdict.guess()));

        let mut found: Vec<(Self, Course)> = Vec::new();
        for guess in guesses.iter().filter(|guess| guess.is_mistake()) {
            if found.len() == MOST_FROM_A_GAME || budget.is_spent() {
                break;
            }
            if let Some((mistake, course)) = Self::of(guess, replay)
                && !found.iter().any(|(earlier, _)| earlier.is_like(&mistake))
                && mistake.exercise().is_some()
            {
                found.push((mistake, course));
            }
        }
        found
    }

    fn of(guess: &Guess, replay: &Replay<Mines>) -> Option<(Self, Course)> {
        let situation = Situation::of(&guess.game_before(replay));
        let Situation { position, flags } = &situation;
        if !position.size().cells().any(|cell| position.number(cell) == Some(0)) {
            return None;
        }
        let hint = hint_with_flags(position, flags, guess.cell, &mut Budget::default()).ok()?;
        let is_flag_at_fault = hint.cell().is_some_and(|cell| flags.contains(&cell));
        let proof = if guess.odds == Odds::Mine && !is_flag_at_fault {
            prove(&situation, guess.cell)
        } else {
            hint.proof().cloned()
        };
        // A chord on a flag that was a fair guess leaves nothing to find.
        if proof.is_none() && guess.better.is_none() {
            return None;
        }
        let course = proof.as_ref().map_or(Some(Course::BestGuess), Course::of_proof)?;
        Some((Self { situation, overlooked: proof.as_ref().map(Proof::cell) }, course))
    }

    /// A player who overlooks a cell often guesses several times before finding it.
    fn is_like(&self, other: &Self) -> bool {
        self.situation == other.situation
            || (self.overlooked.is_some() && self.overlooked == other.overlooked)
    }

    /// The same with left and right changed.
    #[must_use]
    pub fn mirrored(&self) -> Self {
        let overlooked = self.overlooked.map(|cell| self.situation.mirror(cell));
        Self { situation: self.situation.mirrored(), overlooked }
    }

    /// Asks for what was overlooked. `None` if the solver cannot prove it.
    pub fn exercise(&self) -> Option<Exercise> {
        let situation = self.situation.clone();
        let Some(cell) = self.overlooked else { return Exercise::guessing(situation) };
        let mut exercise = Exercise::proving(situation, &[cell])?;
        let hardness_of = |cell| prove(&self.situation, cell).as_ref().map(hardness);
        let least = hardness_of(cell);
        // Nothing but a wrong flag itself answers for it.
        let mut counted =
            if self.situation.flags.contains(&cell) { vec![cell] } else { exercise.area() };
        counted.retain(|it| exercise.all_safe.contains(it) || exercise.all_mines.contains(it));
        counted.retain(|&it| hardness_of(it) >= least);
        exercise.counted = Some(counted);
        Some(exercise)
    }
}

fn kept_share(guess: &Guess) -> f64 {
    guess.worth.share().unwrap_or(1.0)
}

/// The place of a proof's course, and then its length.
fn hardness(proof: &Proof) -> (Option<usize>, usize) {
    let course = Course::of_proof(proof);
    (Course::ALL.iter().position(|&it| Some(it) == course), proof.unfolded_steps().count())
}
