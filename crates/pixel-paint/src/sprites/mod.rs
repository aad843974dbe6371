//! Shaped pictures, drawn once for each size and then copied.

mod drawing;
mod kind;
mod pen;

use std::ops::Range;

use foldhash::HashMap;
use game_shell::scene::{Piece, Theme, Tile};
pub(crate) use kind::{SpriteKind, corner, gap};

/// A square of `0xAARRGGBB` pixels.
pub(crate) struct Sprite {
    pixels: Vec<u32>,
    /// In each row, a stretch that is opaque and so needs no blending.
    solid: Vec<Range<usize>>,
}

impl Sprite {
    fn new(kind: SpriteKind, side: i32, theme: Theme) -> Self {
        let pixels = drawing::draw(kind, side, theme);
        let is_solid = |pixel: &&u32| **pixel >> 24 == 0xff;
        let stretch = |row: &[u32]| {
            let start = row.iter().take_while(|pixel| !is_solid(pixel)).count();
            start..start + row[start..].iter().take_while(is_solid).count()
        };
        Self { solid: pixels.chunks(side as usize).map(stretch).collect(), pixels }
    }

    pub(crate) fn row(&self, y: usize) -> (&[u32], &Range<usize>) {
        let side = self.solid.len();
        (&self.pixels[y * side..][..side], &self.solid[y])
    }
}

/// The sprites of one theme.
pub(crate) struct Sprites {
    pub(crate) theme: Theme,
    drawn: HashMap<(SpriteKind, i32), Sprite>,
}

impl Sprites {
    pub(crate) fn new(theme: Theme) -> Self {
        Self { theme, drawn: HashMap::default() }
    }

    pub(crate) fn get(&mut self, kind: SpriteKind, side: i32) -> &Sprite {
        self.drawn.entry((kind, side)).or_insert_with(|| Sprite::new(kind, side, self.theme))
    }
}

/// The program's icon: `side` rows of `0xAARRGGBB` pixels, which show a flagged cell among blocks.
pub fn icon(side: u16) -> Vec<u32> {
    let side = usize::from(side);
    let half = side.div_ceil(2).max(1);
    let quarters =
        [Tile::Block(Piece::T), Tile::Flag, Tile::Block(Piece::I), Tile::Block(Piece::O)]
            .map(|tile| drawing::draw(SpriteKind::Tile(tile), half as i32, Theme::Dark));
    let pixel = |x: usize, y: usize| quarters[y / half * 2 + x / half][y % half * half + x % half];
    (0..side * side).map(|index| pixel(index % side, index / side)).collect()
}
