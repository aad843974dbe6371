//! The falling-block game on screen and in the records.

mod coach;
mod face;
mod fumen_screen;
mod handling;
mod home;
mod keys;
mod kind;
mod launch;
mod play;
mod records;
mod report;
mod review;
mod settings;
mod train;

pub(crate) use coach::words;
pub(crate) use face::start;
pub(crate) use fumen_screen::FumenScreen;
pub(crate) use kind::KIND;
pub(crate) use launch::launch;
pub(crate) use settings::chosen_rival;
#[cfg(not(target_family = "wasm"))]
pub(crate) use train::read_opener;
