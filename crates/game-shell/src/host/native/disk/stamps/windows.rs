//! Stamps on Windows.

use std::fs::{File, Metadata};
use std::path::Path;
use std::time::SystemTime;

use crate::host::storage::Stamp;

pub(in crate::host::native) fn of_path(path: &Path) -> Option<Stamp> {
    of(&path.metadata().ok()?)
}

pub(in crate::host::native) fn of_file(file: &File) -> Option<Stamp> {
    of(&file.metadata().ok()?)
}

pub(in crate::host::native) fn of_names(folder: &Path, names: &[&str]) -> Vec<Option<Stamp>> {
    names.iter().map(|name| of_path(&folder.join(name))).collect()
}

fn of(metadata: &Metadata) -> Option<Stamp> {
    let modified = metadata.modified().ok()?.duration_since(SystemTime::UNIX_EPOCH);
    let version = modified.unwrap_or_default().as_nanos() as u64;
    Some(Stamp { length: metadata.len(), is_stream: !metadata.is_file(), version })
}
