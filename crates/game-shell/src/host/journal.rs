//! The file of a game in play. Its lock is what keeps two programs from playing the same game.

use std::fs::{File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use game_core::replay::MAX_FILE_BYTES;

use super::files;
use crate::Error;
use crate::app::presenter::AnyReplay;

pub(super) struct Journal {
    path: PathBuf,
    /// Locked. There is none until the first write succeeds.
    file: Option<File>,
    /// The bytes of the file that are known to be good.
    intact: u64,
    /// What could not be written yet, and is tried again with the next write.
    waiting: Vec<u8>,
}

impl Journal {
    pub(super) fn new(path: PathBuf) -> Self {
        Self { path, file: None, intact: 0, waiting: Vec::new() }
    }

    /// Takes an existing file, and reads what is intact of it.
    pub(super) fn take(path: &Path) -> Result<(Self, Box<dyn AnyReplay>), Error> {
        let fault = |cause: &dyn std::fmt::Display| Error::file("open", path, cause);
        let mut file = lock(path)?;
        let bytes = files::read_from(&mut file, MAX_FILE_BYTES)
            .map_err(|cause| fault(&files::plain(&cause)))?;
        let (replay, intact) = crate::games::salvage(&bytes).map_err(|cause| fault(&cause))?;
        Ok((Self { file: Some(file), intact: intact as u64, ..Self::new(path.to_owned()) }, replay))
    }

    pub(super) fn append(&mut self, bytes: &[u8]) -> Result<(), Error> {
        self.waiting.extend(bytes);
        if self.file.is_none() {
            files::make_room_for(&self.path)?;
        }
        self.flush().map_err(|cause| Error::file("write", &self.path, files::plain(&cause)))
    }

    pub(super) fn sync(&mut self) -> Result<(), Error> {
        self.append(&[])?;
        self.file
            .iter()
            .try_for_each(File::sync_all)
            .map_err(|cause| Error::file("write", &self.path, files::plain(&cause)))
    }

    fn flush(&mut self) -> io::Result<()> {
        let file = match &mut self.file {
            Some(file) => file,
            absent => {
                let file = File::create_new(&self.path)?;
                // Where the file system has no locks, saving still matters more than sharing.
                _ = file.lock();
                absent.insert(file)
            }
        };
        if !self.waiting.is_empty() {
            // Nothing can be read after a torn write, so one is cut off first.
            if file.metadata()?.len() != self.intact {
                file.set_len(self.intact)?;
            }
            file.seek(SeekFrom::Start(self.intact))?;
            file.write_all(&self.waiting)?;
            self.intact += std::mem::take(&mut self.waiting).len() as u64;
        }
        Ok(())
    }
}

/// Opens a game's file for ourselves alone. On a read-only disk it can still be read, and played on.
pub(super) fn lock(path: &Path) -> Result<File, Error> {
    let file = File::options().read(true).write(true).open(path).or_else(|_| File::open(path));
    let file = file.map_err(|cause| Error::file("open", path, files::plain(&cause)))?;
    // The other program may have finished the game, and removed the file, since we opened it.
    if matches!(file.try_lock(), Err(TryLockError::WouldBlock)) || !path.exists() {
        return Err(Error::failed(
            "that game is being played in another window or terminal; leave it there first",
        ));
    }
    Ok(file)
}
