//! What the falling-block game gives the training screens.

use super::drill::BlocksDrill;
use super::making::{MakeExercise, ReadOpener};
use super::{courses, sample, stored};
use crate::app::{OwnOpeners, Preparing, Trainer};

pub(in crate::games::blocks) const TRAINER: Trainer = Trainer {
    courses: || courses::ALL.iter().map(|syllabus| &syllabus.about).collect(),
    lesson_steps: |name| courses::named(name).map_or(0, |syllabus| syllabus.lesson.len()),
    prepare: |request, cx| Preparing::new(cx.spawn(MakeExercise(request)), BlocksDrill::new),
    sample: sample::sample,
    mistakes: stored::MISTAKES,
    pauses: None,
    daily: "A perfect clear with five pieces.",
    daily_picture: courses::picture(&["##iiii####", "##OOttt###", "##OO#t####"]),
    own_openers: Some(OwnOpeners {
        course: courses::OWN_OPENER,
        read: |text, cx| cx.spawn(ReadOpener(text)),
    }),
};
