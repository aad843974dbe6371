//! The falling-block game on screen and in the records.

mod coach;
mod controls;
mod duelling;
mod editor;
mod face;
mod faults;
mod friends;
mod fumen_screen;
mod home;
mod keys;
mod kind;
mod ladder;
mod launch;
mod matches;
mod people;
mod play;
mod preferences;
mod records;
mod report;
mod review;
mod rounds_screen;
mod sandbox;
mod settings;
mod setup;
mod train;

pub(crate) use coach::words;
pub(crate) use face::start;
pub(crate) use friends::{VersusPreset, VersusRules};
pub(crate) use fumen_screen::FumenScreen;
pub(crate) use kind::KIND;
pub(crate) use launch::launch;
pub(crate) use settings::{PACES, Seating, has_modes, seat_rival};
#[cfg(not(target_family = "wasm"))]
pub(crate) use train::read_opener;
