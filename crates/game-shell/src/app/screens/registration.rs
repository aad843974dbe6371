//! What these screens add to a game's registration.

use super::play::PlayScreen;
use super::result;
use super::viewer::{self, Viewer};
use crate::app::face::Face;
use crate::app::game_kind::{Games, Openers};
use crate::settings::{Schema, general};

impl Openers {
    pub(crate) const fn of<F: Face>() -> Self {
        Self {
            watch: |game| Some(Viewer::<F>::open(game.into_replay()?)),
            resume: |game, claim| Some(PlayScreen::<F>::resume(game.into_replay()?, claim)),
        }
    }
}

impl Games {
    /// Every setting and key of the program.
    pub(crate) fn schema(self) -> Schema {
        let of_games = self.0.iter().flat_map(|game| game.settings);
        let settings = general::ALL.iter().chain(of_games).copied().collect();
        let mut keys = vec![general::KEYS.group()];
        keys.extend(self.0.iter().flat_map(|game| (game.keys)()));
        keys.extend([result::KEYS.group(), viewer::KEYS.group()]);
        Schema { settings, keys }
    }
}
