//! The games that there are, as the library knows them.

use game_core::replay::{self, Replay, ReplayError};

use super::recorded::Recorded;
use super::stored_game::StoredGame;
use super::summary::{Setup, Summary};

/// What is intact of a replay file, and how many bytes that is.
type Salvaged = (Box<dyn StoredGame>, usize);

/// A [`Recorded`] game without its types.
#[derive(Clone, Copy)]
pub(crate) struct GameFormat {
    /// Its name in files and JSON.
    pub(crate) name: &'static str,
    salvage: fn(&[u8]) -> Result<Salvaged, ReplayError>,
    describe: fn(&Setup) -> Option<String>,
    figure_key: fn(usize) -> Option<&'static str>,
}

impl GameFormat {
    pub(crate) const fn of<G: Recorded>() -> Self {
        Self {
            name: G::NAME,
            salvage: |bytes| {
                let (replay, intact) = Replay::<G>::salvage(bytes)?;
                Ok((Box::new(replay), intact))
            },
            describe: |setup| Some(setup.decode::<G::Setup>()?.to_string()),
            figure_key: |place| Some(G::FIGURES.get(place)?.key),
        }
    }

    fn figure_keys(&self) -> impl Iterator<Item = &'static str> {
        (0..).map_while(self.figure_key)
    }
}

/// Every game.
#[derive(Clone, Copy)]
pub(crate) struct Catalog(pub(crate) &'static [GameFormat]);

impl Catalog {
    /// Reads what is intact of a replay file of any game.
    pub(crate) fn salvage(self, bytes: &[u8]) -> Result<Salvaged, ReplayError> {
        let name = replay::game_name(bytes)?;
        let format = self.format(&name).ok_or(ReplayError::OtherGame(name))?;
        (format.salvage)(bytes)
    }

    pub(crate) fn has_game(self, name: &str) -> bool {
        self.format(name).is_some()
    }

    /// A setup as players call it.
    pub(crate) fn describe(self, setup: &Setup) -> String {
        self.format(setup.game()).and_then(|format| (format.describe)(setup)).unwrap_or_default()
    }

    /// A game's stored figures, each with its key.
    pub(crate) fn figures(self, summary: &Summary) -> impl Iterator<Item = (&'static str, u64)> {
        let keys = self.format(summary.setup.game()).into_iter().flat_map(GameFormat::figure_keys);
        keys.zip(summary.figures.iter())
    }

    /// The keys of every game's stored figures.
    pub(crate) fn figure_keys(self) -> impl Iterator<Item = &'static str> {
        self.0.iter().flat_map(GameFormat::figure_keys)
    }

    fn format(self, name: &str) -> Option<&'static GameFormat> {
        self.0.iter().find(|format| format.name == name)
    }
}
