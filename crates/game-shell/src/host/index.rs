//! A cache of summaries, so that listing the games need not play them all.
//!
//! Only listings write it, and always whole. It can be stale, damaged or missing: each listing holds it
//! against the folders, so programs that share a home need no lock on it.

use std::fs;
use std::time::SystemTime;

use foldhash::{HashMap, HashMapExt};
use serde::{Deserialize, Serialize};

use super::{Store, files};
use crate::Error;
use crate::app::effect::Listing;
use crate::summary::{Record, Shelf};

/// A summary is only as good as the program that made it, so an index is never read by another version.
const SIGNATURE: &[u8] = concat!("SWPINDEX 1 ", env!("CARGO_PKG_VERSION"), "\n").as_bytes();
const MAX_BYTES: usize = 1 << 30;
/// Playing this many replays again costs less than writing a large index.
const STALE_ENTRIES_BORNE: usize = 16;

/// How far a listing trusts the index about games that have ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Rigour {
    /// Their files never change, so a known name is enough.
    TrustNames,
    /// Their size and date are checked too, which finds damage and takes three times as long.
    CheckFiles,
}

/// A file's size and the time of its last change.
type Stamp = Option<(u64, SystemTime)>;

#[derive(Serialize, Deserialize)]
struct Entry {
    stamp: Stamp,
    record: Record,
}

pub(super) fn list(store: &Store, rigour: Rigour, progress: &mut dyn FnMut(u64, u64)) -> Listing {
    let mut faults = Vec::new();
    // The unfinished are listed first, so that a game which ends meanwhile is seen twice instead of never.
    let (known, [unfinished, ended]) = std::thread::scope(|scope| {
        let names =
            scope.spawn(|| [Shelf::Unfinished, Shelf::Ended].map(|shelf| store.names(shelf)));
        (
            read(store).unwrap_or_default(),
            names.join().unwrap_or_else(|_| [Ok(Vec::new()), Ok(Vec::new())]),
        )
    });
    let [unfinished, ended] = [unfinished, ended]
        .map(|names| names.map_err(|fault| faults.push(fault)).unwrap_or_default());
    let mut shelves: HashMap<&str, Shelf> = HashMap::with_capacity(unfinished.len() + ended.len());
    shelves.extend(unfinished.iter().map(|name| (name.as_str(), Shelf::Unfinished)));
    shelves.extend(ended.iter().map(|name| (name.as_str(), Shelf::Ended)));

    let (mut entries, mut stale) = (known, 0);
    entries.retain(|Entry { stamp: then, record: Record { name, shelf, .. } }| {
        let is_trusted = *shelf == Shelf::Ended && rigour == Rigour::TrustNames;
        let found = shelves.remove_entry(name.as_str());
        let holds = found.is_some_and(|(_, found)| found == *shelf)
            && (is_trusted || stamp(store, *shelf, name) == *then);
        shelves.extend(found.filter(|_| !holds));
        stale += usize::from(!holds);
        holds
    });
    let unknown = shelves.len() as u64;
    for (played, (name, shelf)) in (0..).zip(shelves) {
        progress(played, unknown);
        match play(store, shelf, name) {
            Ok(Some(entry)) => {
                entries.push(entry);
                stale += 1;
            }
            Ok(None) => {}
            Err(fault) => faults.push(fault),
        }
    }
    faults.sort_by_cached_key(Error::to_string);
    entries.sort_by(|one, other| age(&one.record).cmp(&age(&other.record)));
    if stale > STALE_ENTRIES_BORNE || (stale > 0 && rigour == Rigour::CheckFiles) {
        write(store, &entries);
    }
    Listing { records: entries.into_iter().map(|entry| entry.record).collect(), faults }
}

/// The entry of a game, unless it has just been deleted or its first write is on the way.
fn play(store: &Store, shelf: Shelf, name: &str) -> Result<Option<Entry>, Error> {
    // Taken first, so that a file which grows meanwhile does not pass for unchanged.
    let before = stamp(store, shelf, name);
    let fault = match store.read(shelf, name) {
        Ok(replay) => {
            let record = Record { name: name.to_owned(), shelf, summary: replay.summary() };
            return Ok(Some(Entry { stamp: before, record }));
        }
        Err(fault) => fault,
    };
    match (shelf, store.path(shelf, name).exists(), before) {
        // It may have ended since the folders were listed.
        (Shelf::Unfinished, false, _) => play(store, Shelf::Ended, name),
        (Shelf::Ended, false, _) | (Shelf::Unfinished, _, Some((0, _))) => Ok(None),
        _ => Err(fault),
    }
}

fn stamp(store: &Store, shelf: Shelf, name: &str) -> Stamp {
    fs::metadata(store.path(shelf, name)).and_then(|it| Ok((it.len(), it.modified()?))).ok()
}

fn age(record: &Record) -> (u64, &str) {
    (record.summary.started, &record.name)
}

fn read(store: &Store) -> Option<Vec<Entry>> {
    let bytes = files::read(&store.index_path(), MAX_BYTES).ok()?;
    let (content, checksum) = bytes.strip_prefix(SIGNATURE)?.split_last_chunk()?;
    (crc32fast::hash(content) == u32::from_le_bytes(*checksum))
        .then(|| postcard::from_bytes(content).ok())?
}

/// Failing costs only time, so it is not reported.
fn write(store: &Store, entries: &[Entry]) {
    if let Ok(content) = postcard::to_stdvec(entries) {
        _ = files::write(
            &store.index_path(),
            &[SIGNATURE, &content, &crc32fast::hash(&content).to_le_bytes()].concat(),
        );
    }
}
