//! Every stored game, each once.

use std::io::ErrorKind;
use std::sync::{Arc, OnceLock};

use super::copies::Duplicate;
use super::folders::{GameFile, Shelf, Store};
use super::index::{Freshness, Progress, Record, sort_by_age};
use crate::error::Error;
use crate::library::records::{GameResult, Setup};

#[derive(Debug, Default)]
pub(crate) struct Listing {
    /// Oldest first.
    pub(crate) records: Vec<Record>,
    /// One for each file that could not be read, or not all of it.
    pub(crate) faults: Vec<Error>,
    duplicates: Vec<Duplicate>,
}

impl Listing {
    /// Every file that holds the game of `record`, its own last.
    pub(crate) fn files_of(&self, record: &Record) -> Vec<GameFile> {
        let duplicates = self.duplicates.iter().filter(|duplicate| duplicate.of == record.file);
        let records = duplicates.map(|duplicate| &duplicate.record).chain([record]);
        records.map(|record| record.file.clone()).collect()
    }

    /// The player's lost games of `setup`, the latest first.
    pub(crate) fn losses(&self, setup: &Setup) -> impl Iterator<Item = &Record> {
        self.records.iter().rev().filter(move |Record { summary, .. }| {
            summary.is_players() && summary.result == GameResult::Lost && summary.setup == *setup
        })
    }

    /// The games that the player has won or lost, the latest first.
    pub(super) fn finished(&self) -> impl Iterator<Item = &Record> {
        self.records.iter().rev().filter(|Record { summary, .. }| {
            summary.is_players() && matches!(summary.result, GameResult::Won | GameResult::Lost)
        })
    }

    /// Whether a file among the unfinished may hold a game that has ended, as a crash or a backup leaves.
    pub(crate) fn has_leftovers(&self) -> bool {
        let is_journal = |record: &Record| record.file.shelf == Shelf::Unfinished;
        let has_ended = |record: &Record| record.summary.result != GameResult::Unfinished;
        self.duplicates.iter().any(|duplicate| is_journal(&duplicate.record))
            || self.records.iter().any(|record| is_journal(record) && has_ended(record))
    }
}

/// A listing that the first of several readers makes for them all.
#[derive(Default)]
pub(super) struct SharedListing(OnceLock<Arc<Listing>>);

impl SharedListing {
    pub(super) fn get(&self, store: &Store, cancelled: &dyn Fn() -> bool) -> Arc<Listing> {
        if let Some(listing) = self.0.get() {
            return Arc::clone(listing);
        }
        let listing = Arc::new(store.list(Freshness::TrustNames, &mut |_, _| !cancelled()));
        // One that was cut short is of no use to the others.
        if !cancelled() {
            _ = self.0.set(Arc::clone(&listing));
        }
        listing
    }
}

impl Store {
    pub(crate) fn list(&self, freshness: Freshness, progress: Progress) -> Listing {
        // The unfinished are read first, so that a game which ends meanwhile is seen twice instead of never.
        let unfinished = self.scan(Shelf::Unfinished, freshness, progress);
        let ended = self.scan(Shelf::Ended, freshness, progress);
        let mut records = ended.records;
        records.extend(unfinished.records);
        sort_by_age(&mut records);
        let mut faults = [ended.faults, unfinished.faults].concat();
        faults.sort_by_cached_key(Error::to_string);
        let duplicates = self.take_duplicates(&mut records);
        Listing { records, faults, duplicates }
    }

    /// Whether no file of `listing` has changed since it was indexed.
    pub(crate) fn confirms(&self, listing: &Listing) -> bool {
        let duplicates = listing.duplicates.iter().map(|duplicate| &duplicate.record);
        listing.records.iter().chain(duplicates).all(|record| self.is_unchanged(record))
    }

    /// Deletes `files` in order, and stops at one that a program is playing.
    pub(crate) fn delete(&self, files: &[GameFile]) -> Result<(), Error> {
        for file in files {
            let path = self.path(file);
            let _lock = match self.storage.lock(&path) {
                Err(cause) if cause.kind() == ErrorKind::NotFound => continue,
                lock => lock.map_err(|cause| self.unreadable(file, &cause))?,
            };
            self.storage.remove(&path).map_err(|cause| Error::io("delete", &path, &cause))?;
        }
        Ok(())
    }
}
