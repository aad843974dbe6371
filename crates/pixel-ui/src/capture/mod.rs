//! Pictures and animations, written with no display.

mod animation;
mod lzw;
mod palette;
mod progress;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use game_shell::{Film, Picture, disk};
use pixel_paint::{Painter, Size, opening_size, unpack};

use self::animation::Animation;
use self::progress::Progress;

#[derive(Debug, thiserror::Error)]
#[error("cannot write {}: {cause}; choose another place", path.display())]
pub(crate) struct NotWritten {
    path: PathBuf,
    cause: io::Error,
}

/// Replaces the file at `path` only once the whole picture has been drawn.
pub(crate) fn write(film: &mut Film, format: Picture, path: &Path) -> Result<(), NotWritten> {
    // A place that cannot be written is refused before the slow work.
    disk::check_replaceable(path)
        .and_then(|()| draw(film, format))
        .and_then(|bytes| disk::replace(path, &bytes))
        .map_err(|cause| NotWritten { path: path.to_owned(), cause })
}

fn draw(film: &mut Film, format: Picture) -> io::Result<Vec<u8>> {
    let size = opening_size(film.preferred_extent(), film.look(), Size::FULL_HD);
    let mut painter = Painter::new(size.width, size.height, film.look());
    film.set_text_metrics(painter.metrics());
    let viewport = painter.viewport();
    let mut bytes = Vec::new();
    match format {
        Picture::Png => {
            if let Some((scene, _)) = film.next_frame(viewport) {
                painter.paint(&scene);
            }
            png(&painter, &mut bytes)?;
        }
        Picture::Gif => {
            let mut animation = Animation::new(&mut bytes, size)?;
            let mut progress = Progress::on_terminal();
            while let Some((scene, shown_for)) = film.next_frame(viewport) {
                painter.paint(&scene);
                animation.show(painter.pixels(), painter.changed(), shown_for)?;
                progress.show(film.progress());
            }
            animation.finish(painter.pixels())?;
        }
        _ => return Err(io::Error::other("the window frontend writes only PNG and GIF")),
    }
    Ok(bytes)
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
