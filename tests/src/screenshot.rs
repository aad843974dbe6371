//! The pixels of a window.

use std::ops::Range;

/// A picture whose colours are `0xRRGGBB`.
#[derive(Clone, PartialEq, Eq)]
pub struct Screenshot {
    /// In pixels.
    pub width: u32,
    /// In pixels.
    pub height: u32,
    /// Row by row from the top left.
    pub pixels: Vec<u32>,
}

/// A rectangle of pixels.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Region {
    /// From left to right.
    pub xs: Range<u32>,
    /// From top to bottom.
    pub ys: Range<u32>,
}

impl Screenshot {
    /// Cuts a rectangle out of an X window dump that has 32 bits a pixel.
    pub(crate) fn from_xwd(
        dump: &[u8],
        (left, top): (u32, u32),
        (width, height): (u32, u32),
    ) -> Self {
        let word = |offset: u32| *dump[offset as usize..].first_chunk().expect("the dump is whole");
        let [header, big_endian, stride, colours] =
            [0, 7, 12, 19].map(|field| u32::from_be_bytes(word(4 * field)));
        let decode = if big_endian == 1 { u32::from_be_bytes } else { u32::from_le_bytes };
        let offset = move |x, y| header + 12 * colours + y * stride + 4 * x;
        let offsets =
            (top..top + height).flat_map(|y| (left..left + width).map(move |x| offset(x, y)));
        Self { width, height, pixels: offsets.map(|at| decode(word(at)) & 0x00ff_ffff).collect() }
    }

    /// The colour at one place.
    pub fn at(&self, (x, y): (u32, u32)) -> u32 {
        self.pixels[(y * self.width + x) as usize]
    }

    /// The smallest region that holds every patch of `colour`. The soft edges of other things may have
    /// that colour by chance, so a patch is at least four pixels wide and high.
    pub fn find(&self, colour: u32) -> Option<Region> {
        const PATCH: u32 = 4;
        let starts = |length: u32| 0..length.saturating_sub(PATCH - 1);
        let corners = starts(self.height).flat_map(|y| starts(self.width).map(move |x| (x, y)));
        corners
            .filter(|&(x, y)| {
                (0..PATCH * PATCH).all(|n| self.at((x + n % PATCH, y + n / PATCH)) == colour)
            })
            .map(|(x, y)| Region { xs: x..x + PATCH, ys: y..y + PATCH })
            .reduce(|all, next| Region {
                xs: all.xs.start.min(next.xs.start)..all.xs.end.max(next.xs.end),
                ys: all.ys.start..next.ys.end,
            })
    }
}

impl Region {
    /// The middle of one cell, counted from 0, when this is a grid of `columns` by `rows`.
    pub fn cell(&self, (column, row): (u32, u32), (columns, rows): (u32, u32)) -> (u32, u32) {
        let middle = |span: &Range<u32>, index, count| {
            span.start + (span.end - span.start) * (2 * index + 1) / (2 * count)
        };
        (middle(&self.xs, column, columns), middle(&self.ys, row, rows))
    }
}
