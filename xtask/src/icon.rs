//! The icon that is built into the window's program for Windows.

use std::fs::File;

use anyhow::Result;
use ico::{IconDir, IconDirEntry, IconImage, ResourceType};

use crate::cargo::root;

/// A build cannot run the painter without compiling it twice, so the icon is kept as a file.
const FILE: &str = "crates/pixel-ui/windows/icon.ico";
/// Windows takes the nearest.
const SIDES: [u16; 7] = [16, 20, 24, 32, 48, 64, 256];

pub(crate) fn write() -> Result<()> {
    let mut icons = IconDir::new(ResourceType::Icon);
    for side in SIDES {
        let image = IconImage::from_rgba_data(side.into(), side.into(), rgba(side));
        icons.add_entry(IconDirEntry::encode_as_png(&image)?);
    }
    Ok(icons.write(File::create(root().join(FILE))?)?)
}

pub(crate) fn rgba(side: u16) -> Vec<u8> {
    pixel_paint::icon(side).into_iter().flat_map(|argb| argb.rotate_left(8).to_be_bytes()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_file_shows_what_the_painter_draws() {
        let file = File::open(root().join(FILE)).unwrap();
        let icons = IconDir::read(file).unwrap();
        let stored = icons.entries().iter().map(|it| it.decode().unwrap().rgba_data().to_vec());
        assert!(stored.eq(SIDES.map(rgba)), "run `cargo xtask icon`");
    }
}
