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
    /// Cuts a rectangle out of an X window dump in true colour.
    pub(crate) fn from_xwd(
        dump: &[u8],
        (left, top): (u32, u32),
        (width, height): (u32, u32),
    ) -> Self {
        let word = |offset: u32| *dump[offset as usize..].first_chunk().expect("the dump is whole");
        let [header, big_endian, bits, stride, red, green, blue, colours] =
            [0, 7, 11, 12, 14, 15, 16, 19].map(|field| u32::from_be_bytes(word(4 * field)));
        let read = |x: u32, y: u32| {
            let start = header + 12 * colours + y * stride + x * bits / 8;
            let bytes = dump[start as usize..][..bits as usize / 8].iter();
            let append = |value: u32, &byte: &u8| value << 8 | u32::from(byte);
            if big_endian == 1 { bytes.fold(0, append) } else { bytes.rfold(0, append) }
        };
        let colour = |pixel: u32| {
            let level = |mask: u32| {
                let brightest = mask >> mask.trailing_zeros();
                (((pixel & mask) >> mask.trailing_zeros()) * 255 + brightest / 2) / brightest
            };
            level(red) << 16 | level(green) << 8 | level(blue)
        };
        let places = (top..top + height).flat_map(|y| (left..left + width).map(move |x| (x, y)));
        Self { width, height, pixels: places.map(|(x, y)| colour(read(x, y))).collect() }
    }

    /// The colour at one place.
    pub fn at(&self, (x, y): (u32, u32)) -> u32 {
        self.pixels[(y * self.width + x) as usize]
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
