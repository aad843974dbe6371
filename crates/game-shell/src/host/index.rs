//! A cache of summaries, so that listing the games need not play them all.
//!
//! Only listings write it, and always whole. It can be stale, damaged or missing: each listing holds it
//! against the folders, so programs that share a home need no lock on it.

use std::collections::HashMap;
use std::fs;
use std::time::SystemTime;

use serde::{Deserialize, Serialize};

use super::{Store, files};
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

pub(super) fn list(store: &Store, rigour: Rigour) -> Listing {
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

    let stamp = |shelf, name: &str| {
        fs::metadata(store.path(shelf, name)).and_then(|it| Ok((it.len(), it.modified()?))).ok()
    };
    let (mut entries, mut stale) = (known, 0);
    entries.retain(|Entry { stamp: then, record: Record { name, shelf, .. } }| {
        let is_trusted = *shelf == Shelf::Ended && rigour == Rigour::TrustNames;
        let holds = shelves.get(name.as_str()) == Some(shelf)
            && (is_trusted || stamp(*shelf, name) == *then);
        if holds {
            shelves.remove(name.as_str());
        }
        stale += usize::from(!holds);
        holds
    });
    for (name, shelf) in shelves {
        let stamp = stamp(shelf, name);
        match store.read(shelf, name) {
            Ok(replay) => entries.push(Entry {
                stamp,
                record: Record { name: name.to_owned(), shelf, summary: replay.summary() },
            }),
            // It has just been shelved or deleted, or its first write is on the way.
            Err(_) if shelf == Shelf::Unfinished && stamp.is_none_or(|(length, _)| length == 0) => {
                continue;
            }
            Err(fault) => {
                faults.push(fault);
                continue;
            }
        }
        stale += 1;
    }
    entries.sort_by(|one, other| age(&one.record).cmp(&age(&other.record)));
    if stale > STALE_ENTRIES_BORNE || (stale > 0 && rigour == Rigour::CheckFiles) {
        write(store, &entries);
    }
    Listing { records: entries.into_iter().map(|entry| entry.record).collect(), faults }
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
