//! Minesweeper on screen and in the records.

mod analyse;
mod coach;
mod face;
mod home;
mod json;
mod keys;
mod kind;
mod launch;
mod losses;
mod play;
mod records;
mod settings;
mod train;

pub(crate) use json::pair;
pub(crate) use kind::{KIND, start};
pub(crate) use launch::{BoardRequest, MinesRequest};
// Line mode needs these, and the web has none.
#[cfg(not(target_family = "wasm"))]
pub(crate) use {
    play::{LayBoard, MoveMines},
    records::figures,
};
