//! A game in progress, for whatever shows it.

mod autosave;
mod launch;
mod live_game;
mod playable;
mod relay;

pub(crate) use launch::{Launch, PlayedOut};
pub(crate) use live_game::LiveGame;
pub(crate) use playable::{Pausing, PlayPolicy, Playable};
pub(crate) use relay::{Illegal, Relay, Wait};
