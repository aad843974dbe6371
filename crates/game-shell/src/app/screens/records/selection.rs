//! What a filter and an order make of the stored games. It is worked out when one of them changes.

use std::cmp::Reverse;
use std::collections::BTreeSet;
use std::num::NonZero;

use foldhash::HashMap;

use super::columns::{Column, Order, short_name};
use super::filter::Filter;
use super::progress::{Curves, Progress};
use crate::library::{Catalog, Counting, Merit, Record, Setup, Summary, Totals};

/// One setup that has been played.
pub(super) struct PlayedSetup {
    pub(super) setup: Setup,
    pub(super) name: String,
    pub(super) totals: Totals,
    pub(super) best_imported: Option<Merit>,
}

/// The setups of the game `name`, with the one played last first.
pub(super) fn setups_of(
    name: &str,
    records: &[Record],
    catalog: Catalog,
    counting: &Counting,
) -> Vec<PlayedSetup> {
    let imported = counting.of_imported(true);
    let mut setups: HashMap<&Setup, (usize, PlayedSetup)> = HashMap::default();
    for (age, Record { summary, .. }) in records.iter().enumerate() {
        if !summary.setup.is_of(name) {
            continue;
        }
        let (latest, played) = setups.entry(&summary.setup).or_insert_with(|| {
            let (setup, name) = (summary.setup.clone(), catalog.describe(&summary.setup));
            (age, PlayedSetup { setup, name, totals: Totals::default(), best_imported: None })
        });
        *latest = age;
        played.totals.add(summary, counting);
        keep_better(&mut played.best_imported, imported.merit(summary));
    }
    let mut setups: Vec<_> = setups.into_values().collect();
    setups.sort_by_key(|&(latest, _)| Reverse(latest));
    setups.into_iter().map(|(_, played)| played).collect()
}

fn keep_better(best: &mut Option<Merit>, merit: Option<Merit>) {
    if merit.map(Merit::rank) > best.map(Merit::rank) {
        *best = merit;
    }
}

/// Games are named by their places in the listing.
#[derive(Default)]
pub(super) struct Selection {
    /// The table's games, from the top.
    pub(super) rows: Vec<usize>,
    pub(super) hidden_restarts: usize,
    /// The games that the figures take in, oldest first.
    pub(super) covered: Vec<usize>,
    pub(super) has_imported: bool,
    /// None of them was played here, so the figures are those of the imported.
    pub(super) is_all_imported: bool,
    /// The best of the imported, where the figures are not theirs.
    pub(super) best_imported: Option<Merit>,
    pub(super) totals: Totals,
    pub(super) today: Totals,
    /// Empty unless the games are of one setup, as are the ranks.
    pub(super) progress: Progress,
    pub(super) curves: Curves,
    /// The best game first.
    pub(super) ranking: Vec<usize>,
    /// For each place in the listing.
    ranks: Vec<Option<NonZero<u32>>>,
}

impl Selection {
    /// `today` is when the present day began.
    pub(super) fn of(records: &[Record], filter: &Filter, counting: &Counting, today: u64) -> Self {
        let games = || {
            let all = records.iter().map(|record| &record.summary).enumerate();
            all.filter(|(_, game)| filter.covers(game))
        };
        // The setup on show is mostly one that was played of late, so the search begins at the end.
        let is_all_imported =
            !games().rev().any(|(_, game)| game.own) && games().any(|(_, game)| game.is_imported());
        let of_imported = counting.of_imported(true);
        let counting = counting.of_imported(is_all_imported);
        let mut selection = Self { is_all_imported, ..Self::default() };
        // A long history takes milliseconds to pass through, so all is gathered in one pass.
        for (place, game) in games() {
            selection.covered.push(place);
            selection.has_imported |= game.is_imported();
            if !is_all_imported {
                keep_better(&mut selection.best_imported, of_imported.merit(game));
            }
            selection.totals.add(game, &counting);
            if game.started >= today {
                selection.today.add(game, &counting);
            }
            if filter.setup.is_some() {
                selection.progress.add(place, game, &counting);
            }
            selection.add_row(place, game, filter);
        }
        selection.curves = selection.progress.curves();
        selection.rank(records.len());
        selection
    }

    fn add_row(&mut self, place: usize, game: &Summary, filter: &Filter) {
        if !filter.has_result_of(game) {
            return;
        }
        if game.is_early_restart() && !filter.shows_restarts {
            self.hidden_restarts += 1;
        } else {
            self.rows.push(place);
        }
    }

    /// The point in the curve `each` of the game at `place` in the listing.
    pub(super) fn point_of(&self, place: usize) -> Option<usize> {
        let game = self.progress.places.binary_search(&place).ok()? as f64;
        self.curves.each.binary_search_by(|point| point.0.total_cmp(&game)).ok()
    }

    pub(super) fn rank_of(&self, place: usize) -> Option<u32> {
        self.ranks.get(place)?.map(NonZero::get)
    }

    /// Games without a value come last, and of equals the newest comes first.
    pub(super) fn sort(
        &mut self,
        order: Order,
        records: &[Record],
        filter: &Filter,
        setups: &[PlayedSetup],
    ) {
        let mut by_name: Vec<_> = setups.iter().collect();
        by_name.sort_by_key(|played| &played.name);
        let alphabet: HashMap<_, u32> = by_name.iter().map(|it| &it.setup).zip(0..).collect();
        let program = |place: usize| records[place].summary.program.as_deref().map(short_name);
        let mut programs = BTreeSet::new();
        if order.column == Column::Source {
            programs.extend(self.rows.iter().copied().filter_map(program));
        }
        let programs: HashMap<&str, u32> = programs.into_iter().zip(0..).collect();
        let value = |place: usize| {
            let game = &records[place].summary;
            match order.column {
                Column::Rank => self.rank_of(place).map(f64::from),
                Column::Setup => alphabet.get(&game.setup).copied().map(f64::from),
                Column::Time => Some(game.time.into()),
                Column::Figure(figure) => (filter.game.columns[figure].value)(game).number(),
                Column::Result => Some(f64::from(game.result as u8)),
                Column::Source => program(place).map(|name| programs[name].into()),
                Column::Played => Some(place as f64),
            }
        };
        let sign = if order.rises { 1.0 } else { -1.0 };
        let keyed = |&place: &usize| (value(place).map_or(f64::INFINITY, |it| sign * it), place);
        let mut keyed: Vec<_> = self.rows.iter().map(keyed).collect();
        keyed.sort_unstable_by(|one, other| one.0.total_cmp(&other.0).then(other.1.cmp(&one.1)));
        self.rows = keyed.into_iter().map(|(_, place)| place).collect();
    }

    /// Of equals, the first to be played ranks higher.
    fn rank(&mut self, record_count: usize) {
        let Progress { places, merits, may_be_best } = &self.progress;
        let games = merits.iter().zip(places).zip(may_be_best).filter(|&(_, &may)| may);
        let mut games: Vec<_> = games.map(|(game, _)| game).collect();
        games.sort_by_key(|(merit, _)| Reverse(merit.rank()));
        self.ranking = games.into_iter().map(|(_, &place)| place).collect();
        self.ranks = vec![None; record_count];
        for (rank, &place) in (1..).zip(&self.ranking) {
            self.ranks[place] = NonZero::new(rank);
        }
    }
}
