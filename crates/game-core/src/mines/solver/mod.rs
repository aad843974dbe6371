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
mod budget;
mod counter;
mod endgame;
mod field;
mod generate;
mod graph;
mod ground;
mod guess;
mod hint;
mod layouts;
mod patterns;
mod proof;
mod prospects;
mod repair;
mod review;
mod tally;
#[cfg(test)]
mod tests;
mod toss;
mod web;
mod weight;

pub use analysis::{Analysis, Impossible, Odds, analyse};
pub use budget::Budget;
pub use generate::{NoBoardFound, no_guess_layout};
pub use ground::autoplay;
pub use hint::{Hint, Proof, hint};
pub use review::{Guess, GuessKind, Review, Verdict, review};

/// Why a count gave no odds.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Halt {
    NoLayout,
    /// It would take too many steps or too much memory.
    Spent,
}

impl From<budget::Spent> for Halt {
    fn from(_: budget::Spent) -> Self {
        Self::Spent
    }
}
