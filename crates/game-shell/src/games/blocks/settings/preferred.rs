//! The settings that go into every game, however it was chosen.

use game_core::blocks::{Config, Mode, Preset, RotationSystem};

use super::{display, pieces};
use crate::settings::Settings;

/// `config` as this player likes it, as far as its rules allow. Against a friend that is not at all: the
/// rules are the same for both, and handling comes by an action.
pub(in crate::games::blocks) fn with_preferences(
    mut config: Config,
    settings: &Settings,
) -> Config {
    if config.friend.is_some() {
        return config;
    }
    config.handling = pieces::handling(settings);
    let preset = config.rules.nearest_preset();
    if matches!(preset, Some(Preset::Modern | Preset::League)) {
        config.rules.previews = display::PREVIEWS.get(settings);
        config.rival_has_five_previews = config.mode == Mode::Versus;
    }
    let is_srs = matches!(config.rules.rotation, RotationSystem::Srs | RotationSystem::SrsPlus);
    if is_srs && preset != Some(Preset::League) {
        let has_plus = pieces::SRS_PLUS.get(settings);
        config.rules.rotation =
            if has_plus { RotationSystem::SrsPlus } else { RotationSystem::Srs };
    }
    config
}
