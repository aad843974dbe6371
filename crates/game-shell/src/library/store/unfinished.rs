//! Finding a game to continue, taking it, and marking one that the player has looked into.

use std::cmp::Reverse;

use super::folders::{GameFile, Shelf, Store, name_prefix};
use super::index::{Freshness, Record, ShelfContents};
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
    /// The game that [`claim_latest`](Self::claim_latest) would take. It stays free for any program.
    pub(crate) fn tidy_and_find_latest(&self) -> Option<Summary> {
        let mut records = self.unfinished_by_recency().records.into_iter();
        let latest = records.find(|record| {
            // Only the likeliest file is looked for here, as the home screen must not wait.
            let namesake = GameFile::new(Shelf::Ended, &record.file.name);
            !self.storage.is_locked(&self.path(&record.file))
                && !self.tidy_if_ended(record, &[namesake])
        });
        latest.map(|record| record.summary)
    }

    /// Takes the game played last that no other program has.
    pub(crate) fn claim_latest(&self) -> Result<Claimed, Error> {
        let ShelfContents { records, mut faults } = self.unfinished_by_recency();
        let ended = if records.is_empty() { Vec::new() } else { self.names(Shelf::Ended)? };
        for record in &records {
            let prefix = name_prefix(record.summary.started);
            let relatives: Vec<_> = ended
                .iter()
                .filter(|&name| name.starts_with(&prefix) || *name == record.file.name)
                .map(|name| GameFile::new(Shelf::Ended, name))
                .collect();
            if !self.tidy_if_ended(record, &relatives) {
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
        for Record { file, .. } in self.unfinished().records.iter().filter(|record| {
            let Summary { result, practice, own, .. } = record.summary;
            record.lineage() == seen.lineage()
                && result == GameResult::Unfinished
                && own
                && !practice
        }) {
            let (mut journal, contents) = Journal::take(self, file)?;
            journal.add(&contents.game.practice_mark());
            journal.sync().map_err(|error| {
                Error::failed(format_args!(
                    "an unfinished game is shown only once it is marked as practice: {error}"
                ))
            })?;
        }
        Ok(())
    }

    fn unfinished(&self) -> ShelfContents {
        self.scan(Shelf::Unfinished, Freshness::CheckFiles, &mut |_, _| true)
    }

    fn unfinished_by_recency(&self) -> ShelfContents {
        let mut shelf = self.unfinished();
        self.take_duplicates(&mut shelf.records);
        let last_played = LastPlayed::read(self);
        shelf.records.sort_by_cached_key(|record| Reverse(last_played.of(record)));
        shelf
    }

    /// Returns whether the game of `record` has ended, in its own file or in one of `ended`. Its
    /// journal, which a crash or a backup has left, is then tidied away as far as the disk allows.
    fn tidy_if_ended(&self, record: &Record, ended: &[GameFile]) -> bool {
        if record.summary.result != GameResult::Unfinished {
            if let Ok((mut journal, contents)) = Journal::take(self, &record.file) {
                _ = journal.shelve(&contents.game.to_bytes());
            }
            return true;
        }
        let ended: Vec<_> = ended.iter().filter_map(|file| self.read(file).ok()).collect();
        if ended.is_empty() {
            return false;
        }
        let Ok((mut journal, contents)) = Journal::take(self, &record.file) else { return false };
        let has_ended = ended.iter().any(|whole| whole.game.contains(contents.game.as_ref()));
        if has_ended {
            _ = journal.remove();
        }
        has_ended
    }
}
