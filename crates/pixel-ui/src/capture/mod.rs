//! Pictures and animations, written with no display.

mod animation;
mod palette;

use std::fs::File;
use std::io::{self, BufWriter, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;
use game_shell::{Film, Picture};
use pixel_paint::{Painter, Size, opening_size, unpack};

use self::animation::Animation;

#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}; choose another place", path.display())]
pub(crate) struct NotWritten {
    path: PathBuf,
    cause: io::Error,
}

pub(crate) fn write(film: &mut Film, format: Picture, path: &Path) -> Result<(), NotWritten> {
    let size = opening_size(film.preferred_extent(), film.look(), Size::FULL_HD);
    let mut painter = Painter::new(size.width, size.height, film.look());
    let viewport = painter.viewport();
    let written = write_whole(path, |file| match format {
        Picture::Png => {
            if let Some((scene, _)) = film.next_frame(viewport) {
                painter.paint(&scene);
            }
            png(&painter, file)
        }
        Picture::Gif => {
            let mut animation = Animation::new(file, size)?;
            while let Some((scene, shown_for)) = film.next_frame(viewport) {
                painter.paint(&scene);
                animation.show(painter.pixels(), painter.changed(), shown_for)?;
            }
            animation.finish(painter.pixels())
        }
        _ => Err(io::Error::other("the window frontend writes only PNG and GIF")),
    });
    written.map_err(|cause| NotWritten { path: path.to_owned(), cause })
}

/// Replaces the file at `path` only if all of `content` could be written.
fn write_whole(
    path: &Path,
    content: impl FnOnce(&mut dyn Write) -> io::Result<()>,
) -> io::Result<()> {
    let buffered = |file: &mut dyn Write| {
        let mut file = BufWriter::new(file);
        content(&mut file)?;
        file.flush()
    };
    // A pipe or a device is written to, not replaced.
    if path.metadata().is_ok_and(|found| !found.is_file()) {
        return buffered(&mut File::create(path)?);
    }
    let mut file = AtomicWriteFile::open(path)?;
    buffered(&mut file)?;
    file.commit()
}

fn png(painter: &Painter, file: &mut dyn Write) -> io::Result<()> {
    let Size { width, height } = painter.size();
    let mut encoder = png::Encoder::new(file, width, height);
    encoder.set_color(png::ColorType::Rgb);
    let bytes: Vec<u8> = painter.pixels().iter().copied().flat_map(unpack).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&bytes)?;
    Ok(writer.finish()?)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_failed_write_leaves_the_old_file_and_nothing_else() {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("game.gif");
        std::fs::write(&path, "old").unwrap();
        let written = write_whole(&path, |file| {
            file.write_all(&vec![0; 100_000])?;
            Err(io::ErrorKind::StorageFull.into())
        });
        assert_eq!(written.unwrap_err().kind(), io::ErrorKind::StorageFull);
        assert_eq!(std::fs::read(&path).unwrap(), b"old");
        assert_eq!(folder.path().read_dir().unwrap().count(), 1);
    }
}
