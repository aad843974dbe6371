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
use crate::library::records::ImportedGame;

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
    fn add(&mut self, imported: &ImportedGame) -> bool {
        for file in self.unread.remove(&imported.timer).unwrap_or_default() {
            if let Ok(contents) = self.store.read(&file) {
                self.fingerprints.insert((imported.timer, contents.game.fingerprint()));
            }
        }
        self.fingerprints.insert((imported.timer, imported.fingerprint))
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
            match self.read_imported(&path, zone) {
                Err(cause) => report.refused.push((path, cause)),
                Ok((imported, _)) if !known.add(&imported) => report.skipped += 1,
                Ok((imported, original)) => {
                    match self.keep(&imported, &original, &extension(&path)) {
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
    fn read_imported(
        &self,
        path: &Path,
        zone: &TimeZone,
    ) -> Result<(ImportedGame, Vec<u8>), String> {
        let bytes =
            self.storage.read_regular(path, MAX_FILE_BYTES).map_err(|cause| plain(&cause))?;
        Ok((self.catalog.import(&bytes, &extension(path), zone)?, bytes))
    }

    /// The original goes first, so that no game is ever without one.
    fn keep(&self, imported: &ImportedGame, original: &[u8], extension: &str) -> Result<(), Error> {
        let file = GameFile::for_new_game(imported.game.notes().started, crc32fast::hash(original));
        let paths = |name: String| {
            let copy = self.root.join("imported").join(&name).with_extension(extension);
            [copy, self.folder(Shelf::Ended).join(name)]
        };
        let are_free =
            |paths: &[PathBuf; 2]| paths.iter().all(|it| self.storage.stamp(it).is_none());
        let [copy, replay] = file.spare_names().map(paths).find(are_free).unwrap_or_default();
        for (path, bytes) in [(copy, original), (replay, &imported.game.to_bytes())] {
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
