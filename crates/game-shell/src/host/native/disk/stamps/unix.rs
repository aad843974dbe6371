//! Stamps on Unix.

use std::fs::File;
use std::path::Path;

use rustix::fs::{self, AtFlags, FileType, Mode, OFlags, Stat};

use crate::host::storage::Stamp;

pub(in crate::host::native) fn of_path(path: &Path) -> Option<Stamp> {
    fs::stat(path).ok().map(|stat| of(&stat))
}

pub(in crate::host::native) fn of_file(file: &File) -> Option<Stamp> {
    fs::fstat(file).ok().map(|stat| of(&stat))
}

/// The folder is opened once, which spares the system the walk to it for each name.
pub(in crate::host::native) fn of_names(folder: &Path, names: &[&str]) -> Vec<Option<Stamp>> {
    let Ok(folder) = fs::open(folder, OFlags::DIRECTORY | OFlags::CLOEXEC, Mode::empty()) else {
        return vec![None; names.len()];
    };
    let of_name = |&name| fs::statat(&folder, name, AtFlags::empty()).ok().map(|it| of(&it));
    names.iter().map(of_name).collect()
}

fn of(stat: &Stat) -> Stamp {
    let modified = i128::from(stat.st_mtime) * 1_000_000_000 + i128::from(stat.st_mtime_nsec);
    // A program that restores a file can set the time of its content, but not this one.
    let changed = i128::from(stat.st_ctime) << 30 | i128::from(stat.st_ctime_nsec);
    Stamp {
        length: stat.st_size as u64,
        is_stream: !FileType::from_raw_mode(stat.st_mode).is_file(),
        version: (modified + changed) as u64,
    }
}
