//! Exercises: from a [`Course`], from a [`Blueprint`] in a fumen, from a player's own [`Mistake`], or the
//! [`daily`] puzzle. The move generator proves each before it is handed over. An [`Attempt`] plays it, and
//! [`Exercise::judge`] accepts any line that reaches the goal.
//!
//! ```
//! use game_core::Tier;
//! use game_core::blocks::engine::View;
//! use game_core::blocks::training::{Attempt, Course, Standing};
//! use game_core::blocks::{Action, Config, Mode};
//!
//! let exercise = Course::SpinDouble.exercise(Tier::Medium, 7);
//! let mut attempt = Attempt::new(&exercise, &Config::modern(Mode::Zen));
//! for &placement in exercise.solution() {
//!     let view = View::of(attempt.game().player()).expect("a piece is in play");
//!     for key in view.keys(placement).expect("it can be reached") {
//!         attempt.apply(Action::Tap(key), &mut |_| ());
//!     }
//! }
//! assert_eq!(exercise.judge(attempt.moves(), attempt.movement()), Standing::Reached);
//! ```

mod attempt;
mod bag;
mod blueprint;
mod carve;
mod clears;
mod course;
mod exercise;
mod from_games;
mod judge;
mod mistake;
mod openers;
mod route;
mod search;
mod spins;
mod stacks;
#[cfg(test)]
mod tests;

pub use attempt::Attempt;
pub use blueprint::{Blueprint, BlueprintError};
pub use carve::daily;
pub use course::Course;
pub use exercise::{Exercise, Goal};
pub use judge::{Miss, Move, Standing};
pub use mistake::Mistake;
pub use search::Flaw;
