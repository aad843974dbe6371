//! The personal bests, kept at hand during play.

use std::collections::HashMap;

use super::effect::{self, Request, Task};
use crate::summary::{Merit, Summary};

/// The game, the setup and the manner.
type Contest = (String, String, String);

#[derive(Default)]
pub(crate) struct Bests {
    known: HashMap<Contest, Summary>,
    asked: bool,
    loading: Option<Task<Vec<Summary>>>,
}

impl Bests {
    pub(super) fn request(&mut self) -> Option<Request> {
        if std::mem::replace(&mut self.asked, true) {
            return None;
        }
        let (task, reply) = effect::task();
        self.loading = Some(task);
        Some(Request::Records(Box::new(move |listing| {
            let mut bests = Self::default();
            listing.records.iter().for_each(|record| bests.consider(&record.summary));
            reply.send(bests.known.into_values().collect());
        })))
    }

    pub(super) fn update(&mut self) {
        for summary in effect::finished(&mut self.loading).unwrap_or_default() {
            self.consider(&summary);
        }
    }

    /// They are read again before the next game.
    pub(crate) fn forget(&mut self) {
        *self = Self::default();
    }

    /// Whether the stored games have been read, so that having no best means something.
    pub(crate) fn are_known(&self) -> bool {
        self.asked && self.loading.is_none()
    }

    pub(crate) fn get(&self, game: &str, setup: &str, manner: &str) -> Option<&Summary> {
        self.known.get(&(game.to_owned(), setup.to_owned(), manner.to_owned()))
    }

    /// The best that `summary` competes with.
    pub(crate) fn rival_of(&self, summary: &Summary) -> Option<Merit> {
        self.get(&summary.game, &summary.setup, &summary.report.manner)?.report.merit
    }

    pub(crate) fn consider(&mut self, summary: &Summary) {
        let Some(merit) = summary.ranked_merit() else { return };
        if self.rival_of(summary).is_none_or(|best| merit.rank() > best.rank()) {
            let contest =
                (summary.game.clone(), summary.setup.clone(), summary.report.manner.clone());
            self.known.insert(contest, summary.clone());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tally::tests::game;

    #[test]
    fn a_game_competes_only_with_those_of_its_setup_and_manner_that_count() {
        let mut bests = Bests::default();
        for words in ["won 9", "won 7", "won 8", "won 1 practice", "won 2 bot", "won 5 flags"] {
            bests.consider(&game(words));
        }
        let beginner = Summary { setup: "Beginner".to_owned(), ..game("won") };
        let rivals = [game("won"), game("lost flags"), beginner].map(|game| bests.rival_of(&game));
        assert_eq!(rivals, [Some(Merit::Time(7)), Some(Merit::Time(5)), None]);
    }
}
