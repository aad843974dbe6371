//! Hints in practice, and the core's judgements in words.

mod hints;
pub(crate) mod words;

pub(super) use hints::{Coach, Wish};
