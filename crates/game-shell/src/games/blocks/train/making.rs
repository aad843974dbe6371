//! Making an exercise, judging the moves of one, and reading an opener. All search, so all are jobs.

use game_core::Tier;
use game_core::blocks::engine::Movement;
use game_core::blocks::fumen::Fumen;
use game_core::blocks::training::{self, Blueprint, Exercise, Goal, Move, Standing};
use game_core::blocks::{Piece, Well, WellSize};
use serde::{Deserialize, Serialize};

use super::courses::{self, Start};
use super::stored;
use crate::app::{self, PastedOpener, Request};
use crate::host::{Job, Worker};

/// How much of the solution is shown. Where the places are marked anyway, it is about the keys.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(super) enum Help {
    None,
    ThisPiece,
    WholeShape,
}

pub(super) type Assignment = app::Assignment<Exercise, Help>;

#[derive(Serialize, Deserialize)]
pub(super) struct MakeExercise(pub(super) Request);

impl Job for MakeExercise {
    type Answer = Option<Assignment>;

    fn run(self, _: &Worker) -> Option<Assignment> {
        assignment(self.0)
    }
}

pub(super) fn assignment(request: Request) -> Option<Assignment> {
    let fading = |tier| match tier {
        Tier::Easy => Help::WholeShape,
        Tier::Medium => Help::ThisPiece,
        _ => Help::None,
    };
    let (exercise, help) = match request {
        Request::Lesson { course, step } => return lesson(&course, step),
        Request::Exercise { course, tier, seed } => {
            (courses::named(&course)?.course.exercise(tier, seed), Some(fading(tier)))
        }
        Request::Opener { fumen, tier, seed } => {
            (Blueprint::of_fumen(&fumen.parse().ok()?).ok()?.exercise(seed)?, Some(fading(tier)))
        }
        Request::Card { mistake, is_mirrored } => {
            let mistake = stored::read(&mistake)?;
            let mistake = if is_mirrored { mistake.mirrored()? } else { mistake };
            (mistake.exercise()?, Some(Help::None))
        }
        Request::Daily(day) => (training::daily(day.0), None),
    };
    Some(Assignment { exercise, help, words: None })
}

fn lesson(course: &str, step: usize) -> Option<Assignment> {
    let syllabus = courses::named(course)?;
    let step = syllabus.lesson.get(step)?;
    let exercise = match step.start {
        Start::Drawn(rows, letters) => {
            let queue = letters.chars().filter_map(Piece::from_letter).collect();
            Exercise::new(Well::parse(rows, WellSize::STANDARD).ok()?, queue, Goal::PerfectClear)?
        }
        Start::Found(tier) => syllabus.course.exercise(tier, 0),
    };
    Some(Assignment { exercise, help: Some(Help::WholeShape), words: Some(step.words.to_owned()) })
}

#[derive(Serialize, Deserialize)]
pub(super) struct JudgeMoves(pub(super) Exercise, pub(super) Vec<Move>, pub(super) Movement);

impl Job for JudgeMoves {
    type Answer = Standing;

    fn run(self, _: &Worker) -> Standing {
        self.0.judge(&self.1, self.2)
    }
}

#[derive(Serialize, Deserialize)]
pub(super) struct ReadOpener(pub(super) String);

impl Job for ReadOpener {
    type Answer = Result<PastedOpener, String>;

    fn run(self, _: &Worker) -> Self::Answer {
        read_opener(&self.0.parse::<Fumen>().map_err(|cause| cause.to_string())?)
    }
}

/// Checks that `fumen` can be practised, or says why not.
pub(crate) fn read_opener(fumen: &Fumen) -> Result<PastedOpener, String> {
    let pieces = Blueprint::of_fumen(fumen).map_err(|cause| cause.to_string())?.piece_count();
    let first = fumen.pages().first().filter(|page| page.quiz().is_none());
    let name = first.and_then(|page| page.comment().lines().next()).map(str::to_owned);
    Ok(PastedOpener { name, fumen: fumen.to_string(), pieces })
}

#[cfg(test)]
mod tests {
    use game_core::blocks::training::Course;

    use super::*;

    #[test]
    fn every_course_has_a_lesson_that_can_be_done() {
        assert!(courses::ALL.iter().map(|it| it.course).eq(Course::ALL.iter().copied()));
        for syllabus in courses::ALL {
            for step in 0..syllabus.lesson.len().max(1) {
                let name = syllabus.about.name;
                assert!(lesson(name, step).is_some(), "step {step} of {name}");
            }
        }
    }
}
