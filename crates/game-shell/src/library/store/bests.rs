//! The personal bests, kept at hand during play.

use foldhash::HashMap;

use super::handle::Library;
use super::index::Freshness;
use super::listing::Listing;
use crate::host::{Queue, Task};
use crate::library::records::{Manner, Merit, Setup, Summary};

type BySetup = HashMap<(Setup, Manner), Ranking>;

/// The games that count, of one setup and manner.
pub(crate) struct Ranking {
    pub(crate) best: Summary,
    pub(crate) second: Option<Summary>,
    /// Of them all, the best first.
    merits: Vec<Merit>,
}

impl Ranking {
    /// The place of a game with this merit, from 1, and among how many.
    pub(crate) fn place_of(&self, merit: Merit) -> (usize, usize) {
        (self.merits.partition_point(|other| other.rank() > merit.rank()) + 1, self.merits.len())
    }
}

#[derive(Default)]
pub(crate) struct Bests {
    /// `None` until the stored games have been read.
    known: Option<BySetup>,
    reading: Task<BySetup>,
}

impl Bests {
    /// Reads the stored games, unless that has been done or begun. It trusts the index, to be quick.
    pub(crate) fn load(&mut self, library: &Library) {
        if self.known.is_none() && !self.reading.is_pending() {
            self.reading = library.with_listing(|_, listing| bests_in(&listing));
        }
    }

    /// Reads them again. Another running program may have added a best, or the player deleted one.
    pub(crate) fn reload(&mut self, library: &Library) {
        self.reading = library.read(Queue::Listings, |store, cancelled| {
            bests_in(&store.list(Freshness::CheckFiles, &mut |_, _| !cancelled()))
        });
    }

    pub(crate) fn update(&mut self) {
        if let Some(bests) = self.reading.take() {
            self.known = Some(bests);
        }
    }

    /// Whether they are as the files were when they were last asked for.
    pub(crate) fn are_current(&self) -> bool {
        self.known.is_some() && !self.reading.is_pending()
    }

    pub(crate) fn get(&self, setup: &Setup, manner: Manner) -> Option<&Summary> {
        self.ranking(setup, manner).map(|ranking| &ranking.best)
    }

    pub(crate) fn ranking(&self, setup: &Setup, manner: Manner) -> Option<&Ranking> {
        self.known.as_ref()?.get(&(setup.clone(), manner))
    }
}

fn bests_in(listing: &Listing) -> BySetup {
    bests_among(listing.records.iter().map(|record| &record.summary))
}

/// Of equals, the first stays the best.
fn bests_among<'a>(games: impl Iterator<Item = &'a Summary>) -> BySetup {
    let mut rivals: HashMap<_, Vec<_>> = HashMap::default();
    for game in games {
        if let Some(merit) = game.counted_merit() {
            rivals.entry((&game.setup, game.standing.manner)).or_default().push((merit, game));
        }
    }
    let mut rankings = HashMap::default();
    for ((setup, manner), mut games) in rivals {
        games.sort_by_key(|(merit, _)| -merit.rank());
        let ranking = Ranking {
            best: games[0].1.clone(),
            second: games.get(1).map(|&(_, game)| game.clone()),
            merits: games.iter().map(|&(merit, _)| merit).collect(),
        };
        rankings.insert((setup.clone(), manner), ranking);
    }
    rankings
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_game_competes_only_with_those_of_its_setup_and_manner_that_count() {
        let games = ["won 9", "won 7", "won 8", "won 1 practice", "won 2 bot", "won 5 flags"];
        let known = Some(bests_among(games.map(Summary::sample).iter()));
        let bests = Bests { known, reading: Task::default() };
        let rivals = ["won", "lost flags", "won other"].map(Summary::sample).map(|game| {
            bests.get(&game.setup, game.standing.manner).and_then(|best| best.standing.merit)
        });
        assert_eq!(rivals, [Some(Merit::Time(7)), Some(Merit::Time(5)), None]);
        let ranking = bests.ranking(&Summary::sample("won").setup, Manner::Any).unwrap();
        assert_eq!(ranking.place_of(Merit::Time(8)), (2, 3));
        assert_eq!(ranking.second, Some(Summary::sample("won 8")));
    }
}
