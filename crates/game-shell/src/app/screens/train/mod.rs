//! Training: the list of courses, a set of exercises, the daily puzzles and the next step to take.

mod add_opener;
mod courses;
mod courses_view;
mod daily;
mod next_step;
mod practice;
mod practice_view;
mod set;
mod subject;

pub(in crate::app) use courses::Courses;
pub(in crate::app) use daily::Daily;
pub(super) use next_step::NextStep;
pub(crate) use practice::open_by_name;
#[cfg(not(target_family = "wasm"))]
pub(crate) use {practice::DAILY, subject::Subject};
