//! Making what was written outlive a power cut.

use std::fs::File;
use std::io;
use std::path::Path;

/// On macOS the standard library asks for a full sync, which also empties the drive's own cache.
/// Network shares refuse that, and take a plain one.
#[cfg(target_os = "macos")]
pub(super) fn sync(file: &File) -> io::Result<()> {
    use rustix::io::Errno;

    const REFUSALS: [Errno; 4] = [Errno::NOTSUP, Errno::OPNOTSUPP, Errno::INVAL, Errno::NOTTY];
    match file.sync_all() {
        Err(cause) if Errno::from_io_error(&cause).is_some_and(|it| REFUSALS.contains(&it)) => {
            Ok(rustix::fs::fsync(file)?)
        }
        synced => synced,
    }
}

#[cfg(not(target_os = "macos"))]
pub(super) fn sync(file: &File) -> io::Result<()> {
    file.sync_all()
}

/// Does the same for a new name, by syncing its folder. Not every system can.
pub(super) fn sync_name(path: &Path) {
    if let Ok(folder) = File::open(path.with_file_name(".")) {
        _ = sync(&folder);
    }
}
