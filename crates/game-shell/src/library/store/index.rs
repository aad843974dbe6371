//! A cache of summaries for each shelf, so that listing the games need not play them all.
//!
//! It is always written whole. It can be stale, damaged or missing: each use holds it against the
//! folder, so programs that share a home need no lock on it.

use std::hash::BuildHasher;
use std::sync::atomic::{AtomicUsize, Ordering};

use foldhash::quality::FixedState;
use game_core::Millis;
use game_core::replay::MAX_FILE_BYTES;
use serde::{Deserialize, Serialize};

use super::folders::{GameFile, Shelf, Store};
use super::names::{NameKey, NameList};
use crate::error::Error;
use crate::host::{Stamp, refuse_stream};
use crate::library::records::{Lineage, Summary};

/// Raise it whenever a summary would come out otherwise. A new stored figure needs no such care.
const VERSION: u32 = 6;
/// Playing this many replays again costs less than writing a large index.
const STALE_RECORDS_BORNE: usize = 16;
const REPLAYS_WORTH_A_THREAD: usize = 100;

/// How far the index is trusted about games that have ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Freshness {
    /// A known name is enough. It takes a third of the time, and misses a file that was changed.
    TrustNames,
    CheckFiles,
}

/// A stored game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(crate) file: GameFile,
    pub(crate) summary: Summary,
    pub(super) stamp: Option<Stamp>,
    seed: u64,
    pub(super) length: Millis,
    /// Equal for files with the same bytes.
    pub(super) digest: u64,
    /// The bytes that are intact, if the rest is damaged.
    pub(super) damaged_at: Option<usize>,
}

impl Record {
    pub(super) fn lineage(&self) -> Lineage {
        Lineage { started: self.summary.started, seed: self.seed }
    }

    /// What records are sorted by. Those of one lineage end up side by side.
    fn age(&self) -> (u64, u64, &GameFile) {
        (self.summary.started, self.seed, &self.file)
    }
}

#[cfg(test)]
impl Record {
    /// A game in words, as [`Summary::sample`] takes them.
    pub(super) fn sample(words: &str) -> Self {
        let (file, summary) = (GameFile::new(Shelf::Ended, words), Summary::sample(words));
        Self { file, summary, stamp: None, seed: 0, length: 0, digest: 0, damaged_at: None }
    }
}

/// Hears how many of the replays that are new to the index have been played, and of how many.
/// It returns whether to go on.
pub(super) type Progress<'a> = &'a mut dyn FnMut(u64, u64) -> bool;

/// Every file of a shelf.
#[derive(Default)]
pub(super) struct ShelfContents {
    pub(super) records: Vec<Record>,
    /// One for each file that could not be read, or not all of it.
    pub(super) faults: Vec<Error>,
}

impl Store {
    /// The records and the faults come in no order.
    pub(super) fn scan(
        &self,
        shelf: Shelf,
        freshness: Freshness,
        progress: Progress,
    ) -> ShelfContents {
        let mut records = Vec::new();
        let mut names = Ok(NameList::default());
        let mut read_index = || records = self.read_index(shelf).unwrap_or_default();
        let mut list_folder = || names = NameList::of(shelf, self);
        self.storage.run_both(&mut read_index, &mut list_folder);
        let mut names = match names {
            Ok(names) => names,
            Err(fault) => return ShelfContents { records: Vec::new(), faults: vec![fault] },
        };
        let indexed = records.len();
        let trusts_names = shelf == Shelf::Ended && freshness == Freshness::TrustNames;
        if !trusts_names {
            self.retain_unchanged(shelf, &mut records);
        }
        retain_listed(&mut records, &mut names);
        let outdated = indexed - records.len();

        let ShelfContents { records: played, mut faults } =
            self.play_all(shelf, &names.remaining(), progress);
        let stale = outdated + played.len();
        records.extend(played);
        // A file that changed under its name must reach the index, or trusting names would stay wrong.
        let must_correct = outdated > 0 && shelf == Shelf::Ended && !trusts_names;
        if must_correct || stale > STALE_RECORDS_BORNE {
            sort_by_age(&mut records);
            self.write_cache(index_name(shelf), &self.signature(), &records);
        }
        let damage = |record: &Record| Some(self.damaged(&record.file, record.damaged_at?));
        faults.extend(records.iter().filter_map(damage));
        ShelfContents { records, faults }
    }

    /// The records of the files called `names`, in no order. Two threads share a long list.
    fn play_all(&self, shelf: Shelf, names: &[&str], progress: Progress) -> ShelfContents {
        let next = AtomicUsize::new(0);
        let play_some = |progress: Progress, played: &mut ShelfContents| loop {
            let place = next.fetch_add(1, Ordering::Relaxed);
            let Some(&name) = names.get(place) else { break };
            if !progress(place as u64, names.len() as u64) {
                // This stops the other thread too.
                next.store(names.len(), Ordering::Relaxed);
                break;
            }
            match self.play_through(GameFile::new(shelf, name)) {
                Ok(record) => played.records.extend(record),
                Err(fault) => played.faults.push(fault),
            }
        };
        let mut played = ShelfContents::default();
        if names.len() < REPLAYS_WORTH_A_THREAD {
            play_some(progress, &mut played);
            return played;
        }
        let mut played_aside = ShelfContents::default();
        let mut aside = || play_some(&mut |_, _| true, &mut played_aside);
        self.storage.run_both(&mut || play_some(progress, &mut played), &mut aside);
        played.records.extend(played_aside.records);
        played.faults.extend(played_aside.faults);
        played
    }

    fn retain_unchanged(&self, shelf: Shelf, records: &mut Vec<Record>) {
        let names: Vec<&str> = records.iter().map(|record| record.file.name.as_str()).collect();
        let mut stamps = self.storage.stamps(&self.folder(shelf), &names).into_iter();
        records.retain(|record| stamps.next() == Some(record.stamp));
    }

    pub(super) fn is_unchanged(&self, record: &Record) -> bool {
        self.storage.stamp(&self.path(&record.file)) == record.stamp
    }

    /// The record of a game, unless it has just been removed or its first write is on the way.
    fn play_through(&self, file: GameFile) -> Result<Option<Record>, Error> {
        let path = self.path(&file);
        // Taken first, so that a file which grows meanwhile does not pass for unchanged.
        let stamp = self.storage.stamp(&path);
        if stamp.is_none() && file.name.contains(char::REPLACEMENT_CHARACTER) {
            return Err(Error::file("open", &path, "its name is not Unicode; rename it"));
        }
        // This is `read_regular`, without taking the stamp a second time.
        let read = refuse_stream(stamp).and_then(|()| self.storage.read(&path, MAX_FILE_BYTES));
        let bytes = match read {
            Ok(bytes) if bytes.is_empty() && file.shelf == Shelf::Unfinished => return Ok(None),
            Ok(bytes) => bytes,
            Err(_) if self.storage.stamp(&path).is_none() => return Ok(None),
            Err(cause) => return Err(self.unreadable(&file, &cause)),
        };
        let contents = self.parse(&file, &bytes)?;
        Ok(Some(Record {
            file,
            summary: contents.game.summary(),
            stamp,
            seed: contents.game.lineage().seed,
            length: contents.game.length(),
            digest: digest(&bytes),
            damaged_at: contents.is_damaged.then_some(contents.intact),
        }))
    }

    /// A summary is only as good as the program that made it, so an index is never read by another.
    fn signature(&self) -> String {
        let keys: Vec<_> = self.catalog.stored_keys().collect();
        format!("SWPINDEX {VERSION} {} {}\n", env!("CARGO_PKG_VERSION"), keys.join(","))
    }

    pub(super) fn read_index(&self, shelf: Shelf) -> Option<Vec<Record>> {
        self.read_cached_list(index_name(shelf), &self.signature())
    }
}

/// Keeps the records whose files are among `names`, and crosses those off.
fn retain_listed(records: &mut Vec<Record>, names: &mut NameList) {
    // Separate loops let the processor overlap its cache misses.
    let keys: Vec<_> = records.iter().map(|record| NameKey::of(&record.file.name)).collect();
    let are_listed: Vec<_> = keys.into_iter().map(|key| names.cross_off(key)).collect();
    let mut are_listed = are_listed.into_iter();
    records.retain(|_| are_listed.next() == Some(true));
}

pub(super) fn sort_by_age(records: &mut [Record]) {
    records.sort_by(|one, other| one.age().cmp(&other.age()));
}

fn index_name(shelf: Shelf) -> &'static str {
    match shelf {
        Shelf::Ended => "index",
        Shelf::Unfinished => "index-unfinished",
    }
}

/// A CRC would not do for replays: over frames that end in their own, it comes out the same for all.
pub(super) fn digest(bytes: &[u8]) -> u64 {
    FixedState::default().hash_one(bytes)
}
