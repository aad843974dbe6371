//! Exercises: from a [`Course`], from a player's own [`Mistake`], or the [`daily`] board. The solver proves
//! each before it is handed over, and an [`Attempt`] plays it.
//!
//! ```
//! use game_core::Tier;
//! use game_core::mines::Action;
//! use game_core::mines::training::{Attempt, Course, Standing};
//!
//! let exercise = Course::OneTwoOne.exercise(Tier::Easy, 7);
//! let mut attempt = Attempt::new(exercise.clone());
//! for &cell in exercise.safe() {
//!     attempt.apply(&Action::Open(cell), &mut |_| ());
//! }
//! assert_eq!(attempt.standing(), Standing::Right);
//! ```

mod attempt;
mod basics;
mod course;
mod daily;
mod efficiency;
mod exercise;
mod mistake;
mod patterns;
mod situation;
#[cfg(test)]
mod tests;

pub use attempt::{Attempt, Standing};
pub use course::Course;
pub use daily::daily;
pub use exercise::{Exercise, Goal};
pub use mistake::Mistake;
pub use situation::Situation;
