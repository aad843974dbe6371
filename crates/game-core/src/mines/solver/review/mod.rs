//! Every guess of a game, judged by what the player could see and by the chance to win.
//!
//! `clicks` finds the openings in a replay, `judge` and `worth` weigh one, `loss` explains the last with
//! the help of `trust`, and `whole` goes through them all.

mod clicks;
mod guess;
mod judge;
mod loss;
mod trust;
mod whole;
mod worth;

pub use guess::{Guess, GuessKind, Worth};
pub(super) use judge::judge;
pub(super) use loss::STEPS_FOR_LOSS;
pub use loss::{Cause, Verdict, verdict};
pub use whole::{Review, review};
#[cfg(test)]
pub(super) use worth::exact_share;
