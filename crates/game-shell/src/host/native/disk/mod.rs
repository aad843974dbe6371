//! Real files.

mod links;
mod lock;
mod patience;
mod reading;
mod replace;
mod stamps;
mod sync;

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use self::links::{link_chain, resolve};
use self::lock::Locking;
use self::patience::{patiently, with_kind_for_use};
use self::reading::read_rest;
pub use self::replace::{check_replaceable, replace};
use self::sync::sync_name;
use super::pool::{both, in_halves};
use crate::host::storage::{
    EntryKind, FolderEntry, LockedFile, Stamp, Storage, lossy_string, refuse_stream,
};

const STAMPS_WORTH_A_THREAD: usize = 500;

pub(super) struct Disk;

impl Storage for Disk {
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        File::open(path).and_then(|mut file| read_rest(&mut file, limit)).map_err(with_kind_for_use)
    }

    fn replace(&self, path: &Path, bytes: &[u8]) -> io::Result<()> {
        replace(path, bytes)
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
        check_replaceable(path)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        patiently(|| fs::remove_file(path))
    }

    fn make_folder(&self, folder: &Path) -> io::Result<()> {
        let missing: Vec<_> = folder.ancestors().take_while(|path| !path.exists()).collect();
        fs::create_dir_all(folder)?;
        missing.into_iter().for_each(sync_name);
        Ok(())
    }

    fn each_name(&self, folder: &Path, visit: &mut dyn FnMut(&str)) -> io::Result<()> {
        let entries = match fs::read_dir(folder) {
            Err(_) if !folder.exists() => return Ok(()),
            entries => entries?,
        };
        for entry in entries.flatten() {
            visit(&lossy_string(entry.file_name()));
        }
        Ok(())
    }

    fn run_both(&self, here: &mut dyn FnMut(), aside: &mut (dyn FnMut() + Send)) {
        both(here, aside);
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
        stamps::of_path(path)
    }

    fn stamps(&self, folder: &Path, names: &[&str]) -> Vec<Option<Stamp>> {
        let of_part = |names: &[&str]| stamps::of_names(folder, names);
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
        Ok(Box::new(Locking::of(path).create(path)?))
    }

    fn lock(&self, path: &Path) -> io::Result<Box<dyn LockedFile>> {
        refuse_stream(self.stamp(path))?;
        Ok(Box::new(Locking::of(path).take(path)?))
    }

    fn is_locked(&self, path: &Path) -> bool {
        refuse_stream(self.stamp(path)).is_ok() && Locking::of(path).is_taken(path)
    }
}

#[cfg(all(test, unix))]
mod tests {
    use std::os::unix::fs::{PermissionsExt, symlink};

    use super::*;

    #[test]
    fn dangling_links_are_followed_and_stay_links() {
        let folder = tempfile::tempdir().unwrap();
        let [link, second, target] =
            ["link", "inner/second", "target"].map(|name| folder.path().join(name));
        fs::create_dir(folder.path().join("inner")).unwrap();
        symlink("inner/second", &link).unwrap();
        symlink("../target", &second).unwrap();
        Disk.replace(&link, b"new").unwrap();
        assert!(link.is_symlink() && second.is_symlink());
        assert_eq!(fs::read(&target).unwrap(), b"new");
        assert_eq!(target.metadata().unwrap().permissions().mode() & 0o111, 0);
    }

    #[test]
    fn a_file_keeps_its_permissions_when_it_is_replaced() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("private");
        fs::write(&path, "old").unwrap();
        fs::set_permissions(&path, fs::Permissions::from_mode(0o640)).unwrap();
        Disk.replace(&path, b"new").unwrap();
        assert_eq!(path.metadata().unwrap().permissions().mode() & 0o777, 0o640);
        assert_eq!(Disk.names(folder.path()).unwrap(), ["private"]);
    }

    #[test]
    fn many_stamps_are_those_of_each_file_alone() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name: &str| folder.path().join(name);
        fs::write(path("file"), "four").unwrap();
        symlink("file", path("link")).unwrap();
        fs::create_dir(path("inner")).unwrap();
        let names = ["file", "link", "inner", "missing"].repeat(STAMPS_WORTH_A_THREAD);
        let stamps = Disk.stamps(folder.path(), &names);
        assert!(stamps.iter().copied().eq(names.iter().map(|name| Disk.stamp(&path(name)))));
        let length = |stamp: Option<Stamp>| stamp.map(|it| (!it.is_stream).then_some(it.length));
        let lengths: Vec<_> = stamps.into_iter().take(4).map(length).collect();
        assert_eq!(lengths, [Some(Some(4)), Some(Some(4)), Some(None), None]);
        assert_eq!(Disk.stamps(&path("missing"), &["file"]), [None]);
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
}
