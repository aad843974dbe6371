//! Reading and writing whole files.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

use crate::Error;

/// Reads a file, refusing one of more than `limit` bytes before reading it.
pub(crate) fn read(path: &Path, limit: usize) -> Result<Vec<u8>, Error> {
    File::open(path)
        .and_then(|mut file| read_from(&mut file, limit))
        .map_err(|cause| Error::file("open", path, plain(&cause)))
}

pub(super) fn read_from(file: &mut File, limit: usize) -> io::Result<Vec<u8>> {
    let length = usize::try_from(file.metadata()?.len())
        .ok()
        .filter(|&length| length <= limit)
        .ok_or_else(|| too_large(limit))?;
    let mut bytes = Vec::with_capacity(length + 1);
    // Devices and pipes claim no length.
    file.take(limit as u64 + 1).read_to_end(&mut bytes)?;
    if bytes.len() > limit { Err(too_large(limit)) } else { Ok(bytes) }
}

pub(super) fn too_large(limit: usize) -> io::Error {
    io::Error::other(format!("it is larger than the limit of {} MiB", limit >> 20))
}

/// Replaces a file so that, whatever happens, it is either the old or the new, and syncs it.
pub(crate) fn write(path: &Path, bytes: &[u8]) -> Result<(), Error> {
    let write = || {
        // A link is followed and a device is written to, where a rename would replace them.
        let target = fs::canonicalize(path).unwrap_or_else(|_| path.to_owned());
        match fs::metadata(&target) {
            Ok(old) if !old.is_file() => return fs::write(path, bytes),
            Ok(old) if old.permissions().readonly() => {
                return Err(io::Error::other("it is read-only"));
            }
            _ => {}
        }
        let mut file = AtomicWriteFile::open(target)?;
        file.write_all(bytes)?;
        file.commit()
    };
    write().map_err(|cause| Error::file("write", path, plain(&cause)))
}

/// Makes the folder that `path` is in.
pub(super) fn make_room_for(path: &Path) -> Result<(), Error> {
    let folder = path.parent().unwrap_or(path);
    fs::create_dir_all(folder).map_err(|cause| Error::file("make", folder, plain(&cause)))
}

/// An error of the system without its number.
pub(crate) fn plain(cause: &io::Error) -> String {
    let text = cause.to_string();
    let words = text.split(" (os error").next().unwrap_or_default();
    let (first, rest) = words.split_at_checked(1).unwrap_or(("", words));
    first.to_lowercase() + rest
}
