//! The files of a page, on their way between memory, its database and the player.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::machine::{BrowserHost, HOME, RECEIVED};
use crate::host::storage::Storage;

/// A file as it now is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct FileChange {
    /// With `/` between its folders.
    pub path: String,
    /// `None` if it has been removed.
    pub bytes: Option<Vec<u8>>,
}

impl BrowserHost {
    /// Takes a file from the database, or from another tab that has just stored it there.
    pub fn load_file(&self, FileChange { path, bytes }: FileChange) {
        self.storage.receive(Path::new(&path), bytes);
    }

    /// What has been written since the last call, for the database to take all at once or not at all.
    pub fn take_changes(&self) -> Vec<FileChange> {
        let change = |path: PathBuf| {
            let is_kept = path.starts_with(HOME) && !path.starts_with(exports());
            let bytes = || self.storage.read(&path, usize::MAX).ok();
            is_kept.then(|| FileChange { path: as_text(&path), bytes: bytes() })
        };
        self.storage.take_changed().into_iter().filter_map(change).collect()
    }

    /// The files that have been exported since the last call, each with its name.
    pub fn take_downloads(&self) -> Vec<(String, Vec<u8>)> {
        let take = |path: PathBuf| {
            let bytes = self.storage.read(&path, usize::MAX).ok()?;
            self.storage.remove(&path).ok()?;
            Some((path.file_name()?.to_string_lossy().into_owned(), bytes))
        };
        self.storage.paths_below(&exports()).into_iter().filter_map(take).collect()
    }

    /// The database has taken all that it was given.
    pub fn note_stored(&self) {
        self.set_fault(None);
    }

    /// The database has not taken `changes`, for the reason given. They are given out again, and the
    /// player is told that nothing is being saved.
    pub fn note_refused(&self, changes: &[FileChange], reason: &str) {
        for change in changes {
            self.storage.mark_changed(Path::new(&change.path));
        }
        self.set_fault(Some(reason.to_owned()));
    }

    fn set_fault(&self, fault: Option<String>) {
        if self.storage.fault() != fault {
            self.storage.set_fault(fault);
            self.host.waker.wake();
        }
    }

    /// The games that this page has in play, which other tabs must leave alone.
    pub fn locked_files(&self) -> Vec<String> {
        let locked = self.storage.locked_in(&Path::new(HOME).join("unfinished"));
        locked.iter().map(|path| as_text(path)).collect()
    }

    /// Tells which files other tabs have locked.
    pub fn set_locked_elsewhere(&self, paths: impl IntoIterator<Item = String>) {
        self.storage.set_locked_elsewhere(paths.into_iter().map(PathBuf::from).collect());
    }

    /// Takes files from the player, in place of any before. Returns the path that stands for them: that
    /// of the only one, or else their folder.
    pub(crate) fn receive_files(&self, files: Vec<(String, Vec<u8>)>) -> PathBuf {
        let folder = Path::new(RECEIVED);
        for old in self.storage.paths_below(folder) {
            self.storage.receive(&old, None);
        }
        let mut paths = Vec::new();
        for (place, (name, bytes)) in files.into_iter().enumerate() {
            let name = Path::new(&name).file_name().unwrap_or("file".as_ref());
            let mut path = folder.join(name);
            // Files from different folders may have one name.
            if paths.contains(&path) {
                path = folder.join(place.to_string()).join(name);
            }
            self.storage.receive(&path, Some(bytes));
            paths.push(path);
        }
        match paths.as_slice() {
            [only] => only.clone(),
            _ => folder.to_owned(),
        }
    }
}

fn exports() -> PathBuf {
    Path::new(HOME).join("exports")
}

fn as_text(path: &Path) -> String {
    path.iter().map(|part| part.to_string_lossy()).collect::<Vec<_>>().join("/")
}
