//! What these screens add to a game's registration.

use super::play::PlayScreen;
use super::result;
use super::viewer::{self, Viewer};
use crate::app::face::{Face, Phase};
use crate::app::friendly;
use crate::app::game_kind::{Games, Openers};
use crate::input::Key;
use crate::settings::{Schema, Settings, general};

impl Openers {
    pub(crate) const fn of<F: Face>() -> Self {
        Self {
            clippings: F::CLIPPINGS,
            watch: |game, from| Some(Viewer::<F>::open(game.into_replay()?, from)),
            resume: |game, claim| Some(PlayScreen::<F>::resume(game.into_replay()?, claim)),
        }
    }
}

/// Whether the player has given `key` to the screen that shows a game in `phase`.
pub(crate) fn is_bound_by_player(key: Key, phase: Phase, settings: &Settings) -> bool {
    general::KEYS.is_bound_by_player(settings, key)
        || match phase {
            Phase::InPlay => false,
            Phase::Ended => result::KEYS.is_bound_by_player(settings, key),
            Phase::InViewer => viewer::KEYS.is_bound_by_player(settings, key),
        }
}

impl Games {
    /// Every setting and key of the program.
    pub(crate) fn schema(self) -> Schema {
        let of_games = self.0.iter().flat_map(|game| (game.settings)());
        let settings =
            general::ALL.iter().chain(friendly::SETTINGS).copied().chain(of_games).collect();
        let mut keys = vec![general::KEYS.group()];
        keys.extend(self.0.iter().flat_map(|game| (game.keys)()));
        keys.extend([result::KEYS.group(), viewer::KEYS.group()]);
        Schema { settings, keys }
    }
}
