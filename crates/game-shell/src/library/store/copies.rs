//! Telling a game's copies from other games.
//!
//! Backups, sync tools and merged homes leave one game in several files, some of them as it stood
//! earlier. It counts once. Two files that went different ways from one start are two games.

use std::cmp::Reverse;

use super::folders::{GameFile, Shelf, Store};
use super::index::Record;
use crate::library::records::{GameResult, Summary};

/// A file that holds nothing but what another holds too.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Duplicate {
    pub(super) record: Record,
    pub(super) of: GameFile,
}

impl Store {
    /// Takes the duplicates out of `records`, which are sorted by age.
    pub(super) fn take_duplicates(&self, records: &mut Vec<Record>) -> Vec<Duplicate> {
        let relatives = records.chunk_by(|one, other| one.lineage() == other.lineage());
        let duplicates: Vec<Duplicate> = relatives
            .filter(|relatives| relatives.len() > 1)
            .flat_map(|relatives| self.duplicates_among(relatives))
            .collect();
        let files: foldhash::HashSet<_> = duplicates.iter().map(|it| &it.record.file).collect();
        if !files.is_empty() {
            records.retain(|record| !files.contains(&record.file));
        }
        duplicates
    }

    fn duplicates_among(&self, relatives: &[Record]) -> Vec<Duplicate> {
        let mut relatives: Vec<&Record> = relatives.iter().collect();
        // The fullest comes first. Of equals, a mark of practice is kept, then a game before its
        // imported copy, then the one on the right shelf, and then the plainest name.
        relatives.sort_by_key(|record| {
            let has_ended = record.summary.result != GameResult::Unfinished;
            let size = record.stamp.map(|stamp| stamp.length);
            let is_whole = record.damaged_at.is_none();
            let Summary { own, practice, .. } = record.summary;
            let fullness = (has_ended, record.length, practice, own, is_whole, size);
            let is_misplaced = has_ended != (record.file.shelf == Shelf::Ended);
            (Reverse(fullness), is_misplaced, record.file.name.len())
        });
        let mut originals: Vec<&Record> = Vec::new();
        let mut duplicates = Vec::new();
        for record in relatives {
            match originals.iter().find(|original| self.contains(original, record)) {
                Some(original) => {
                    duplicates
                        .push(Duplicate { record: record.clone(), of: original.file.clone() });
                }
                None => originals.push(record),
            }
        }
        duplicates
    }

    /// Files are read only where their records leave the matter open, which is rare.
    fn contains(&self, whole: &Record, part: &Record) -> bool {
        if whole.digest == part.digest {
            return true;
        }
        let may_be_earlier = part.summary.result == GameResult::Unfinished && part.summary.own;
        if !may_be_earlier && whole.length != part.length {
            return false;
        }
        match (self.read(&whole.file), self.read(&part.file)) {
            (Ok(whole), Ok(part)) => whole.game.contains(part.game.as_ref()),
            _ => false,
        }
    }
}
