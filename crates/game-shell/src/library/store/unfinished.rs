//! Finding a game to continue, taking it, and marking one that the player has looked into.

use std::cmp::Reverse;

use super::ended::EndedGames;
use super::folders::{GameFile, Shelf, Store};
use super::index::{Freshness, ShelfContents, sort_by_age};
use super::journal::Journal;
use super::last_played::LastPlayed;
use crate::error::Error;
use crate::library::records::{GameResult, StoredGame, Summary};

/// An unfinished game that is now ours to write to. Dropping this gives it back.
pub(crate) struct Claim {
    pub(super) journal: Journal,
    /// Set if only the start of the file could be read.
    pub(crate) damage: Option<Error>,
}

type Claimed = (Box<dyn StoredGame>, Claim);

impl Store {
    /// The game played last that no program has. It is quick, as it looks at no ended game, so it may
    /// be a leftover of one.
    pub(crate) fn find_latest(&self) -> Option<Summary> {
        let latest = self.unfinished_by_recency().records.into_iter().find(|record| {
            record.summary.result == GameResult::Unfinished
                && !self.storage.is_locked(&self.path(&record.file))
        });
        latest.map(|record| record.summary)
    }

    /// The game that [`claim_latest`](Self::claim_latest) would take. It stays free for any program.
    /// What is found on the way of games that have ended is tidied away.
    pub(crate) fn tidy_and_find_latest(&self) -> Option<Summary> {
        let records = self.unfinished_by_recency().records;
        let ended = EndedGames::new(self);
        let latest = records.into_iter().find(|record| {
            !self.storage.is_locked(&self.path(&record.file)) && !ended.tidy_if_ended(record)
        });
        latest.map(|record| record.summary)
    }

    /// Takes the game played last that no other program has.
    pub(crate) fn claim_latest(&self) -> Result<Claimed, Error> {
        let ShelfContents { records, mut faults } = self.unfinished_by_recency();
        let ended = EndedGames::new(self);
        for record in &records {
            ended.names()?;
            if !ended.tidy_if_ended(record) {
                match self.claim(&record.file) {
                    Ok(claimed) => return Ok(claimed),
                    Err(fault) => faults.push(fault),
                }
            }
        }
        Err(faults.pop().unwrap_or_else(|| {
            Error::failed("there is no unfinished game; start one with `mines` or `blocks`")
        }))
    }

    /// Takes one game, so that no other program can.
    pub(crate) fn claim(&self, file: &GameFile) -> Result<Claimed, Error> {
        let (journal, contents) = Journal::take(self, file)?;
        let damage = contents.is_damaged.then(|| self.damaged(file, contents.intact));
        Ok((contents.game, Claim { journal, damage }))
    }

    /// Reads a game for the viewer, which makes an unfinished one practice.
    pub(crate) fn open_to_watch(&self, file: &GameFile) -> Result<Box<dyn StoredGame>, Error> {
        let game = self.read(file)?.game;
        self.mark_seen(game.as_ref())?;
        Ok(game)
    }

    /// Makes practice of each unfinished game that `seen` gives away the mines or the pieces of,
    /// whatever its file is called. `seen` must not be shown if this fails.
    pub(crate) fn mark_seen(&self, seen: &dyn StoredGame) -> Result<(), Error> {
        for record in self.unfinished().records {
            if !record.summary.may_yet_count() || record.lineage() != seen.lineage() {
                continue;
            }
            let (mut journal, contents) = Journal::take(self, &record.file)?;
            journal.add(&contents.game.practice_mark());
            journal.sync().map_err(|error| {
                Error::failed(format_args!(
                    "an unfinished game is shown only once it is marked as practice: {error}"
                ))
            })?;
        }
        Ok(())
    }

    /// The records come oldest first. The faults come by their text, so that
    /// [`claim_latest`](Self::claim_latest) always names the same one.
    fn unfinished(&self) -> ShelfContents {
        let mut shelf = self.scan(Shelf::Unfinished, Freshness::CheckFiles, &mut |_, _| true);
        sort_by_age(&mut shelf.records);
        shelf.faults.sort_by_cached_key(Error::to_string);
        shelf
    }

    fn unfinished_by_recency(&self) -> ShelfContents {
        let mut shelf = self.unfinished();
        self.take_duplicates(&mut shelf.records);
        let last_played = LastPlayed::read(self);
        shelf.records.sort_by_cached_key(|record| Reverse(last_played.of(record)));
        shelf
    }
}
