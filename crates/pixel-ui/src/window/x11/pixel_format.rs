//! From the painter's pixels to those of a display that lays its colours out differently.

use std::array;

use pixel_paint::unpack;

/// The bits of red, green and blue in the painter's pixels.
const PAINTED: [u32; 3] = [0x00ff_0000, 0x0000_ff00, 0x0000_00ff];

pub(super) struct PixelFormat {
    /// For red, green and blue, the bits that each level sets.
    levels: Box<[[u32; 256]; 3]>,
    /// The bits that no colour uses. They are alpha, and must be set for the window to be opaque.
    opaque: u32,
}

impl PixelFormat {
    /// The format with these masks of red, green and blue, or `None` if it is the painter's own.
    pub(super) fn new(masks: [u32; 3], depth: i32) -> Option<Self> {
        if masks == PAINTED && depth == 24 {
            return None;
        }
        let levels_of = |mask: u32| {
            let shift = mask.trailing_zeros() % 32;
            let brightest = u64::from(mask >> shift);
            array::from_fn(|level| (((level as u64 * brightest + 127) / 255) as u32) << shift)
        };
        let [red, green, blue] = masks;
        let opaque = if depth == 32 { !(red | green | blue) } else { 0 };
        Some(Self { levels: Box::new(masks.map(levels_of)), opaque })
    }

    pub(super) fn convert(&self, pixel: u32) -> u32 {
        let [red, green, blue] = unpack(pixel).map(usize::from);
        self.levels[0][red] | self.levels[1][green] | self.levels[2][blue] | self.opaque
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn orange_in_each_format() {
        let orange =
            |masks, depth| PixelFormat::new(masks, depth).map(|it| it.convert(0x00ff_8000));
        assert_eq!(orange(PAINTED, 24), None);
        assert_eq!(orange(PAINTED, 32), Some(0xffff_8000));
        assert_eq!(orange([0xff, 0xff00, 0x00ff_0000], 24), Some(0x0000_80ff));
        let deep = [1023 << 20, 1023 << 10, 1023];
        assert_eq!(orange(deep, 30), Some(1023 << 20 | 514 << 10));
        assert_eq!(orange(deep, 32), Some(3 << 30 | 1023 << 20 | 514 << 10));
    }
}
