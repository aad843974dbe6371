//! Files, as little as the shell needs of them.

use std::io;
use std::path::Path;

use serde::{Deserialize, Serialize};

/// Files and folders by path. Every call may block, so none is made while input is being handled.
pub(crate) trait Storage: Send + Sync {
    /// Reads a file, refusing one of more than `limit` bytes before reading it.
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>>;

    /// Writes a file so that, whatever happens, it is either the old or the new, and syncs it.
    /// A link is followed, and a pipe or a device is written to.
    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()>;

    /// Fails as [`replace`](Self::replace) would, as far as that can be known without writing.
    fn check_replaceable(&self, path: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Makes a folder and those above it, unless they are there.
    fn make_folder(&self, folder: &Path) -> io::Result<()>;

    /// The names in a folder, in no order. A folder that is not there has none.
    fn names(&self, folder: &Path) -> io::Result<Vec<String>>;

    /// `None` if nothing is there.
    fn stamp(&self, path: &Path) -> Option<Stamp>;

    /// Whether both paths lead to one file or folder, which exists.
    fn is_same(&self, one: &Path, other: &Path) -> bool;

    /// Makes a file that must not exist yet, and locks it.
    fn create_locked(&self, path: &Path) -> io::Result<Box<dyn LockedFile>>;

    /// Locks a file, failing with [`io::ErrorKind::WouldBlock`] if another program has it.
    /// A file that cannot be written can still be locked and read.
    fn lock(&self, path: &Path) -> io::Result<Box<dyn LockedFile>>;

    /// Whether a program has the file, without keeping it from any that wants it.
    fn is_locked(&self, path: &Path) -> bool;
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
    /// It is a pipe or a device.
    pub(crate) is_stream: bool,
    /// Another number after every change.
    pub(super) version: u64,
}

pub(crate) fn too_large(limit: usize) -> io::Error {
    io::Error::other(format!("it is larger than the limit of {} MiB", limit >> 20))
}
