//! The games that there are, as the library knows them.

use game_core::replay::{self, Replay, ReplayError};
use jiff::tz::TimeZone;

use super::best_rules::BestRules;
use super::imported_game::ImportedGame;
use super::recorded::{GameBytes, Recorded, Tell};
use super::stored_game::StoredGame;
use super::summary::{Setup, Summary};
use crate::settings::AnySetting;

/// What is intact of a replay file, and how many bytes that is.
type Salvaged = (Box<dyn StoredGame>, usize);
/// A game from outside, or why a file holds none.
type ImportResult = Result<ImportedGame, String>;
/// The games in a file, each whole or with why it is not.
type Unpacked = Vec<Result<GameBytes, String>>;

/// A [`Recorded`] game without its types.
#[derive(Clone, Copy)]
pub(crate) struct GameFormat {
    /// Its name in files and JSON.
    pub(crate) name: &'static str,
    salvage: fn(&[u8]) -> Result<Salvaged, ReplayError>,
    import_own: fn(&[u8]) -> ImportResult,
    import_foreign: fn(&[u8], &str, &TimeZone) -> Option<ImportResult>,
    unpack: fn(&[u8]) -> Option<Unpacked>,
    describe: fn(&Setup) -> Option<String>,
    /// The key of each stored figure, and whether it is printed.
    stored_keys: fn() -> Vec<(&'static str, bool)>,
    derived_keys: fn() -> Vec<&'static str>,
    tell_figures: fn(&Summary, Tell),
    exports: fn() -> Vec<(&'static str, &'static str)>,
    bests: BestRules,
}

impl GameFormat {
    pub(crate) const fn of<G: Recorded>() -> Self {
        Self {
            name: G::NAME,
            salvage: |bytes| {
                let (replay, intact) = Replay::<G>::salvage(bytes)?;
                Ok((Box::new(replay), intact))
            },
            import_own: ImportedGame::of_own_format::<G>,
            import_foreign: |bytes, extension, zone| {
                Some(G::import(bytes, extension, zone)?.map(ImportedGame::of_foreign))
            },
            unpack: G::unpack,
            describe: |setup| Some(setup.decode::<G::Setup>()?.to_string()),
            stored_keys: || G::FIGURES.iter().map(|it| (it.key, it.is_printed)).collect(),
            derived_keys: G::derived_keys,
            tell_figures: |summary, tell| {
                let stored = G::FIGURES.iter().zip(summary.figures());
                for (figure, value) in stored.filter(|(figure, _)| figure.is_printed) {
                    tell(figure.key, value.into());
                }
                G::derive(summary, tell);
            },
            exports: || G::EXPORTS.iter().map(|it| (it.label, it.extension)).collect(),
            bests: G::BESTS,
        }
    }
}

/// Every game.
#[derive(Clone, Copy)]
pub(crate) struct Catalog(pub(crate) &'static [GameFormat]);

impl Catalog {
    /// Reads what is intact of a replay file of any game.
    pub(crate) fn salvage(self, bytes: &[u8]) -> Result<Salvaged, ReplayError> {
        (self.format_of_file(bytes)?.salvage)(bytes)
    }

    /// Reads a replay of any game, from any program. Local times are taken to be in `zone`.
    pub(crate) fn import(self, bytes: &[u8], extension: &str, zone: &TimeZone) -> ImportResult {
        let cause = match self.format_of_file(bytes) {
            Ok(format) => return (format.import_own)(bytes),
            Err(cause) => cause,
        };
        let foreign = self.0.iter().filter(|_| cause == ReplayError::NotAReplay);
        let mut read = foreign.filter_map(|format| (format.import_foreign)(bytes, extension, zone));
        read.next().unwrap_or_else(|| Err(cause.to_string()))
    }

    /// A file of several games gives one for each. Any other stays as it is.
    pub(crate) fn unpack(self, file: GameBytes) -> Unpacked {
        let games = self.0.iter().find_map(|format| (format.unpack)(&file.bytes));
        games.unwrap_or_else(|| vec![Ok(file)])
    }

    pub(crate) fn has_game(self, name: &str) -> bool {
        self.format(name).is_some()
    }

    /// A setup as players call it.
    pub(crate) fn describe(self, setup: &Setup) -> String {
        self.format_of(setup).and_then(|format| (format.describe)(setup)).unwrap_or_default()
    }

    /// Tells each figure that is printed of a game, with its key.
    pub(crate) fn tell_figures(self, summary: &Summary, tell: Tell) {
        if let Some(format) = self.format_of(&summary.setup) {
            (format.tell_figures)(summary, tell);
        }
    }

    /// The keys of every game's stored figures.
    pub(crate) fn stored_keys(self) -> impl Iterator<Item = &'static str> {
        self.0.iter().flat_map(|format| (format.stored_keys)()).map(|(key, _)| key)
    }

    /// The keys of all the figures that are printed of any game.
    pub(crate) fn printed_keys(self) -> impl Iterator<Item = &'static str> {
        self.0.iter().flat_map(|format| {
            let stored = (format.stored_keys)().into_iter().filter(|&(_, is_printed)| is_printed);
            stored.map(|(key, _)| key).chain((format.derived_keys)())
        })
    }

    /// The label and the extension of each of [`Recorded::EXPORTS`], for the game with this name.
    pub(crate) fn exports(self, game: &str) -> Vec<(&'static str, &'static str)> {
        self.format(game).map(|format| (format.exports)()).unwrap_or_default()
    }

    pub(super) fn best_rules(self, summary: &Summary) -> BestRules {
        self.format_of(&summary.setup).map_or(BestRules::NONE, |format| format.bests)
    }

    pub(super) fn limits(self) -> impl Iterator<Item = &'static dyn AnySetting> {
        self.0.iter().flat_map(|format| format.bests.limits).copied()
    }

    fn format_of_file(self, bytes: &[u8]) -> Result<&'static GameFormat, ReplayError> {
        let name = replay::game_name(bytes)?;
        self.format(&name).ok_or(ReplayError::OtherGame(name))
    }

    fn format_of(self, setup: &Setup) -> Option<&'static GameFormat> {
        self.0.iter().find(|format| setup.is_of(format.name))
    }

    fn format(self, name: &str) -> Option<&'static GameFormat> {
        self.0.iter().find(|format| format.name == name)
    }
}
