//! Minesweeper in training: its courses and lessons, its cards, and an exercise on screen.

mod courses;
mod drill;
mod help;
mod making;
mod pauses;
mod stored;
mod trainer;
mod view;

pub(super) use trainer::TRAINER;
