//! What is known of a game once it has been played through the rules. These are values: English is
//! made from them only where they are shown.

mod best_rules;
mod catalog;
mod counting;
mod facts;
mod figure;
mod imported_game;
mod recorded;
mod short_bytes;
mod stored_game;
mod summary;
mod totals;

pub(crate) use best_rules::{BestRules, FigureColumn};
pub(crate) use catalog::{Catalog, GameFormat};
pub(crate) use counting::{Counting, OtherBest};
pub(crate) use facts::Facts;
pub(crate) use figure::{Figure, Quantity};
pub(crate) use imported_game::ImportedGame;
pub(crate) use recorded::{ExportFormat, GameBytes, Recorded, StoredFigure, Tell, summarise};
pub(crate) use stored_game::{Lineage, StoredGame};
pub(crate) use summary::{GameResult, Manner, Merit, Setup, Standing, Summary};
pub(crate) use totals::{Totals, trimmed_mean};
