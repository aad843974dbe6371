//! The board, the mouse and the layout, and what plays or lays mines for the player.

mod arranged;
mod board;
mod demo;
mod generation;
mod handheld;
pub(super) mod layout;
mod message_view;
mod minimap;
mod mouse;
pub(super) mod panels;
pub(super) mod tile;

pub(super) use board::{Board, Picture};
pub(super) use demo::Demo;
pub(super) use generation::Generation;
#[cfg(not(target_family = "wasm"))]
pub(crate) use generation::MoveMines;
pub(crate) use generation::{LayBoard, Wanted};
pub(super) use layout::{ResultNote, Surroundings};
pub(super) use mouse::{Mouse, chord_by_tap};
