//! Making an exercise, and correcting a move in one. Both ask the solver, so both are jobs.

use game_core::Tier;
use game_core::mines::Cell;
use game_core::mines::solver::{self, Budget, GuessKind, Odds};
use game_core::mines::training::{self, Course, Exercise, Goal, Situation};
use serde::{Deserialize, Serialize};

use super::courses::{self, StepBoard};
use super::help::Help;
use super::stored;
use crate::app::{self, Request};
use crate::games::mines::coach::{Candidate, Comparison};
use crate::host::{Job, Worker};

pub(super) type Assignment = app::Assignment<Exercise, Help>;

#[derive(Serialize, Deserialize)]
pub(super) struct MakeExercise(pub(super) Request);

impl Job for MakeExercise {
    type Answer = Option<Assignment>;

    fn run(self, _: &Worker) -> Option<Assignment> {
        let (exercise, help) = match self.0 {
            Request::Lesson { course, step } => return lesson(&course, step),
            Request::Exercise { course, tier, seed } => {
                let help = match tier {
                    Tier::Easy => Help::Numbers,
                    Tier::Medium => Help::Area,
                    _ => Help::None,
                };
                (courses::named(&course)?.course.exercise(tier, seed), Some(help))
            }
            Request::Card { mistake, is_mirrored } => {
                let mistake = stored::read(&mistake)?;
                let mistake = if is_mirrored { mistake.mirrored() } else { mistake };
                (mistake.exercise()?, Some(Help::Area))
            }
            Request::Daily(day) => (training::daily(day.0), None),
            Request::Opener { .. } => return None,
        };
        Some(Assignment { exercise, help, words: None })
    }
}

fn lesson(course: &str, step: usize) -> Option<Assignment> {
    let syllabus = courses::named(course)?;
    let step = syllabus.lesson.get(step)?;
    let mut exercise = match step.board {
        StepBoard::Drawn(picture) => drawn(picture)?,
        StepBoard::Found(seed) => syllabus.course.exercise(Tier::Easy, seed),
    };
    if syllabus.course == Course::NoFlags {
        exercise = exercise.without_flags();
    }
    let help = if step.shows_answer { Help::Answer } else { Help::Numbers };
    Some(Assignment { exercise, help: Some(help), words: Some(step.words.to_owned()) })
}

fn drawn(picture: &str) -> Option<Exercise> {
    let (header, rows) = picture.split_once(' ')?;
    let text = format!("{header}\n{}", rows.replace(' ', "\n").replace('x', "."));
    let situation: Situation = text.parse().ok()?;
    let cells = situation.position.size().cells().zip(rows.chars().filter(|&it| it != ' '));
    let asked: Vec<Cell> = cells.filter(|&(_, sign)| sign == 'x').map(|(cell, _)| cell).collect();
    Exercise::proving(situation, &asked)
}

/// Looks at a cell that was opened or flagged without proof.
#[derive(Serialize, Deserialize)]
pub(super) struct Correct {
    pub(super) exercise: Exercise,
    pub(super) situation: Situation,
    pub(super) cell: Cell,
    /// A cell of the answer that has not been found.
    pub(super) unfound: Option<Cell>,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Correction {
    pub(super) played: Candidate,
    pub(super) finding: Finding,
}

#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) enum Finding {
    FairGuess,
    PoorGuess(Comparison),
    /// The proof of this cell shows what was missed.
    Missed(Cell),
}

impl Job for Correct {
    type Answer = Correction;

    fn run(self, worker: &Worker) -> Correction {
        let Self { exercise, situation, cell, unfound } = self;
        let budget = &mut Budget::default().cancel_when(worker.should_stop);
        let analysis = solver::analyse(&situation.position, budget).ok();
        let odds = analysis.and_then(|it| it.odds(cell)).unwrap_or(Odds::Estimate(0.5));
        let played = Candidate { cell, odds };
        let finding = if matches!(odds, Odds::Safe | Odds::Mine) {
            Finding::Missed(cell)
        } else if exercise.goal() == Goal::Guess {
            match exercise.weigh_guess(cell, budget) {
                Some((_, GuessKind::Poor { safest, odds, .. })) => Finding::PoorGuess(Comparison {
                    played,
                    better: Candidate { cell: safest, odds },
                }),
                // As in a review, a guess is sound unless it is shown to be poor.
                _ => Finding::FairGuess,
            }
        } else {
            let mut hinted = || {
                let hint =
                    solver::hint_with_flags(&situation.position, &situation.flags, cell, budget);
                hint.ok()?.cell()
            };
            Finding::Missed(unfound.or_else(&mut hinted).unwrap_or(cell))
        };
        Correction { played, finding }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_course_has_a_lesson_that_the_solver_proves() {
        assert!(courses::ALL.iter().map(|it| it.course).eq(Course::ALL.iter().copied()));
        for syllabus in courses::ALL {
            for step in 0..syllabus.lesson.len().max(2) {
                let name = syllabus.about.name;
                assert!(lesson(name, step).is_some(), "step {step} of {name}");
            }
        }
    }
}
