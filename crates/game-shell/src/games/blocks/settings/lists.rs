//! The settings in lists, for the file and for the screens.

use super::{display, new_game, pieces, rival};
use crate::settings::{AnySetting, SettingGroup};

pub(in crate::games::blocks) fn all() -> Vec<&'static dyn AnySetting> {
    let shown = [pieces::HELD_KEYS, pieces::HABITS, display::ALL];
    [new_game::ALL, rival::ALL, pieces::UNLISTED]
        .into_iter()
        .chain(shown)
        .flatten()
        .copied()
        .collect()
}

/// Those that are no choice for a new game, a page at a time.
pub(in crate::games::blocks) fn pages() -> [SettingGroup; 3] {
    let page = |title, settings: &[_]| SettingGroup { title, settings: settings.to_vec() };
    [
        page("Handling", pieces::HELD_KEYS),
        page("Pieces", pieces::HABITS),
        page("Display", display::ALL),
    ]
}
