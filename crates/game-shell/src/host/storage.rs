//! Files, as little as the shell needs of them.

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

/// Files and folders by path. Every call may block, so none is made while input is being handled.
pub(crate) trait Storage: Send + Sync {
    /// Reads a file, refusing one of more than `limit` bytes before reading it.
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>>;

    /// Writes a file so that, whatever happens, it is either the old or the new, and syncs it.
    /// A link is followed, and a pipe or a device is written to.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// As [`read`](Self::read), for a file that nobody named: a pipe there would block for ever.
    fn read_regular(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        refuse_stream(self.stamp(path))?;
        self.read(path, limit)
    }

    /// As [`replace`](Self::replace), refusing a pipe for the same reason.
    fn replace_regular(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        refuse_stream(self.stamp(path))?;
        self.replace(path, bytes)
    }

    /// Writes one of many new files. It is whole or absent after a crash, but outlives a power cut only
    /// once [`sync_added`](Self::sync_added) has been called.
    fn add(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        self.replace(path, bytes)
    }

    /// Syncs all that has been added in `folder` and below it.
    fn sync_added(&self, _folder: &Path) -> io::Result<()> {
        Ok(())
    }

    /// Fails as [`replace`](Self::replace) would, as far as that can be known without writing.
    fn check_replaceable(&self, path: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Makes a folder and those above it, unless they are there.
    fn make_folder(&self, folder: &Path) -> io::Result<()>;

    /// Visits the names in a folder, in no order. A folder that is not there has none.
    /// What is not Unicode in a name comes as U+FFFD.
    fn each_name(&self, folder: &Path, visit: &mut dyn FnMut(&str)) -> io::Result<()>;

    /// The names that [`each_name`](Self::each_name) visits.
    fn names(&self, folder: &Path) -> io::Result<Vec<String>> {
        let mut names = Vec::new();
        self.each_name(folder, &mut |name| names.push(name.to_owned()))?;
        Ok(names)
    }

    /// Runs two parts of a long reading: at the same time if the host has threads, or else in turn.
    fn run_both(&self, here: &mut dyn FnMut(), aside: &mut (dyn FnMut() + Send)) {
        here();
        aside();
    }

    /// The folders and regular files in a folder that a player has named, in order of name, without the
    /// hidden ones. It fails on anything that is no folder.
    fn entries(&self, folder: &Path) -> io::Result<Vec<FolderEntry>>;

    /// The files in `folder` and below it. Links to folders are not followed, and one that cannot be
    /// listed is given as a file, so that opening it tells why.
    fn files_below(&self, folder: &Path) -> io::Result<Vec<PathBuf>> {
        let mut files = Vec::new();
        for FolderEntry { path, kind } in self.entries(folder)? {
            match kind {
                EntryKind::File => files.push(path),
                EntryKind::Folder => files.extend(self.files_below(&path).unwrap_or(vec![path])),
                EntryKind::LinkedFolder => {}
            }
        }
        Ok(files)
    }

    /// `None` if nothing is there.
    fn stamp(&self, path: &Path) -> Option<Stamp>;

    /// The [`stamp`](Self::stamp) of each of `names` in `folder`.
    fn stamps(&self, folder: &Path, names: &[&str]) -> Vec<Option<Stamp>> {
        names.iter().map(|name| self.stamp(&folder.join(name))).collect()
    }

    /// Whether both paths lead to one file or folder, or will once it is written.
    fn is_same(&self, one: &Path, other: &Path) -> bool;

    /// `path`, and then each path that it leads on to as a link.
    fn link_chain(&self, path: &Path) -> Vec<PathBuf>;

    /// Makes a file that must not exist yet, and locks it.
    fn create_locked(&self, path: &Path) -> io::Result<Box<dyn LockedFile>>;

    /// Locks a file, failing with [`io::ErrorKind::WouldBlock`] if another program has it.
    /// A file that cannot be written can still be locked and read. A pipe or a device is refused.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn LockedFile>>;

    /// Whether a program has the file, without keeping it from any that wants it.
    fn is_locked(&self, path: &Path) -> bool;

    /// Why what it has taken will not last, where that only shows after the write.
    fn fault(&self) -> Option<String> {
        None
    }
}

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct FolderEntry {
    pub(crate) path: PathBuf,
    pub(crate) kind: EntryKind,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum EntryKind {
    File,
    Folder,
    #[cfg_attr(target_family = "wasm", expect(dead_code, reason = "only a real disk has links"))]
    LinkedFolder,
}

/// A file that no other program can lock until this is dropped.
pub(crate) trait LockedFile: Send {
    fn read(&mut self, limit: usize) -> io::Result<Vec<u8>>;

    /// Makes `bytes` all that the file holds from `offset` on, so that they outlive the program.
    fn write_from(&mut self, offset: usize, bytes: &[u8]) -> io::Result<()>;

    /// Makes what was written outlive a power cut.
    fn sync(&mut self) -> io::Result<()>;

    /// The stamp of this file, even if another has taken its path.
    fn stamp(&self) -> Option<Stamp>;
}

/// What tells whether a file has changed, without reading it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Stamp {
    pub(crate) length: u64,
    /// It is a pipe or a device, or anything else that is no regular file.
    pub(crate) is_stream: bool,
    /// Another number after every change of its bytes.
    pub(super) version: u64,
}

pub(crate) fn refuse_stream(stamp: Option<Stamp>) -> io::Result<()> {
    if stamp.is_some_and(|stamp| stamp.is_stream) {
        return Err(io::Error::other("it is not a regular file"));
    }
    Ok(())
}

/// As `to_string_lossy`, but with no copy of a name that is Unicode.
pub(crate) fn lossy_string(name: OsString) -> String {
    name.into_string().unwrap_or_else(|name| name.to_string_lossy().into_owned())
}

pub(crate) fn too_large(limit: usize) -> io::Error {
    io::Error::other(format!("it is larger than the limit of {} MiB", limit >> 20))
}
