//! Keeping games. The replay files are the truth, and a game is known by its content, not by its
//! file's name. [`Store`] does the work and blocks; [`Library`] has it done off the input thread.

mod bests;
mod cache;
mod copies;
mod ended;
mod export;
mod folders;
mod handle;
mod index;
mod journal;
mod last_played;
mod listing;
mod losses;
mod record_file;
mod saver;
mod unfinished;

pub(crate) use bests::Bests;
pub(crate) use folders::{Shelf, Store};
pub(crate) use handle::Library;
#[cfg(not(target_family = "wasm"))]
pub(crate) use handle::SaveNews;
pub(crate) use index::{Freshness, Record};
pub(crate) use listing::Listing;
pub(crate) use losses::{Finding, LossJudge};
pub(crate) use saver::GameId;
pub(crate) use unfinished::Claim;
