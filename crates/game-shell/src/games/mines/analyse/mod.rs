//! Analyse: a position that the player draws, and what the coach makes of it.

mod draft;
mod jobs;
mod keys;
mod screen;
mod tools;

pub(super) use keys::KEYS;
pub(crate) use screen::Analyse;
