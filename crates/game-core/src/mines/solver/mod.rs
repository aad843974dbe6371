//! An exact solver that sees only what the player sees, and what is built on it.
//!
//! | To | Call |
//! | --- | --- |
//! | get every cell's odds, the safe cells and the best guess | [`analyse`] |
//! | explain a next move to a learner | [`hint`] |
//! | judge the guesses of a game, and its loss | [`review`] |
//! | lay a board that needs no guess | [`no_guess_layout`] |
//! | let the solver play a board | [`autoplay`] |
//!
//! Each takes a [`Budget`], gives the same answer for the same budget, and says so when the budget
//! was not enough.
//!
//! ```
//! use game_core::mines::solver::{Budget, analyse};
//! use game_core::mines::{Cell, Position};
//!
//! // The only mine is beside the 1, so the far cell is safe.
//! let position: Position = "4x1/1\n.1..".parse()?;
//! let analysis = analyse(&position, &mut Budget::default())?;
//! assert!(analysis.safe().any(|cell| cell == Cell::new(3, 0)));
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod analysis;
mod autoplay;
mod budget;
mod counter;
mod endgame;
mod equations;
mod error;
mod field;
mod fifty_fifty;
mod generate;
mod graph;
mod guess;
mod hidden;
mod hint;
mod layouts;
mod lookahead;
mod path_count;
mod patterns;
mod proof;
mod repair;
mod review;
mod supposer;
#[cfg(test)]
mod tests;
mod weight;

pub use analysis::{Analysis, Odds, analyse};
pub use autoplay::autoplay;
pub use budget::Budget;
pub use error::Impossible;
pub use generate::{NoBoardFound, no_guess_layout};
pub use hint::{Hint, Proof, hint};
pub use review::{Guess, GuessKind, Review, Verdict, review};
