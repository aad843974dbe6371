//! Games apart from any screen. `records` says what is known of a game, `store` keeps games in the
//! host's storage, `play` is a game in progress that saves itself, and `training` is what a player has
//! practised. None of it knows any one game: each describes itself through [`Recorded`] and [`Playable`].

mod play;
mod records;
mod store;
mod training;

pub(crate) use play::{
    Illegal, Launch, LiveGame, Pausing, PlayPolicy, Playable, PlayedOut, Relay, Wait,
};
pub(crate) use records::{
    BestRules, Catalog, Counting, ExportFormat, Facts, Figure, FigureColumn, GameBytes, GameFormat,
    GameResult, Manner, Merit, OtherBest, Quantity, Recorded, Setup, Standing, StoredFigure,
    StoredGame, Summary, Tell, Totals, trimmed_mean,
};
#[cfg(not(target_family = "wasm"))]
pub(crate) use store::{Batch, SaveNews, TrainingLog};
pub(crate) use store::{
    Bests, Claim, Depth, Feats, FindMistakes, Finding, FoundMistake, Freshness, ImportReport,
    Judge, Library, Listing, MistakeFinders, Ranking, Record, Shelf, SlowFigure, SlowFigures,
    Store, Training, is_archive,
};
pub(crate) use training::{
    Card, DailyResult, Day, Fact, History, MARK, OwnOpener, Progress, SET_LENGTH, median,
};
