//! Games apart from any screen. `records` says what is known of a game, `store` keeps games in the
//! host's storage, and `play` is a game in progress that saves itself. None of it knows any one game:
//! each describes itself through [`Recorded`] and [`Playable`].

mod play;
mod records;
mod store;

pub(crate) use play::{Launch, LiveGame, Pausing, PlayPolicy, Playable, PlayedOut};
pub(crate) use records::{
    Catalog, Facts, Figure, GameFormat, GameResult, Manner, Merit, Quantity, Recorded, Setup,
    Standing, StoredFigure, StoredGame, Summary, Totals, trimmed_mean,
};
#[cfg(not(target_family = "wasm"))]
pub(crate) use store::SaveNews;
pub(crate) use store::{
    Bests, Claim, Finding, Freshness, Library, Listing, LossJudge, Record, Shelf, Store,
};
