//! The first screen.

mod handheld;
mod screen;
mod state;
mod view;

pub(in crate::app) use state::Home;
