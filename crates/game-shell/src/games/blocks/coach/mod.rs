//! Hints in zen, and the core's judgements in words.

mod hints;
pub(super) mod words;

pub(super) use hints::{Coach, Goal};
