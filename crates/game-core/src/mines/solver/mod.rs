//! An exact solver that sees only what the player sees, and what is built on it.
//!
//! | To | Call |
//! | --- | --- |
//! | get every cell's odds, the safe cells and the best guess | [`analyse`] |
//! | learn why a cell is safe, a mine or neither | [`explain`] |
//! | give a learner a next move | [`hint`], [`hint_with_flags`] |
//! | judge the guesses of a game, or only its loss | [`review`], [`verdict`] |
//! | lay a board that needs no guess | [`no_guess_layout`], [`graded_layout`] |
//! | move the mines of a fair game | [`PendingClick`] |
//! | find what is wrong with a position, or mines that fit it | [`clash`], [`random_layout`] |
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
mod clash;
mod counter;
mod endgame;
mod equations;
mod error;
mod explain;
mod fair;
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
mod sample;
mod second_move;
mod stepwise;
mod subset;
mod supposer;
#[cfg(test)]
mod tests;
mod weight;
mod words;

pub use analysis::{Analysis, Odds, analyse};
pub use autoplay::autoplay;
pub use budget::Budget;
pub use clash::{Clash, clash};
pub use error::{Impossible, NoLayout};
pub use explain::{Explanation, explain};
pub use fair::PendingClick;
pub use generate::{NoBoardFound, grade, graded_layout, no_guess_layout};
pub use hint::{Hint, hint, hint_with_flags};
pub use proof::{MineCount, Pattern, PatternName, Proof, Reading, Step};
pub use review::{Cause, Guess, GuessKind, Review, Verdict, Worth, review, verdict};
pub use sample::random_layout;
pub(super) use stepwise::{Stepwise, weigh_guess};
