//! Keeping the files in memory in step with a lasting copy, which other programs write to as well.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use super::MemoryStorage;
use crate::host::task::lock;

impl MemoryStorage {
    /// Puts a file as the copy has it, or removes it. A change of our own that waits is newer, and stays.
    pub(in crate::host) fn receive(&self, path: &Path, bytes: Option<Vec<u8>>) {
        if lock(&self.disk.mirror).changed.contains(path) {
            return;
        }
        match bytes {
            Some(bytes) => self.insert(path, bytes),
            None => _ = lock(&self.files).remove(path),
        }
    }

    pub(in crate::host) fn take_changed(&self) -> BTreeSet<PathBuf> {
        std::mem::take(&mut lock(&self.disk.mirror).changed)
    }

    /// Has `path` given out again by [`take_changed`](Self::take_changed).
    pub(in crate::host) fn mark_changed(&self, path: &Path) {
        self.disk.mark_changed(path);
    }

    pub(in crate::host) fn set_fault(&self, fault: Option<String>) {
        lock(&self.disk.mirror).fault = fault;
    }

    /// The files in `folder` that this program has locked.
    pub(in crate::host) fn locked_in(&self, folder: &Path) -> Vec<PathBuf> {
        let mut paths = self.paths_below(folder);
        paths.retain(|path| self.is_locked_here(path));
        paths
    }

    pub(in crate::host) fn set_locked_elsewhere(&self, paths: BTreeSet<PathBuf>) {
        lock(&self.disk.mirror).locked_elsewhere = paths;
    }
}
