//! Telling whether a game that looks unfinished has ended, so that it is never played twice.
//!
//! Content decides. Names only keep that quick among many games: one that begins with a date is
//! taken to tell when its game began, and any other is looked up in the index, or else read.

use std::cell::OnceCell;

use foldhash::HashMap;

use super::folders::{GameFile, Shelf, Store, has_name_prefix, name_prefix};
use super::index::Record;
use super::journal::Journal;
use crate::error::Error;
use crate::library::records::{GameResult, Lineage};

/// The shelf of ended games, of which no more is read than the questions need.
pub(super) struct EndedGames<'a> {
    store: &'a Store,
    names: OnceCell<Result<Vec<String>, Error>>,
    indexed: OnceCell<HashMap<String, Lineage>>,
}

impl<'a> EndedGames<'a> {
    pub(super) fn new(store: &'a Store) -> Self {
        Self { store, names: OnceCell::new(), indexed: OnceCell::new() }
    }

    /// The names on the shelf. If this fails, no game is known not to have ended.
    pub(super) fn names(&self) -> Result<&[String], Error> {
        self.names.get_or_init(|| self.store.names(Shelf::Ended)).as_deref().map_err(Error::clone)
    }

    /// Returns whether the game of `record` has ended, in its own file or in another. Its journal,
    /// which a crash or a backup has left, is then tidied away as far as the disk allows.
    pub(super) fn tidy_if_ended(&self, record: &Record) -> bool {
        if record.summary.result != GameResult::Unfinished {
            self.shelve(&record.file);
            return true;
        }
        let mut ended = Vec::new();
        for file in self.possible_relatives(record) {
            if let Ok(contents) = self.store.read(&file)
                && contents.game.lineage() == record.lineage()
                && contents.game.summary().result != GameResult::Unfinished
            {
                ended.push((file, contents.game));
            }
        }
        if ended.is_empty() {
            return false;
        }
        let Ok((mut journal, part)) = Journal::take(self.store, &record.file) else { return false };
        let whole = ended.iter().find(|(_, whole)| whole.contains(part.game.as_ref()));
        let Some((kept, _)) = whole else { return false };
        _ = journal.remove(&self.store.path(kept));
        true
    }

    fn shelve(&self, file: &GameFile) {
        let store = self.store;
        let shelved = store.path(&GameFile::new(Shelf::Ended, &file.name));
        if !store.storage.is_same(&store.path(file), &shelved)
            && let Ok((mut journal, contents)) = Journal::take(store, file)
        {
            _ = journal.shelve(&contents.game.to_bytes());
        }
    }

    fn possible_relatives(&self, record: &Record) -> Vec<GameFile> {
        let prefix = name_prefix(record.summary.started);
        let may_be_related = |name: &&String| {
            if has_name_prefix(name) {
                return name.starts_with(&prefix) || record.file.name == **name;
            }
            self.indexed().get(*name).is_none_or(|&lineage| lineage == record.lineage())
        };
        let names = self.names().unwrap_or_default().iter().filter(may_be_related);
        names.map(|name| GameFile::new(Shelf::Ended, name)).collect()
    }

    /// What the index knows of the files whose names tell nothing.
    fn indexed(&self) -> &HashMap<String, Lineage> {
        self.indexed.get_or_init(|| {
            let records = self.store.read_index(Shelf::Ended).unwrap_or_default();
            let renamed = records.iter().filter(|record| !has_name_prefix(&record.file.name));
            renamed.map(|record| (record.file.name.to_string(), record.lineage())).collect()
        })
    }
}
