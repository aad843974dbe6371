//! Minesweeper on screen and in the records.

mod analyse;
mod coach;
mod counters;
mod face;
mod files;
mod home;
mod json;
mod keys;
mod kind;
mod launch;
mod losses;
mod play;
mod race;
mod race_result;
mod records;
mod settings;
mod setup;
mod shortcuts;
mod speed;
mod train;

pub(crate) use analyse::Analyse;
pub(crate) use counters::count_fewest_clicks;
pub(crate) use json::pair;
pub(crate) use kind::{KIND, start};
pub(crate) use launch::{BoardRequest, MinesRequest};
pub(crate) use race::{LONGEST_SIDE, Logic, RaceRules, USUAL_LEVEL};
pub(crate) use speed::TimeLoss;
// Line mode needs these, and the web has none.
#[cfg(not(target_family = "wasm"))]
pub(crate) use {
    play::{LayBoard, MoveMines, Wanted},
    settings::NO_FLAGS,
};
