//! The falling-block game in training: its courses and lessons, its cards, and an exercise on screen.

mod courses;
mod drill;
mod making;
mod sample;
mod stored;
mod trainer;
mod view;
mod words;

#[cfg(not(target_family = "wasm"))]
pub(crate) use making::read_opener;
pub(super) use trainer::TRAINER;
