//! The list of every best of one setup.

use super::selection::Selection;
use crate::library::{Counting, OtherBest, Record, Totals};

pub(super) struct BestRow {
    pub(super) name: String,
    pub(super) value: String,
    /// The place in the listing of the game that holds it, if one game does.
    pub(super) holder: Option<usize>,
}

pub(super) fn rows(selection: &Selection, records: &[Record], counting: &Counting) -> Vec<BestRow> {
    let mut rows = Vec::new();
    for &(manner, merit) in &selection.totals.bests {
        let is_of_manner = |&place: &usize| records[place].summary.standing.manner == manner;
        rows.push(BestRow {
            name: format!("{} {}", merit.name(), manner.name()).trim_end().to_owned(),
            value: merit.to_string(),
            holder: selection.ranking.iter().copied().find(is_of_manner),
        });
    }
    if selection.totals.played > 0 {
        let name = format!("Wins in {} games", Totals::RUN);
        rows.push(BestRow { name, value: selection.totals.best_run.to_string(), holder: None });
    }
    let games = selection.covered.iter().map(|&place| (place, &records[place].summary));
    let others = counting.of_imported(selection.is_all_imported).other_bests(games);
    let row = |OtherBest { name, value, holder, .. }| BestRow { name, value, holder: Some(holder) };
    rows.extend(others.into_iter().map(row));
    rows
}
