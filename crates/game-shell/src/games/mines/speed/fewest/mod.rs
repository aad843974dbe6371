//! The fewest clicks, played beside the player's own.

mod run;
mod screen;

pub(in crate::games::mines) use screen::FewestScreen;
