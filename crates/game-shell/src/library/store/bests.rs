//! The personal bests and today's games, kept at hand during play.

use foldhash::HashMap;

use super::handle::Library;
use super::index::{Freshness, Record};
use crate::format;
use crate::host::{Clock, Queue, Task};
use crate::library::records::{Counting, Manner, Merit, OtherBest, Setup, Summary, Totals};
use crate::settings::Settings;

/// The games that may be bests, of one setup and manner.
pub(crate) struct Ranking {
    best: Record,
    second: Option<Record>,
    /// Of them all, the best first.
    merits: Vec<Merit>,
}

impl Ranking {
    pub(crate) fn best(&self) -> &Summary {
        &self.best.summary
    }

    /// The best game other than `game`.
    pub(crate) fn rival_of(&self, game: &Summary) -> Option<&Record> {
        self.best_unless(self.best() == game)
    }

    /// The best game other than the one that began at `started`.
    pub(crate) fn rival_of_start(&self, started: u64) -> Option<&Record> {
        self.best_unless(self.best().started == started)
    }

    fn best_unless(&self, is_excluded: bool) -> Option<&Record> {
        if is_excluded { self.second.as_ref() } else { Some(&self.best) }
    }

    /// The place of a game with this merit, from 1, and among how many.
    pub(crate) fn place_of(&self, merit: Merit) -> (usize, usize) {
        (self.merits.partition_point(|other| other.rank() > merit.rank()) + 1, self.merits.len())
    }
}

type Rankings = HashMap<(Setup, Manner), Ranking>;

/// What one reading of the stored games tells.
#[derive(Default)]
struct Known {
    rankings: Rankings,
    imported: Rankings,
    today: HashMap<Setup, Totals>,
    /// When that day is over.
    tomorrow: u64,
    /// When the latest game began.
    latest: u64,
    /// Of the game that was asked about.
    feats: Feats,
}

/// How a game stands among the bests other than that of the merit.
#[derive(Default)]
pub(crate) struct Feats {
    /// The names of those that it has taken.
    pub(crate) taken: Vec<String>,
    /// A lowest count that another game holds, which players aim at beside the merit.
    pub(crate) to_beat: Option<OtherBest>,
}

#[derive(Default)]
pub(crate) struct Bests {
    /// `None` until the stored games have been read.
    known: Option<Known>,
    reading: Task<Known>,
    /// How they were last asked for.
    counting: Option<Counting>,
    /// The games that have ended since then.
    ended: Vec<Summary>,
}

impl Bests {
    /// Reads the stored games, unless that has been done or begun with the same limits on the same day.
    /// It trusts the index, to be quick.
    pub(crate) fn load(&mut self, library: &Library, settings: &Settings) {
        let counting = Counting::new(library.catalog(), settings);
        let clock = library.host().clock.clone();
        let is_new_day = self.known.as_ref().is_some_and(|known| known.tomorrow <= clock.date());
        if is_new_day || !self.counting.as_ref().is_some_and(|it| it.has_limits_of(&counting)) {
            self.begin(&counting);
            self.reading = library.with_listing(move |_, listing| {
                Known::of(&listing.records, &counting, clock.as_ref())
            });
        }
    }

    /// Reads them again. Another running program may have added a best, or the player deleted one.
    /// The [`feats`](Self::feats) are then those of `game`.
    pub(crate) fn reload(&mut self, game: Option<Summary>, library: &Library, settings: &Settings) {
        let counting = Counting::new(library.catalog(), settings);
        let clock = library.host().clock.clone();
        self.begin(&counting);
        self.reading = library.read(Queue::Listings, move |store, cancelled| {
            let records = store.list(Freshness::CheckFiles, &mut |_, _| !cancelled()).records;
            let feats = game.map(|game| feats_of(&game, &records, &counting)).unwrap_or_default();
            Known { feats, ..Known::of(&records, &counting, clock.as_ref()) }
        });
    }

    fn begin(&mut self, counting: &Counting) {
        self.counting = Some(counting.clone());
        self.ended.clear();
    }

    /// Adds a game that has just been put away to today's, without reading them all again.
    pub(crate) fn add_to_today(&mut self, game: Summary) {
        self.ended.push(game);
        self.update();
    }

    pub(crate) fn update(&mut self) {
        if let Some(known) = self.reading.take() {
            self.known = Some(known);
        }
        if !self.ended.is_empty()
            && let (Some(known), Some(counting)) = (&mut self.known, &self.counting)
            && !self.reading.is_pending()
        {
            for game in self.ended.drain(..).filter(|game| game.started != known.latest) {
                known.today.entry(game.setup.clone()).or_default().add(&game, counting);
            }
        }
    }

    /// Whether they are as the files were when they were last asked for.
    pub(crate) fn are_current(&self) -> bool {
        self.known.is_some() && !self.reading.is_pending()
    }

    pub(crate) fn get(&self, setup: &Setup, manner: Manner) -> Option<&Summary> {
        self.ranking(setup, manner).map(Ranking::best)
    }

    /// The best game of `setup` in any manner.
    pub(crate) fn best_of(&self, setup: &Setup) -> Option<&Summary> {
        let bests = Manner::ALL.into_iter().filter_map(|manner| self.get(setup, manner));
        bests.max_by_key(|best| best.standing.merit.map(Merit::rank))
    }

    pub(crate) fn ranking(&self, setup: &Setup, manner: Manner) -> Option<&Ranking> {
        self.known.as_ref()?.rankings.get(&(setup.clone(), manner))
    }

    /// The same among the imported games.
    pub(crate) fn imported_ranking(&self, setup: &Setup, manner: Manner) -> Option<&Ranking> {
        self.known.as_ref()?.imported.get(&(setup.clone(), manner))
    }

    pub(crate) fn today(&self, setup: &Setup) -> Option<&Totals> {
        self.known.as_ref()?.today.get(setup)
    }

    pub(crate) fn feats(&self) -> Option<&Feats> {
        Some(&self.known.as_ref()?.feats)
    }
}

impl Known {
    /// `records` are oldest first.
    fn of(records: &[Record], counting: &Counting, clock: &dyn Clock) -> Self {
        let day = format::day_of(clock.date(), &clock.zone());
        let mut today: HashMap<Setup, Totals> = HashMap::default();
        let earlier = records.partition_point(|record| record.summary.started < day.start);
        for Record { summary, .. } in &records[earlier..] {
            today.entry(summary.setup.clone()).or_default().add(summary, counting);
        }
        let latest = records.iter().rfind(|record| record.summary.counts());
        let (rankings, imported) = rankings_among(records, counting);
        Self {
            rankings,
            imported,
            today,
            tomorrow: day.end,
            latest: latest.map_or(0, |record| record.summary.started),
            feats: Feats::default(),
        }
    }
}

/// The rankings of the games that were played here, and those of the imported games. Of equals, the
/// first stays the best.
fn rankings_among(records: &[Record], counting: &Counting) -> (Rankings, Rankings) {
    let of_imported = counting.of_imported(true);
    let mut rivals: HashMap<_, Vec<_>> = HashMap::default();
    for record in records {
        let game = &record.summary;
        let counting = if game.is_imported() { &of_imported } else { counting };
        if let Some(merit) = counting.merit(game) {
            let group = (&game.setup, game.standing.manner, game.is_imported());
            rivals.entry(group).or_default().push((merit, record));
        }
    }
    let mut own = Rankings::default();
    let mut imported = Rankings::default();
    for ((setup, manner, is_imported), mut games) in rivals {
        games.sort_by_key(|(merit, _)| -merit.rank());
        let ranking = Ranking {
            best: games[0].1.clone(),
            second: games.get(1).map(|&(_, game)| game.clone()),
            merits: games.iter().map(|&(merit, _)| merit).collect(),
        };
        let rankings = if is_imported { &mut imported } else { &mut own };
        rankings.insert((setup.clone(), manner), ranking);
    }
    (own, imported)
}

/// A best that had no rival is no feat.
fn feats_of(game: &Summary, records: &[Record], counting: &Counting) -> Feats {
    let games = records.iter().map(|record| &record.summary).enumerate();
    let rivals = games.filter(|(_, rival)| {
        rival.setup == game.setup && rival.standing.manner == game.standing.manner
    });
    let bests = counting.other_bests(rivals).into_iter().filter(|best| best.among > 1);
    let (taken, others): (Vec<_>, Vec<_>) =
        bests.partition(|best| records[best.holder].summary == *game);
    Feats {
        taken: taken.into_iter().map(|best| best.name).collect(),
        to_beat: others.into_iter().find(|best| best.is_fewest),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_competes_only_with_those_of_its_setup_and_manner_that_count() {
        let games = "won 9, won 7, won 8, won 1 practice, won 2 bot, won 3 imported, won 5 flags";
        let records: Vec<_> = games.split(", ").map(Record::sample).collect();
        let (rankings, imported) = rankings_among(&records, &Counting::sample());
        let known = Known { rankings, imported, ..Known::default() };
        let bests = Bests { known: Some(known), ..Bests::default() };
        let rivals = ["won", "lost flags", "won other"].map(Summary::sample).map(|game| {
            bests.get(&game.setup, game.standing.manner).and_then(|best| best.standing.merit)
        });
        assert_eq!(rivals, [Some(Merit::Time(7)), Some(Merit::Time(5)), None]);
        let ranking = bests.ranking(&Summary::sample("won").setup, Manner::Any).unwrap();
        assert_eq!(ranking.place_of(Merit::Time(8)), (2, 3));
        assert_eq!(ranking.rival_of(&Summary::sample("won 7")), Some(&Record::sample("won 8")));
        let imported = bests.imported_ranking(&Summary::sample("won").setup, Manner::Any).unwrap();
        assert_eq!(imported.merits, [Merit::Time(3)]);
    }
}
