//! Shaped pictures, drawn once for each size and then copied.

mod art;
mod pen;

use std::ops::Range;

use foldhash::HashMap;
use game_shell::scene::{Theme, Tile};

/// What a sprite shows.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Art {
    /// A tile, without its number or question mark.
    Tile(Tile),
    /// The arrow at the selected row of a list.
    Marker,
    /// The pointer of a replay, with its tip at the top left.
    Pointer,
}

impl Art {
    /// Tiles that differ only in their text share a sprite.
    pub(super) fn of(tile: Tile) -> Self {
        Self::Tile(match tile {
            Tile::Number(_) => Tile::Number(0),
            Tile::Question => Tile::Covered,
            Tile::Odds(1..25) => Tile::Odds(1),
            Tile::Odds(25..50) => Tile::Odds(25),
            Tile::Odds(50..100) => Tile::Odds(50),
            other => other,
        })
    }
}

/// The margin around the body of a tile that is `side` pixels wide.
pub(super) fn gap(side: i32) -> i32 {
    (side + 14) / 30
}

/// The radius of the corners of a tile that is `side` pixels wide.
pub(super) fn corner(side: i32) -> i32 {
    (side + 3) / 7
}

/// A square of `0xAARRGGBB` pixels.
pub(super) struct Sprite {
    pixels: Vec<u32>,
    /// In each row, a stretch that is opaque and so needs no blending.
    solid: Vec<Range<usize>>,
}

impl Sprite {
    fn new(art: Art, side: i32, theme: Theme) -> Self {
        let pixels = art::draw(art, side, theme);
        let is_solid = |pixel: &&u32| **pixel >> 24 == 0xff;
        let stretch = |row: &[u32]| {
            let start = row.iter().take_while(|pixel| !is_solid(pixel)).count();
            start..start + row[start..].iter().take_while(is_solid).count()
        };
        Self { solid: pixels.chunks(side as usize).map(stretch).collect(), pixels }
    }

    pub(super) fn row(&self, y: usize) -> (&[u32], &Range<usize>) {
        let side = self.solid.len();
        (&self.pixels[y * side..][..side], &self.solid[y])
    }
}

/// The sprites of one theme.
pub(super) struct Sprites {
    pub(super) theme: Theme,
    drawn: HashMap<(Art, i32), Sprite>,
}

impl Sprites {
    pub(super) fn new(theme: Theme) -> Self {
        Self { theme, drawn: HashMap::default() }
    }

    pub(super) fn get(&mut self, art: Art, side: i32) -> &Sprite {
        self.drawn.entry((art, side)).or_insert_with(|| Sprite::new(art, side, self.theme))
    }
}

/// The window's icon: `side` rows of `0xAARRGGBB` pixels.
#[cfg(x11)]
pub(crate) fn icon(side: i32) -> Vec<u32> {
    art::draw(Art::Tile(Tile::Flag), side, Theme::Dark)
}
