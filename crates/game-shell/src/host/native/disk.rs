//! Real files.

use std::fs::{self, File, Metadata, TryLockError};
use std::io::{self, ErrorKind, Read, Seek, SeekFrom, Write};
use std::panic;
use std::path::{Path, PathBuf};
use std::thread;
use std::time::{Duration, SystemTime};

use atomic_write_file::AtomicWriteFile;

use super::pool::in_halves;
use crate::host::storage::{
    EntryKind, FolderEntry, LockedFile, Stamp, Storage, refuse_stream, too_large,
};

const STAMPS_WORTH_A_THREAD: usize = 500;

/// A program that only looks at a file holds its lock for an instant, so one refusal proves nothing.
const LOCK_TRIES: u32 = 20;
const BETWEEN_TRIES: Duration = Duration::from_millis(2);
/// As many as Linux follows.
const MOST_LINKS: usize = 40;

pub(super) struct Disk;

impl Storage for Disk {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        read_rest(&mut File::open(path)?, limit)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let Some(mut file) = begin_replacing(path)? else { return fs::write(path, bytes) };
        file.write_all(bytes)?;
        file.commit()
    }

    /// Elsewhere there is no call that syncs many files at once.
    #[cfg(target_os = "linux")]
    fn add(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        let part = path.with_file_name(format!(".part-{}", std::process::id()));
        let added = fs::write(&part, bytes).and_then(|()| fs::rename(&part, path));
        added.inspect_err(|_| _ = fs::remove_file(&part))
    }

    #[cfg(target_os = "linux")]
    fn sync_added(&self, folder: &Path) -> io::Result<()> {
        Ok(rustix::fs::syncfs(File::open(folder)?)?)
    }

    fn check_replaceable(&self, path: &Path) -> io::Result<()> {
        begin_replacing(path)?.map_or(Ok(()), AtomicWriteFile::discard)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        let missing: Vec<_> = folder.ancestors().take_while(|path| !path.exists()).collect();
        fs::create_dir_all(folder)?;
        missing.into_iter().for_each(sync_name);
        Ok(())
    }

    fn names(&self, folder: &Path) -> io::Result<Vec<String>> {
        let entries = match fs::read_dir(folder) {
            Err(_) if !folder.exists() => return Ok(Vec::new()),
            entries => entries?,
        };
        Ok(entries
            .flatten()
            .map(|entry| entry.file_name().to_string_lossy().into_owned())
            .collect())
    }

    fn names_while(&self, folder: &Path, meanwhile: &mut dyn FnMut()) -> io::Result<Vec<String>> {
        thread::scope(|scope| {
            let listing = scope.spawn(|| self.names(folder));
            meanwhile();
            listing.join().unwrap_or_else(|cause| panic::resume_unwind(cause))
        })
    }

    fn entries(&self, folder: &Path) -> io::Result<Vec<FolderEntry>> {
        let mut entries = Vec::new();
        for entry in fs::read_dir(folder)?.flatten() {
            let path = entry.path();
            let kind = if entry.file_name().as_encoded_bytes().starts_with(b".") {
                continue;
            } else if path.is_file() {
                EntryKind::File
            } else if !path.is_dir() {
                continue;
            } else if path.is_symlink() {
                EntryKind::LinkedFolder
            } else {
                EntryKind::Folder
            };
            entries.push(FolderEntry { path, kind });
        }
        entries.sort();
        Ok(entries)
    }

    fn stamp(&self, path: &Path) -> Option<Stamp> {
        stamp_of(&fs::metadata(path).ok()?)
    }

    fn stamps(&self, folder: &Path, names: &[&str]) -> Vec<Option<Stamp>> {
        let of_part = |names: &[&str]| -> Vec<_> {
            names.iter().map(|name| self.stamp(&folder.join(name))).collect()
        };
        if names.len() < STAMPS_WORTH_A_THREAD {
            of_part(names)
        } else {
            in_halves(names, of_part).concat()
        }
    }

    fn is_same(&self, one: &Path, other: &Path) -> bool {
        // Links are followed, as they are in writing. A second hard link is replaced, not written through.
        resolve(one).is_some_and(|one| Some(one) == resolve(other))
    }

    fn link_chain(&self, path: &Path) -> Vec<PathBuf> {
        link_chain(path).collect()
    }

    fn create_locked(&self, path: &Path) -> io::Result<Box<dyn LockedFile>> {
        let file = File::options().read(true).write(true).create_new(true).open(path)?;
        // Where the file system has no locks, saving still matters more than sharing.
        _ = file.lock();
        sync_name(path);
        Ok(Box::new(OpenFile { file, refusal: None }))
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn LockedFile>> {
        refuse_stream(self.stamp(path))?;
        let open = match File::options().read(true).write(true).open(path) {
            Ok(file) => OpenFile { file, refusal: None },
            Err(refusal) => OpenFile { file: File::open(path)?, refusal: Some(refusal) },
        };
        for _ in 0..LOCK_TRIES {
            match open.file.try_lock() {
                Err(TryLockError::WouldBlock) => thread::sleep(BETWEEN_TRIES),
                _ if path.exists() => return Ok(Box::new(open)),
                // The program that had it has finished the game, and removed the file.
                _ => return Err(ErrorKind::NotFound.into()),
            }
        }
        Err(ErrorKind::WouldBlock.into())
    }

    fn is_locked(&self, path: &Path) -> bool {
        refuse_stream(self.stamp(path))
            .and_then(|()| File::open(path))
            .is_ok_and(|file| matches!(file.try_lock_shared(), Err(TryLockError::WouldBlock)))
    }
}

struct OpenFile {
    file: File,
    /// Why it could be opened only for reading. A write would fail with a cause that hides this one.
    refusal: Option<io::Error>,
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
        if self.refusal.is_some() { Ok(()) } else { self.file.sync_all() }
    }

    fn stamp(&self) -> Option<Stamp> {
        stamp_of(&self.file.metadata().ok()?)
    }
}

fn read_rest(file: &mut File, limit: usize) -> io::Result<Vec<u8>> {
    let length = file.metadata()?.len();
    if length > limit as u64 {
        return Err(too_large(limit));
    }
    let mut bytes = Vec::with_capacity(length as usize + 1);
    // Devices and pipes claim no length.
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

/// The file that will take the place of `path`; `None` for a pipe or a device, which must stay.
fn begin_replacing(path: &Path) -> io::Result<Option<AtomicWriteFile>> {
    match fs::metadata(path) {
        Ok(old) if old.is_dir() => Err(ErrorKind::IsADirectory.into()),
        Ok(old) if !old.is_file() => Ok(None),
        Ok(old) if old.permissions().readonly() => Err(io::Error::other("it is read-only")),
        _ => AtomicWriteFile::open(end_of_links(path)?).map(Some),
    }
}

fn link_chain(path: &Path) -> impl Iterator<Item = PathBuf> + use<> {
    let follow = |link: &PathBuf| Some(link.parent()?.join(fs::read_link(link).ok()?));
    std::iter::successors(Some(path.to_owned()), follow).take(MOST_LINKS)
}

/// Where `path` leads, even if nothing is there yet.
fn end_of_links(path: &Path) -> io::Result<PathBuf> {
    let end = link_chain(path).find(|path| !path.is_symlink());
    end.ok_or_else(|| io::Error::other("it is a circle of links"))
}

/// The one spelling of the file that writing to `path` would replace or make.
fn resolve(path: &Path) -> Option<PathBuf> {
    path.canonicalize().ok().or_else(|| {
        let end = std::path::absolute(end_of_links(path).ok()?).ok()?;
        Some(end.parent()?.canonicalize().ok()?.join(end.file_name()?))
    })
}

/// Makes a new name outlive a power cut, by syncing its folder. Not every system can.
fn sync_name(path: &Path) {
    if let Some(Ok(folder)) = path.parent().map(File::open) {
        _ = folder.sync_all();
    }
}

fn stamp_of(metadata: &Metadata) -> Option<Stamp> {
    let modified = metadata.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH);
    let version = modified.unwrap_or_default().as_nanos() as u64;
    // A program that restores a file can set the time of its content, but not this one.
    #[cfg(unix)]
    let version = {
        use std::os::unix::fs::MetadataExt;
        let changed = (metadata.ctime() as u64) << 30 | metadata.ctime_nsec() as u64;
        version.wrapping_add(changed)
    };
    Some(Stamp { length: metadata.len(), is_stream: !metadata.is_file(), version })
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn a_dangling_link_is_followed_and_stays_a_link() {
        let folder = tempfile::tempdir().unwrap();
        let [link, target] = ["link", "target"].map(|name| folder.path().join(name));
        symlink("target", &link).unwrap();
        Disk.replace(&link, b"new").unwrap();
        assert!(link.is_symlink());
        assert_eq!(fs::read(&target).unwrap(), b"new");
        assert_eq!(target.metadata().unwrap().permissions().mode() & 0o111, 0);
    }

    #[test]
    fn a_path_that_cannot_be_written_is_found_out_and_nothing_is_left_behind() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        symlink("circle", path("circle")).unwrap();
        symlink("missing/file", path("astray")).unwrap();
        for name in ["", "circle", "astray", "missing/file"] {
            assert!(Disk.check_replaceable(&path(name)).is_err(), "{name}");
        }
        Disk.check_replaceable(&path("fine")).unwrap();
        assert_eq!(Disk.names(folder.path()).unwrap().len(), 2);
    }

    #[test]
    fn paths_to_one_place_are_the_same_before_anything_is_there() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        symlink("new", path("link")).unwrap();
        symlink(".", path("here")).unwrap();
        assert!(Disk.is_same(&path("link"), &path("here/new")));
        assert!(!Disk.is_same(&path("link"), &path("here/other")));
    }

    #[test]
    fn one_program_at_a_time_has_a_file() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game");
        let mut file = Disk.create_locked(&path).unwrap();
        file.write_from(0, b"whole torn").unwrap();
        file.write_from(5, b"!").unwrap();
        assert!(Disk.is_locked(&path) && file.stamp() == Disk.stamp(&path));
        assert_eq!(Disk.lock(&path).err().unwrap().kind(), ErrorKind::WouldBlock);
        drop(file);
        assert_eq!(Disk.lock(&path).unwrap().read(6).unwrap(), b"whole!");
    }
}
