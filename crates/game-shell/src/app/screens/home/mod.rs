//! The first screen.

mod screen;
mod state;
mod view;

pub(in crate::app) use state::Home;
