//! When each unfinished game was last played.
//!
//! A replay tells when it began and how long it was played, but not when it was continued, and a
//! file's own time does not survive a copy. So the dates are noted in a file beside the games.
//! Losing it costs only their order.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::folders::{Shelf, Store};
use super::index::Record;

const VERSION: u32 = 1;
const MAX_BYTES: usize = 1 << 20;
const MOST_DATES: usize = 500;

#[derive(Serialize, Deserialize)]
pub(super) struct LastPlayed {
    version: u32,
    /// Milliseconds since 1970, by the name of the game's file.
    #[serde(default)]
    dates: BTreeMap<String, u64>,
}

impl LastPlayed {
    pub(super) fn read(store: &Store) -> Self {
        let bytes = store.storage.read_regular(&path(store), MAX_BYTES).unwrap_or_default();
        serde_json::from_slice(&bytes).unwrap_or(Self { version: VERSION, dates: BTreeMap::new() })
    }

    /// Without a note, a game is taken to have been played in one go.
    pub(super) fn of(&self, record: &Record) -> u64 {
        let in_one_go = record.summary.started.saturating_add(record.length.into());
        self.dates.get(record.file.name.as_str()).map_or(in_one_go, |&noted| noted.max(in_one_go))
    }

    /// Notes that the game `name` was played at `date`, unless a newer release wrote the file.
    pub(super) fn note(store: &Store, name: &str, date: u64) {
        let Self { version, dates } = Self::read(store);
        if version > VERSION {
            return;
        }
        let mut dates: Vec<_> = dates.into_iter().filter(|(other, _)| other != name).collect();
        dates.sort_by_key(|&(_, date)| Reverse(date));
        // Even after the clock has been set back, this game is the latest.
        let date = dates.first().map_or(date, |(_, latest)| date.max(latest.saturating_add(1)));
        dates.truncate(MOST_DATES - 1);
        dates.push((name.to_owned(), date));
        let notes = Self { version: VERSION, dates: dates.into_iter().collect() };
        if let Ok(bytes) = serde_json::to_vec(&notes) {
            _ = store.storage.replace_regular(&path(store), &bytes);
        }
    }
}

fn path(store: &Store) -> PathBuf {
    store.folder(Shelf::Unfinished).join(".last-played")
}
