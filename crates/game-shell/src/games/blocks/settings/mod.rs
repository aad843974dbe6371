//! The falling-block game's settings, and the game that they make.

mod display;
mod new_game;
mod pieces;
mod rival;

pub(super) use display::{FIGURES, GHOST, GRID, LEVEL_COLOURS, LiveFigure};
use game_core::blocks::{Config, Mode, Preset, RotationSystem};
pub(super) use new_game::{MODE, RULES, chosen, options};
pub(super) use pieces::{KNOWS_ABOUT_TAPS, ON_FAULT, OnFault, first_handling, handling};
pub(crate) use rival::{PACES, Seating, seat_rival};
pub(super) use rival::{keep_ladder, ladder, rival_level, seat_rated_rival};

use crate::settings::{About, AnySetting, SettingGroup, Settings};

const fn about(name: &'static str, label: &'static str, help: &'static str) -> About {
    About { table: "blocks", name, label, help }
}

pub(super) fn all() -> Vec<&'static dyn AnySetting> {
    let shown = [pieces::HELD_KEYS, pieces::HABITS, display::ALL];
    [new_game::ALL, rival::ALL, pieces::UNLISTED]
        .into_iter()
        .chain(shown)
        .flatten()
        .copied()
        .collect()
}

/// Those that are no choice for a new game, a page at a time.
pub(super) fn pages() -> [SettingGroup; 3] {
    let page = |title, settings: &[_]| SettingGroup { title, settings: settings.to_vec() };
    [
        page("Handling", pieces::HELD_KEYS),
        page("Pieces", pieces::HABITS),
        page("Display", display::ALL),
    ]
}

/// `config` as this player likes it, as far as its rules allow.
pub(super) fn with_preferences(mut config: Config, settings: &Settings) -> Config {
    config.handling = handling(settings);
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
