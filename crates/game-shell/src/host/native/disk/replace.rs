//! Writing a file so that, whatever happens, it is either the old or the new.

use std::fs::{self, File, Metadata};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use super::links::end_of_links;
use super::patience::patiently;
use super::sync::{sync, sync_name};

/// Replaces the file at `path`, or the one that it links to, and syncs it. A pipe or a device is
/// written to.
pub fn replace(path: &Path, bytes: &[u8]) -> io::Result<()> {
    let Some((draft, target)) = begin(path)? else { return fs::write(path, bytes) };
    draft.as_file().write_all(bytes)?;
    sync(draft.as_file())?;
    // It is closed first, as a share may refuse to rename an open file.
    let mut draft = draft.into_temp_path();
    patiently(|| fs::rename(&draft, &target))?;
    draft.disable_cleanup(true);
    sync_name(&target);
    Ok(())
}

/// Fails as [`replace`] would, as far as that can be known without writing.
pub fn check_replaceable(path: &Path) -> io::Result<()> {
    begin(path).map(drop)
}

/// An empty draft, and the path whose place it will take. `None` for a pipe or a device, which must stay.
fn begin(path: &Path) -> io::Result<Option<(NamedTempFile, PathBuf)>> {
    let old = fs::metadata(path).ok();
    match &old {
        Some(old) if old.is_dir() => return Err(ErrorKind::IsADirectory.into()),
        Some(old) if !old.is_file() => return Ok(None),
        Some(old) if old.permissions().readonly() => {
            return Err(io::Error::other("it is read-only"));
        }
        _ => {}
    }
    let target = std::path::absolute(end_of_links(path)?)?;
    if target.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
        return Err(ErrorKind::IsADirectory.into());
    }
    let folder = target.parent().ok_or(ErrorKind::IsADirectory)?;
    let draft =
        tempfile::Builder::new().prefix(".part-").make_in(folder, |it| File::create_new(it))?;
    if let Some(old) = &old {
        inherit(draft.as_file(), old);
    }
    Ok(Some((draft, target)))
}

/// Some disks keep neither owners nor permissions, and the content matters more.
fn inherit(file: &File, old: &Metadata) {
    #[cfg(unix)]
    {
        use std::os::unix::fs::{MetadataExt, fchown};
        _ = fchown(file, Some(old.uid()), Some(old.gid()));
    }
    _ = file.set_permissions(old.permissions());
}
