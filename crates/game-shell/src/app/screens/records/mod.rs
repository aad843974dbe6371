//! The stored games: their figures, their chart and their table.

mod bests;
mod columns;
mod dialog;
mod filter;
mod listing;
mod progress;
mod screen;
mod selection;
mod state;
mod summary_view;
mod view;
mod why_lost;

pub(in crate::app) use state::Records;
