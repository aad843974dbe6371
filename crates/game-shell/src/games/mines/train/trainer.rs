//! What Minesweeper gives the training screens.

use super::drill::MinesDrill;
use super::making::MakeExercise;
use super::{courses, pauses, stored};
use crate::app::{Preparing, Trainer};

pub(in crate::games::mines) const TRAINER: Trainer = Trainer {
    courses: || courses::ALL.iter().map(|syllabus| &syllabus.about).collect(),
    lesson_steps: |name| courses::named(name).map_or(0, |syllabus| syllabus.lesson.len()),
    prepare: |request, cx| Preparing::new(cx.spawn(MakeExercise(request)), MinesDrill::new),
    sample: stored::sample,
    mistakes: stored::MISTAKES,
    pauses: Some(pauses::JUDGE),
    daily: "Intermediate, with no guessing.",
    daily_picture: courses::picture(&["#######", "#2112F#", "#100111", "F100000"]),
    own_openers: None,
};
