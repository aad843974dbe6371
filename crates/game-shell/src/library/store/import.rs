//! Bringing replays from outside into the library, each game once.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};
use game_core::Millis;
use game_core::replay::MAX_FILE_BYTES;
use jiff::tz::TimeZone;

use super::folders::{GameFile, Shelf, Store};
use super::index::Freshness;
use crate::error::{Error, plain};
use crate::format;
use crate::library::records::Arrival;

/// An original keeps its extension if that is no longer than this.
const LONGEST_EXTENSION: usize = 8;

/// What has come of an import so far.
#[derive(Clone, Default)]
pub(crate) struct ImportReport {
    /// How many files were found.
    pub(crate) files: usize,
    pub(crate) imported: usize,
    /// The files whose games were there already.
    pub(crate) skipped: usize,
    /// The files that hold no game to import, each with the cause.
    pub(crate) refused: Vec<(PathBuf, String)>,
    /// What has stopped it: the library could not be written.
    pub(crate) fault: Option<Error>,
}

impl ImportReport {
    pub(crate) fn done(&self) -> usize {
        self.imported + self.skipped + self.refused.len()
    }

    /// The counts, as a sentence.
    pub(crate) fn totals(&self) -> impl Display + use<> {
        let mut parts = vec![format!("Imported {}", format::counted(self.imported, "game"))];
        if self.skipped > 0 {
            parts.push(format!("{} there already", format::grouped(self.skipped as u64)));
        }
        if !self.refused.is_empty() {
            parts.push(format!("{} not opened", format::counted(self.refused.len(), "file")));
        }
        parts.join("; ") + "."
    }
}

/// The games of the library. A file is read only once a game with the same timer arrives.
struct KnownGames<'a> {
    store: &'a Store,
    unread: HashMap<Millis, Vec<GameFile>>,
    fingerprints: HashSet<(Millis, u64)>,
}

impl KnownGames<'_> {
    /// Returns whether the game is new.
    fn add(&mut self, arrival: &Arrival) -> bool {
        for file in self.unread.remove(&arrival.timer).unwrap_or_default() {
            if let Ok(contents) = self.store.read(&file) {
                self.fingerprints.insert((arrival.timer, contents.game.fingerprint()));
            }
        }
        self.fingerprints.insert((arrival.timer, arrival.fingerprint))
    }
}

impl Store {
    /// Imports the `named` files, and those in the named folders at any depth. Local times in them are
    /// taken to be in `zone`. `progress` is told before each file, and returns whether to go on.
    pub(crate) fn import(
        &self,
        named: &[PathBuf],
        zone: &TimeZone,
        progress: &mut dyn FnMut(&ImportReport) -> bool,
    ) -> ImportReport {
        // What cannot be listed is a file, or else will fail to open, with the reason.
        let below = |path: &PathBuf| self.storage.files_below(path).unwrap_or(vec![path.clone()]);
        let files: Vec<PathBuf> = named.iter().flat_map(below).collect();
        let mut report = ImportReport { files: files.len(), ..ImportReport::default() };
        let mut known = KnownGames {
            store: self,
            unread: HashMap::default(),
            fingerprints: HashSet::default(),
        };
        for record in self.list(Freshness::TrustNames, &mut |_, _| progress(&report)).records {
            known.unread.entry(record.summary.time).or_default().push(record.file);
        }

        for path in files {
            if !progress(&report) || report.fault.is_some() {
                break;
            }
            match self.read_arrival(&path, zone) {
                Err(cause) => report.refused.push((path, cause)),
                Ok((arrival, _)) if !known.add(&arrival) => report.skipped += 1,
                Ok((arrival, original)) => {
                    match self.keep(&arrival, &original, &extension(&path)) {
                        Ok(()) => report.imported += 1,
                        Err(fault) => report.fault = Some(fault),
                    }
                }
            }
        }
        if report.imported > 0
            && let Err(cause) = self.storage.sync_added(&self.root)
        {
            report.fault.get_or_insert(Error::io("write", &self.root, &cause));
        }
        report
    }

    /// The game in a file, and the file's bytes.
    fn read_arrival(&self, path: &Path, zone: &TimeZone) -> Result<(Arrival, Vec<u8>), String> {
        let bytes =
            self.storage.read_regular(path, MAX_FILE_BYTES).map_err(|cause| plain(&cause))?;
        Ok((self.catalog.import(&bytes, &extension(path), zone)?, bytes))
    }

    /// The original goes first, so that no game is ever without one.
    fn keep(&self, arrival: &Arrival, original: &[u8], extension: &str) -> Result<(), Error> {
        let lineage = arrival.game.lineage();
        let file = GameFile::for_new_game(lineage.started, lineage.seed as u32);
        let mut paths = file.spare_names().map(|name| self.folder(Shelf::Ended).join(name));
        let replay = paths.find(|path| self.storage.stamp(path).is_none()).unwrap_or_default();
        let name = replay.file_name().unwrap_or_default();
        let copy = self.root.join("imported").join(name).with_extension(extension);
        for (path, bytes) in [(copy, original), (replay, &arrival.game.to_bytes())] {
            self.make_folder_for(&path)?;
            self.storage.add(&path, bytes).map_err(|cause| Error::io("write", &path, &cause))?;
        }
        Ok(())
    }
}

/// In lower case; empty unless it is a short word.
fn extension(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let is_word = extension.chars().all(|letter| letter.is_ascii_alphanumeric());
    if is_word && extension.len() <= LONGEST_EXTENSION { extension } else { String::new() }
}
