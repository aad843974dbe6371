//! Writes a picture's file whole or not at all.

use std::fs::{self, File};
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Replaces the file at `path`, or the one that it links to, only if all of `content` could be written.
pub(super) fn write_whole(
    path: &Path,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    match path.metadata() {
        // A pipe or a device is written to, not replaced.
        Ok(found) if !found.is_file() => {
            let mut file = BufWriter::new(File::create(path)?);
            content(&mut file)?;
            return file.flush();
        }
        Err(error) if error.kind() != io::ErrorKind::NotFound => return Err(error),
        _ => {}
    }
    let target = link_target(path);
    // A place that cannot be written is refused before the slow work.
    AtomicWriteFile::open(&target)?.discard()?;
    // Only Linux has temporary files that vanish with the program, so none is open during that work.
    let mut bytes = Vec::new();
    content(&mut bytes)?;
    let mut file = AtomicWriteFile::open(&target)?;
    file.write_all(&bytes)?;
    file.commit()
}

/// The end of a chain of links that does not loop. Unlike [`fs::canonicalize`], it need not exist.
fn link_target(path: &Path) -> PathBuf {
    let mut target = path.to_owned();
    while let Ok(next) = fs::read_link(&target) {
        target.pop();
        target.push(next);
    }
    target
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn until_a_write_is_whole_there_is_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.gif");
        fs::write(&path, "old").unwrap();
        let assert_untouched = || {
            assert_eq!(fs::read(&path).unwrap(), b"old");
            assert_eq!(folder.path().read_dir().unwrap().count(), 1);
        };
        let written = write_whole(&path, |file| {
            file.write_all(&vec![0; 100_000])?;
            assert_untouched();
            Err(io::ErrorKind::StorageFull.into())
        });
        assert_eq!(written.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_untouched();
    }

    #[cfg(unix)]
    #[test]
    fn links_are_followed_even_to_a_file_that_is_not_there_yet() {
        let folder = tempfile::tempdir().unwrap();
        let path = |name| folder.path().join(name);
        fs::create_dir(path("inner")).unwrap();
        for (link, target) in
            [("first", "inner/second"), ("inner/second", "../file"), ("loop", "loop")]
        {
            std::os::unix::fs::symlink(target, path(link)).unwrap();
        }
        for content in ["new", "newer"] {
            write_whole(&path("first"), |file| file.write_all(content.as_bytes())).unwrap();
            assert_eq!(fs::read_to_string(path("file")).unwrap(), content);
        }
        assert!(write_whole(&path("loop"), |_| Ok(())).is_err());
        assert!(["first", "inner/second", "loop"].into_iter().all(|link| path(link).is_symlink()));
    }
}
