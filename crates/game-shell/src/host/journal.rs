//! The file of a game in play. Its lock is what keeps two programs from playing the same game.

use std::fs::{self, File, TryLockError};
use std::io::{self, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use game_core::replay::MAX_FILE_BYTES;

use super::files;
use crate::Error;
use crate::app::any_replay::AnyReplay;

/// A program that only looks at a game holds its lock for an instant, so one refusal proves nothing.
const LOCK_TRIES: u32 = 20;
const BETWEEN_TRIES: Duration = Duration::from_millis(2);

pub(super) struct Journal {
    path: PathBuf,
    /// Locked. There is none until the first write.
    file: Option<File>,
    /// The bytes of the file that are known to be good.
    intact: u64,
    /// What has not been written yet. It is kept until a write succeeds.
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
        let (path, file) = (path.to_owned(), Some(file));
        Ok((Self { path, file, intact: intact as u64, waiting: Vec::new() }, replay))
    }

    pub(super) fn add(&mut self, bytes: &[u8]) {
        self.waiting.extend(bytes);
    }

    /// Writes what has been added, so that it outlives the program.
    pub(super) fn flush(&mut self) -> Result<(), Error> {
        if self.waiting.is_empty() {
            return Ok(());
        } else if self.file.is_none() {
            files::make_room_for(&self.path)?;
        }
        self.write().map_err(|cause| self.fault(&cause))
    }

    /// Writes what has been added, so that it outlives a power cut.
    pub(super) fn sync(&mut self) -> Result<(), Error> {
        self.flush()?;
        self.file.iter().try_for_each(File::sync_all).map_err(|cause| self.fault(&cause))
    }

    fn write(&mut self) -> io::Result<()> {
        if self.intact as usize + self.waiting.len() > MAX_FILE_BYTES {
            return Err(files::too_large(MAX_FILE_BYTES));
        }
        let file = match &mut self.file {
            Some(file) => file,
            absent => {
                let file = File::create_new(&self.path)?;
                // Where the file system has no locks, saving still matters more than sharing.
                _ = file.lock();
                absent.insert(file)
            }
        };
        // Nothing can be read after a torn write, so one is cut off first.
        if file.metadata()?.len() != self.intact {
            file.set_len(self.intact)?;
        }
        file.seek(SeekFrom::Start(self.intact))?;
        file.write_all(&self.waiting)?;
        self.intact += std::mem::take(&mut self.waiting).len() as u64;
        Ok(())
    }

    fn fault(&self, cause: &io::Error) -> Error {
        // Writing to a file that could only be opened for reading hides the real cause.
        let refusal = self.file.as_ref().and_then(|_| open_to_write(&self.path).err());
        Error::file("write", &self.path, files::plain(refusal.as_ref().unwrap_or(cause)))
    }
}

impl Drop for Journal {
    /// A full disk can leave a file that holds no game, and would pass for a damaged one.
    fn drop(&mut self) {
        if self.file.is_some() && self.intact == 0 {
            _ = fs::remove_file(&self.path);
        }
    }
}

/// Whether a program has the game, without keeping it from any that wants it.
pub(super) fn is_in_play(path: &Path) -> bool {
    File::open(path)
        .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
}

/// Opens a game's file for ourselves alone. On a read-only disk it can still be read, and played on.
pub(super) fn lock(path: &Path) -> Result<File, Error> {
    let file = open_to_write(path).or_else(|_| File::open(path));
    let file = file.map_err(|cause| Error::file("open", path, files::plain(&cause)))?;
    for _ in 0..LOCK_TRIES {
        match file.try_lock() {
            Err(TryLockError::WouldBlock) => std::thread::sleep(BETWEEN_TRIES),
            // The other program may have finished the game, and removed the file, since we opened it.
            _ if path.exists() => return Ok(file),
            _ => break,
        }
    }
    Err(Error::failed(
        "that game is being played in another window or terminal; leave it there first",
    ))
}

fn open_to_write(path: &Path) -> io::Result<File> {
    File::options().read(true).write(true).open(path)
}
