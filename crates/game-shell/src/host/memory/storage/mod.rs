//! Files in a map, on a disk that can be told to fail or to fill up.

mod mirror;

use std::collections::{BTreeMap, BTreeSet};
use std::hash::BuildHasher;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use foldhash::quality::FixedState;

use crate::host::storage::{EntryKind, FolderEntry, LockedFile, Stamp, Storage, too_large};
use crate::host::task::lock;

/// How the disk takes writes.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(not(test), expect(dead_code, reason = "only tests break the disk"))]
pub(crate) enum Condition {
    #[default]
    Sound,
    /// Files can be made and removed, but a write to an open one stops half way.
    Full,
    ReadOnly,
}

/// As on a real disk, a file that is open outlives its path.
#[derive(Default)]
pub(crate) struct MemoryStorage {
    files: Mutex<BTreeMap<PathBuf, Arc<Mutex<File>>>>,
    disk: Arc<Disk>,
}

#[derive(Default)]
struct Disk {
    condition: Mutex<Condition>,
    mirror: Mutex<Mirror>,
}

/// What is known of a lasting copy of the files, if one is kept.
#[derive(Default)]
struct Mirror {
    /// The files that were written or removed here, and have yet to be there.
    changed: BTreeSet<PathBuf>,
    locked_elsewhere: BTreeSet<PathBuf>,
    /// Why it takes no changes.
    fault: Option<String>,
}

struct File {
    bytes: Vec<u8>,
    version: u64,
    is_locked: bool,
}

impl Disk {
    fn check_writable(&self) -> io::Result<()> {
        match *lock(&self.condition) {
            Condition::ReadOnly => Err(ErrorKind::ReadOnlyFilesystem.into()),
            Condition::Sound | Condition::Full => Ok(()),
        }
    }

    fn check_room(&self) -> io::Result<()> {
        match *lock(&self.condition) {
            Condition::Full => Err(ErrorKind::StorageFull.into()),
            Condition::Sound | Condition::ReadOnly => Ok(()),
        }
    }

    fn mark_changed(&self, path: &Path) {
        lock(&self.mirror).changed.insert(path.to_owned());
    }
}

/// It goes by the bytes alone, so that an index stays true when the files are loaded again.
fn version_of(bytes: &[u8]) -> u64 {
    FixedState::default().hash_one(bytes)
}

impl File {
    fn read(&self, limit: usize) -> io::Result<Vec<u8>> {
        if self.bytes.len() > limit { Err(too_large(limit)) } else { Ok(self.bytes.clone()) }
    }

    fn stamp(&self) -> Stamp {
        Stamp { length: self.bytes.len() as u64, is_stream: false, version: self.version }
    }
}

impl MemoryStorage {
    #[cfg(test)]
    pub(crate) fn set_condition(&self, condition: Condition) {
        *lock(&self.disk.condition) = condition;
    }

    fn find(&self, path: &Path) -> io::Result<Arc<Mutex<File>>> {
        lock(&self.files).get(path).cloned().ok_or(ErrorKind::NotFound.into())
    }

    fn insert(&self, path: &Path, bytes: Vec<u8>) {
        let file = File { version: version_of(&bytes), bytes, is_locked: false };
        lock(&self.files).insert(path.to_owned(), Arc::new(Mutex::new(file)));
    }

    /// The files in `folder` and below it, in order.
    pub(in crate::host) fn paths_below(&self, folder: &Path) -> Vec<PathBuf> {
        let files = lock(&self.files);
        let later = files.range(folder.to_owned()..).map(|(path, _)| path);
        later.take_while(|path| path.starts_with(folder)).cloned().collect()
    }

    fn is_locked_here(&self, path: &Path) -> bool {
        self.find(path).is_ok_and(|file| lock(&file).is_locked)
    }
}

impl Storage for MemoryStorage {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let file = self.find(path)?;
        lock(&file).read(limit)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.disk.check_writable()?;
        self.disk.check_room()?;
        self.insert(path, bytes.to_vec());
        self.disk.mark_changed(path);
        Ok(())
    }

    fn check_replaceable(&self, _: &Path) -> io::Result<()> {
        self.disk.check_writable()
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        self.disk.check_writable()?;
        self.disk.mark_changed(path);
        lock(&self.files).remove(path).map(drop).ok_or(ErrorKind::NotFound.into())
    }

    fn make_folder(&self, _: &Path) -> io::Result<()> {
        Ok(())
    }

    fn each_name(&self, folder: &Path, visit: &mut dyn FnMut(&str)) -> io::Result<()> {
        let files = self.paths_below(folder);
        let inside = files.iter().filter(|path| path.parent() == Some(folder));
        inside.filter_map(|path| path.file_name()?.to_str()).for_each(visit);
        Ok(())
    }

    /// A folder is there for as long as it holds a file.
    fn entries(&self, folder: &Path) -> io::Result<Vec<FolderEntry>> {
        let entry = |file: &PathBuf| {
            let path = folder.join(file.strip_prefix(folder).ok()?.components().next()?);
            let kind = if path == *file { EntryKind::File } else { EntryKind::Folder };
            Some(FolderEntry { path, kind })
        };
        let mut entries: Vec<_> = self.paths_below(folder).iter().filter_map(entry).collect();
        entries.dedup();
        if entries.is_empty() { Err(ErrorKind::NotFound.into()) } else { Ok(entries) }
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        let file = self.find(path).ok()?;
        Some(lock(&file).stamp())
    }

    fn is_same(&self, one: &Path, other: &Path) -> bool {
        one == other
    }

    fn link_chain(&self, path: &Path) -> Vec<PathBuf> {
        vec![path.to_owned()]
    }

    fn create_locked(&self, path: &Path) -> io::Result<Box<dyn LockedFile>> {
        self.disk.check_writable()?;
        if self.find(path).is_ok() {
            return Err(ErrorKind::AlreadyExists.into());
        }
        self.insert(path, Vec::new());
        self.lock(path)
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn LockedFile>> {
        let file = self.find(path)?;
        if self.is_locked(path) {
            return Err(ErrorKind::WouldBlock.into());
        }
        lock(&file).is_locked = true;
        let is_writable = self.disk.check_writable().is_ok();
        Ok(Box::new(Handle {
            file,
            path: path.to_owned(),
            disk: Arc::clone(&self.disk),
            is_writable,
        }))
    }

    fn is_locked(&self, path: &Path) -> bool {
        self.is_locked_here(path) || lock(&self.disk.mirror).locked_elsewhere.contains(path)
    }

    fn fault(&self) -> Option<String> {
        lock(&self.disk.mirror).fault.clone()
    }
}

struct Handle {
    file: Arc<Mutex<File>>,
    path: PathBuf,
    disk: Arc<Disk>,
    /// A handle that was opened on a read-only disk stays read-only.
    is_writable: bool,
}

impl LockedFile for Handle {
    fn read(&mut self, limit: usize) -> io::Result<Vec<u8>> {
        lock(&self.file).read(limit)
    }

    fn write_from(&mut self, offset: usize, bytes: &[u8]) -> io::Result<()> {
        if !self.is_writable {
            return Err(ErrorKind::ReadOnlyFilesystem.into());
        }
        self.disk.check_writable()?;
        let room = self.disk.check_room();
        let taken = if room.is_ok() { bytes.len() } else { bytes.len() / 2 };
        let mut file = lock(&self.file);
        file.bytes.truncate(offset);
        file.bytes.extend(&bytes[..taken]);
        file.version = version_of(&file.bytes);
        self.disk.mark_changed(&self.path);
        room
    }

    fn sync(&mut self) -> io::Result<()> {
        Ok(())
    }

    fn stamp(&self) -> Option<Stamp> {
        Some(lock(&self.file).stamp())
    }
}

impl Drop for Handle {
    fn drop(&mut self) {
        lock(&self.file).is_locked = false;
    }
}
