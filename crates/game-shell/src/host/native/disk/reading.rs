//! Reading a file, and what tells whether it has changed.

use std::fs::{File, Metadata};
use std::io::{self, Read};
use std::time::SystemTime;

use crate::host::storage::{Stamp, too_large};

pub(super) fn read_rest(file: &mut File, limit: usize) -> io::Result<Vec<u8>> {
    let length = file.metadata()?.len();
    if length > limit as u64 {
        return Err(too_large(limit));
    }
    let mut bytes = Vec::with_capacity(length as usize + 1);
    // Devices and pipes claim no length.
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

pub(super) fn stamp_of(metadata: &Metadata) -> Option<Stamp> {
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
