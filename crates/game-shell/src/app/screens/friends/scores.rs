//! The rounds won and lost against each friend, from the records.

use std::fmt;

use game_core::duel::Name;

use crate::app::context::Context;
use crate::app::game_kind::Games;
use crate::host::{Queue, Task};
use crate::library::{Freshness, GameResult, Summary};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Score {
    pub(super) won: u32,
    pub(super) lost: u32,
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} won, {} lost", self.won, self.lost)
    }
}

/// One friend in one game.
pub(super) struct Rivalry {
    pub(super) friend: Name,
    /// The game's title.
    pub(super) game: &'static str,
    pub(super) score: Score,
}

/// The one that was played last comes first. Practice is left out.
pub(super) fn read(games: Games, cx: &Context) -> Task<Vec<Rivalry>> {
    cx.library.read(Queue::Listings, move |store, cancelled| {
        let listing = store.list(Freshness::CheckFiles, &mut |_, _| !cancelled());
        let mut rivalries = Vec::new();
        for record in listing.records.iter().rev() {
            count(&record.summary, games, &mut rivalries);
        }
        rivalries
    })
}

fn count(round: &Summary, games: Games, rivalries: &mut Vec<Rivalry>) {
    let Some(kind) = games.named(round.setup.game()).filter(|_| round.counts()) else { return };
    let Some(friend) = (kind.friendly.friend_in)(&round.setup) else { return };
    let known = rivalries.iter().position(|it| it.friend == friend && it.game == kind.title);
    let place = known.unwrap_or_else(|| {
        rivalries.push(Rivalry { friend, game: kind.title, score: Score::default() });
        rivalries.len() - 1
    });
    let score = &mut rivalries[place].score;
    score.won += u32::from(round.result == GameResult::Won);
    score.lost += u32::from(round.result == GameResult::Lost);
}
