//! How a game is registered with the menus and the store.

use game_core::replay::ReplayError;

use super::any_replay::AnyReplay;
use super::screens::viewer;
use super::{Context, Screen};
use crate::Error;
use crate::input::Key;
use crate::scene::Tile;
use crate::settings::{KeyGroup, Schema, Setting, Settings, general};

type Salvaged = (Box<dyn AnyReplay>, usize);
pub(super) type Start = fn(&mut Context) -> Result<Box<dyn Screen>, Error>;

/// One game, without its types.
pub(crate) struct GameKind {
    /// Its name in files and JSON.
    pub(crate) name: &'static str,
    pub(crate) title: &'static str,
    /// A few tiles that stand for it on the home screen, in two rows.
    pub(crate) emblem: [[Tile; 6]; 2],
    /// Starts it from the home screen.
    pub(crate) shortcut: Key,
    /// The JSON keys of its figures.
    pub(crate) figures: &'static [&'static str],
    /// Reads what is intact of a replay file, and tells how many bytes that was.
    pub(crate) salvage: fn(&[u8]) -> Result<Salvaged, ReplayError>,
    /// Every setting that it has.
    pub(crate) settings: &'static [&'static Setting],
    pub(crate) keys: fn() -> Vec<KeyGroup>,
    /// The choices that are on offer for a new game, given those already made.
    pub(crate) options: fn(&Settings) -> Vec<&'static Setting>,
    /// The game that those choices make, in words.
    pub(crate) describe: fn(&Settings) -> Result<String, Error>,
    pub(crate) play: Start,
    /// The home screen's entry for watching the computer play.
    pub(crate) demo: (&'static str, Start),
    /// The settings screen's entry for its other settings.
    pub(crate) preferences: (&'static str, Start),
}

/// Every setting and key of the program.
pub(crate) fn schema(games: &[&GameKind]) -> Schema {
    let settings =
        general::ALL.iter().chain(games.iter().flat_map(|game| game.settings)).copied().collect();
    let mut keys = vec![general::KEYS.group()];
    keys.extend(games.iter().flat_map(|game| (game.keys)()));
    keys.extend([super::screens::result::KEYS.group(), viewer::KEYS.group()]);
    Schema { settings, keys }
}
