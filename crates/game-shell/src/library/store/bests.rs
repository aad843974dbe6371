//! The personal bests, kept at hand during play.

use std::collections::HashMap;

use super::handle::Library;
use super::index::Freshness;
use crate::host::{Queue, Task};
use crate::library::records::{Manner, Merit, Setup, Summary};

type BySetup = HashMap<(Setup, Manner), Summary>;

#[derive(Default)]
pub(crate) struct Bests {
    /// `None` until the stored games have been read.
    known: Option<BySetup>,
    reading: Task<BySetup>,
}

impl Bests {
    /// Reads the stored games, unless that has been done or begun.
    pub(crate) fn load(&mut self, library: &Library) {
        if self.known.is_none() && !self.reading.is_pending() {
            self.reload(library);
        }
    }

    /// Reads them again. Another running program may have added a best, or the player deleted one.
    pub(crate) fn reload(&mut self, library: &Library) {
        self.reading = library.read(Queue::Listings, |store, cancelled| {
            let listing = store.list(Freshness::CheckFiles, &mut |_, _| !cancelled());
            bests_among(listing.records.iter().map(|record| &record.summary))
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
        self.known.as_ref()?.get(&(setup.clone(), manner))
    }
}

/// Of equals, the first stays the best.
fn bests_among<'a>(games: impl Iterator<Item = &'a Summary>) -> BySetup {
    let rank = |game: &Summary| game.counted_merit().map(Merit::rank);
    let mut bests = HashMap::new();
    for game in games.filter(|game| rank(game).is_some()) {
        let best = bests.entry((&game.setup, game.standing.manner)).or_insert(game);
        if rank(game) > rank(best) {
            *best = game;
        }
    }
    let owned =
        |((setup, manner), best): ((&Setup, _), &Summary)| ((setup.clone(), manner), best.clone());
    bests.into_iter().map(owned).collect()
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
    }
}
