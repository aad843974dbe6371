//! Bringing replays from outside into the library, each game once.

use std::fmt::Display;
use std::path::{Path, PathBuf};

use foldhash::{HashMap, HashSet};
use game_core::Millis;
use game_core::replay::MAX_FILE_BYTES;
use jiff::tz::TimeZone;

use super::archive::{UnpackFault, Unpacked, is_archive};
use super::folders::{GameFile, Shelf, Store};
use super::index::Freshness;
use crate::error::{Error, plain};
use crate::format;
use crate::library::records::{GameBytes, ImportedGame};

/// An original keeps its extension if that is no longer than this.
const LONGEST_EXTENSION: usize = 8;

/// What has come of an import so far.
#[derive(Clone, Default)]
pub(crate) struct ImportReport {
    /// How many files were found. One of several games counts as that many, once it has been read.
    pub(crate) files: usize,
    pub(crate) imported: usize,
    /// The files whose games were there already.
    pub(crate) skipped: usize,
    /// The files that hold no game to import, each with the cause.
    pub(crate) refused: Vec<(PathBuf, String)>,
    /// What has stopped it: the library could not be written.
    pub(crate) fault: Option<Error>,
    /// An archive was among the files, and it brought training, or settings, that were not there.
    pub(crate) has_archive: bool,
    has_training: bool,
    pub(crate) has_settings: bool,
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
        if self.has_training {
            parts.push("training added".to_owned());
        }
        if self.has_settings {
            parts.push("settings taken over".to_owned());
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
        // They go first, so that the replays beside them are held against their games too.
        let (archives, files): (Vec<_>, Vec<_>) = files.into_iter().partition(|it| is_archive(it));
        for path in archives {
            if !progress(&report) || report.fault.is_some() {
                break;
            }
            self.import_archive(path, &mut report);
        }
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
            let games = self.read_games(&path);
            let has_several = games.len() > 1;
            report.files += games.len() - 1;
            for (number, original) in (1..).zip(games) {
                if number > 1 && (!progress(&report) || report.fault.is_some()) {
                    break;
                }
                match original
                    .and_then(|it| Ok((self.catalog.import(&it.bytes, &it.extension, zone)?, it)))
                {
                    Err(cause) if has_several => {
                        report.refused.push((path.clone(), format!("game {number}: {cause}")));
                    }
                    Err(cause) => report.refused.push((path.clone(), cause)),
                    Ok((imported, _)) if !known.add(&imported) => report.skipped += 1,
                    Ok((imported, original)) => {
                        match self.keep(&imported, &original.bytes, &original.extension) {
                            Ok(()) => report.imported += 1,
                            Err(fault) => report.fault = Some(fault),
                        }
                    }
                }
            }
        }
        if (report.imported > 0 || report.has_archive)
            && let Err(cause) = self.storage.sync_added(&self.root)
        {
            report.fault.get_or_insert(Error::io("write", &self.root, &cause));
        }
        report
    }

    /// Each game in it counts as a file.
    fn import_archive(&self, path: PathBuf, report: &mut ImportReport) {
        match self.unpack(&path) {
            Ok(Unpacked { new_games, known_games, has_training, has_settings }) => {
                report.files = report.files - 1 + new_games + known_games;
                report.imported += new_games;
                report.skipped += known_games;
                report.has_archive = true;
                report.has_training |= has_training;
                report.has_settings |= has_settings;
            }
            Err(UnpackFault::Refused(cause)) => report.refused.push((path, cause)),
            Err(UnpackFault::Unwritable(fault)) => report.fault = Some(fault),
        }
    }

    /// The file of each game at `path`. There is at least one, or else the reason why not.
    fn read_games(&self, path: &Path) -> Vec<Result<GameBytes, String>> {
        match self.storage.read_regular(path, MAX_FILE_BYTES) {
            Ok(bytes) => {
                self.catalog.unpack(GameBytes { bytes, extension: extension_to_keep(path) })
            }
            Err(cause) => vec![Err(plain(&cause))],
        }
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
fn extension_to_keep(path: &Path) -> String {
    let extension = path.extension().unwrap_or_default().to_string_lossy().to_ascii_lowercase();
    let is_word = extension.chars().all(|letter| letter.is_ascii_alphanumeric());
    if is_word && extension.len() <= LONGEST_EXTENSION { extension } else { String::new() }
}
