//! Keeping games and training. The replay files are the truth, and a game is known by its content, not by its
//! file's name. [`Store`] does the work and blocks; [`Library`] has it done off the input thread.

mod archive;
mod bests;
mod cache;
mod copies;
mod ended;
mod export;
mod findings;
mod folders;
mod handle;
mod import;
mod index;
mod journal;
mod last_played;
mod listing;
mod mistakes;
mod names;
mod record_file;
mod saver;
mod slow_patterns;
mod table;
mod training;
mod training_files;
mod unfinished;

pub(crate) use archive::is_archive;
pub(crate) use bests::{Bests, Feats, Ranking};
pub(crate) use findings::{Finding, Judge};
pub(crate) use folders::{Shelf, Store};
pub(crate) use handle::Library;
#[cfg(not(target_family = "wasm"))]
pub(crate) use handle::SaveNews;
pub(crate) use import::ImportReport;
pub(crate) use index::{Freshness, Record};
pub(crate) use listing::Listing;
#[cfg(not(target_family = "wasm"))]
pub(crate) use mistakes::Batch;
pub(crate) use mistakes::{FindMistakes, FoundMistake, MistakeFinders};
pub(crate) use saver::GameId;
pub(crate) use table::{SlowFigure, SlowFigures};
pub(crate) use training::{Depth, Training};
#[cfg(not(target_family = "wasm"))]
pub(crate) use training_files::TrainingLog;
pub(crate) use unfinished::Claim;
