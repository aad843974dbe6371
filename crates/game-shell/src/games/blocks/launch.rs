//! From a config to a game about to start.

use game_core::blocks::{Blocks, Config};

use super::settings::with_preferences;
use crate::library::Launch;
use crate::settings::Settings;

/// A game of `config` as this player likes it. One that starts from a set-up is practice.
pub(crate) fn launch(config: Config, settings: &Settings) -> Launch<Blocks> {
    let is_set_up = config.well.is_some() || config.hold.is_some() || !config.queue.is_empty();
    Launch { practice: is_set_up, ..Launch::new(with_preferences(config, settings)) }
}
