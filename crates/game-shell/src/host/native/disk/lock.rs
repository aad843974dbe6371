//! Keeping a file to one program, while every other can still read it.
//!
//! On Windows and on SMB shares a lock is mandatory: it stops others from reading, so a game in play
//! could not be listed. There an empty file beside it is locked instead. Release 0.1.0 locks the file
//! itself everywhere, and that lock is always respected.

use std::fs::{self, File, OpenOptions, TryLockError};
use std::io::{self, ErrorKind, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use same_file::Handle;

use super::links::end_of_links;
use super::patience::{patiently, with_kind_for_use};
use super::reading::read_rest;
use super::stamps;
use super::sync::{sync, sync_name};
use crate::host::storage::{LockedFile, Stamp};

/// What is locked to keep a file.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Locking {
    Itself,
    Beside,
}

impl Locking {
    /// The file itself wherever that is known to be harmless, since release 0.1.0 sees only that lock.
    #[cfg(target_os = "linux")]
    pub(super) fn of(path: &Path) -> Self {
        /// What `statfs` calls the three SMB file systems.
        const SMB: [u32; 3] = [0x517B, 0xFF53_4D42, 0xFE53_4D42];
        let system = path.ancestors().find_map(|path| rustix::fs::statfs(path).ok());
        let is_share = system.is_some_and(|system| SMB.contains(&(system.f_type as u32)));
        if is_share { Self::Beside } else { Self::Itself }
    }

    #[cfg(not(target_os = "linux"))]
    pub(super) fn of(_: &Path) -> Self {
        Self::Beside
    }

    pub(super) fn create(self, path: &Path) -> io::Result<OpenFile> {
        let beside = self.take_beside(path)?;
        let file = sole_writer().create_new(true).open(path)?;
        if self == Self::Itself {
            // Where the file system has no locks, saving still matters more than sharing.
            _ = file.lock();
        }
        sync_name(path);
        Ok(OpenFile { file, refusal: None, _beside: beside })
    }

    pub(super) fn take(self, path: &Path) -> io::Result<OpenFile> {
        let beside = self.take_beside(path)?;
        let (file, refusal) = match patiently(|| sole_writer().open(path)) {
            Ok(file) => (file, None),
            Err(cause) if cause.kind() == ErrorKind::WouldBlock => return Err(cause),
            Err(refusal) => (File::open(path).map_err(with_kind_for_use)?, Some(refusal)),
        };
        patiently(|| {
            let is_free = match self {
                Self::Itself => !matches!(file.try_lock(), Err(TryLockError::WouldBlock)),
                Self::Beside => !is_held(&file),
            };
            if is_free { Ok(()) } else { Err(ErrorKind::WouldBlock.into()) }
        })?;
        // The program that had it may have finished the game, and removed the file.
        if !path.exists() {
            return Err(ErrorKind::NotFound.into());
        }
        Ok(OpenFile { file, refusal, _beside: beside })
    }

    pub(super) fn is_taken(self, path: &Path) -> bool {
        let is_locked = |path: &Path| File::open(path).is_ok_and(|file| is_held(&file));
        // The file beside goes first, as even a look at a mandatory lock can fail its owner's write.
        (self == Self::Beside && is_locked(&path_beside(path))) || is_locked(path)
    }

    /// In a folder that takes no new file there is no lock, so that its games can still be read.
    fn take_beside(self, path: &Path) -> io::Result<Option<LockBeside>> {
        if self == Self::Itself {
            return Ok(None);
        }
        match patiently(|| LockBeside::take(path_beside(path))) {
            Err(cause) if cause.kind() == ErrorKind::WouldBlock => Err(cause),
            taken => Ok(taken.ok()),
        }
    }
}

/// On Windows nobody else can then open the file to write, which keeps release 0.1.0 out too.
fn sole_writer() -> OpenOptions {
    let mut options = File::options();
    options.read(true).write(true);
    #[cfg(windows)]
    {
        const FILE_SHARE_READ_AND_DELETE: u32 = 0b101;
        std::os::windows::fs::OpenOptionsExt::share_mode(&mut options, FILE_SHARE_READ_AND_DELETE);
    }
    options
}

/// Whether another program has locked the file.
fn is_held(file: &File) -> bool {
    let looked = file.try_lock_shared();
    if looked.is_ok() {
        _ = file.unlock();
    }
    matches!(looked, Err(TryLockError::WouldBlock))
}

/// The dot hides it from every listing of games.
fn path_beside(path: &Path) -> PathBuf {
    let path = end_of_links(path).unwrap_or_else(|_| path.to_owned());
    path.with_file_name(format!(".{}.lock", path.file_name().unwrap_or_default().display()))
}

/// A locked file that stands for another. It is removed when it is dropped, and harmless if a crash
/// leaves it.
struct LockBeside {
    _file: File,
    path: PathBuf,
}

impl LockBeside {
    fn take(path: PathBuf) -> io::Result<Self> {
        let file = File::options().write(true).create(true).truncate(false).open(&path)?;
        Self::lock(file, path)
    }

    fn lock(file: File, path: PathBuf) -> io::Result<Self> {
        let is_held = matches!(file.try_lock(), Err(TryLockError::WouldBlock));
        // Its last owner may have removed it since it was opened, and a third program have a new one.
        if is_held || Handle::from_path(&path).ok() != Some(Handle::from_file(file.try_clone()?)?) {
            return Err(ErrorKind::WouldBlock.into());
        }
        Ok(Self { _file: file, path })
    }
}

impl Drop for LockBeside {
    fn drop(&mut self) {
        _ = fs::remove_file(&self.path);
    }
}

pub(super) struct OpenFile {
    file: File,
    /// Why it could be opened only for reading. A write would fail with a cause that hides this one.
    refusal: Option<io::Error>,
    /// It stands last, so that the file is closed before another program can take it.
    _beside: Option<LockBeside>,
}

impl LockedFile for OpenFile {
    fn read(&mut self, limit: usize) -> io::Result<Vec<u8>> {
        self.file.rewind()?;
        read_rest(&mut self.file, limit)
    }

    fn write_from(&mut self, offset: usize, bytes: &[u8]) -> io::Result<()> {
        if let Some(refusal) = &self.refusal {
            return Err(io::Error::new(refusal.kind(), refusal.to_string()));
        }
        let offset = offset as u64;
        if self.file.metadata()?.len() != offset {
            self.file.set_len(offset)?;
        }
        self.file.seek(SeekFrom::Start(offset))?;
        self.file.write_all(bytes)
    }

    fn sync(&mut self) -> io::Result<()> {
        if self.refusal.is_some() { Ok(()) } else { sync(&self.file) }
    }

    fn stamp(&self) -> Option<Stamp> {
        stamps::of_file(&self.file)
    }
}

#[cfg(test)]
mod tests {
    use tempfile::TempDir;

    use super::*;

    fn game() -> (TempDir, PathBuf) {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        (folder, path)
    }

    fn refusal(locking: Locking, path: &Path) -> Option<ErrorKind> {
        locking.take(path).err().map(|cause| cause.kind())
    }

    #[test]
    fn one_program_at_a_time_has_a_file_and_any_can_read_it() {
        let (folder, path) = game();
        for locking in [Locking::of(&path), Locking::Beside] {
            let mut file = locking.create(&path).unwrap();
            file.write_from(0, b"whole torn").unwrap();
            file.write_from(5, b"!").unwrap();
            assert!(locking.is_taken(&path));
            assert_eq!(file.stamp(), stamps::of_path(&path));
            assert_eq!(refusal(locking, &path), Some(ErrorKind::WouldBlock));
            assert_eq!(fs::read(&path).unwrap(), b"whole!");
            drop(file);

            assert!(!locking.is_taken(&path));
            let mut file = locking.take(&path).unwrap();
            assert_eq!(file.read(6).unwrap(), b"whole!");
            fs::remove_file(&path).unwrap();
            drop(file);
            assert_eq!(refusal(locking, &path), Some(ErrorKind::NotFound));
            assert_eq!(folder.path().read_dir().unwrap().count(), 0);
        }
    }

    #[test]
    fn a_lock_beside_leaves_the_file_itself_unlocked() {
        let (_folder, path) = game();
        fs::write(&path, "").unwrap();
        let _file = Locking::Beside.take(&path).unwrap();
        File::open(&path).unwrap().try_lock().unwrap();
    }

    #[test]
    fn the_lock_of_the_first_release_is_respected() {
        let (_folder, path) = game();
        let released = File::create(&path).unwrap();
        released.lock().unwrap();
        for locking in [Locking::Itself, Locking::Beside] {
            assert!(locking.is_taken(&path));
            assert_eq!(refusal(locking, &path), Some(ErrorKind::WouldBlock));
        }
    }

    #[test]
    fn what_a_crash_leaves_beside_a_file_locks_nothing() {
        let (folder, path) = game();
        fs::write(&path, "").unwrap();
        fs::write(path_beside(&path), "").unwrap();
        assert!(!Locking::Beside.is_taken(&path));
        assert_eq!(refusal(Locking::Beside, &path), None);
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }

    #[test]
    fn a_lock_that_was_removed_while_it_was_waited_for_is_not_taken() {
        let (_folder, path) = game();
        let first = LockBeside::take(path.clone()).unwrap();
        let waiting = File::open(&path).unwrap();
        drop(first);
        let _third = LockBeside::take(path.clone());
        assert_eq!(LockBeside::lock(waiting, path).err().unwrap().kind(), ErrorKind::WouldBlock);
    }
}
