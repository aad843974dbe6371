//! What a player has trained. The entries are the truth, and a [`History`] is worked out from them.

mod card;
mod day;
mod entry;
mod history;
mod progress;

pub(crate) use card::Card;
pub(crate) use day::Day;
pub(crate) use entry::{Entry, Fact};
pub(crate) use history::{DailyResult, History, OwnOpener};
pub(crate) use progress::{MARK, Progress, SET_LENGTH, median};
