//! Masks that are kept from one frame to the next.

use foldhash::HashMap;

use crate::font::Glyph;
use crate::mask::Mask;

/// The masks that have been made.
#[derive(Default)]
pub(crate) struct Masks {
    glyphs: HashMap<Glyph, Mask>,
    /// By a hash of what they were made from. There is no end to them, so they last only while in use.
    shapes: HashMap<u64, Kept>,
}

struct Kept {
    mask: Mask,
    is_in_use: bool,
}

impl Masks {
    pub(crate) fn glyph(&mut self, glyph: Glyph) -> &Mask {
        self.glyphs.entry(glyph).or_insert_with(|| glyph.mask())
    }

    /// Keeps the shape with this `key` for the frame, making it if the last frame did not have it.
    pub(crate) fn keep(&mut self, key: u64, make: impl FnOnce() -> Mask) -> &Mask {
        let kept = self.shapes.entry(key).or_insert_with(|| Kept { mask: make(), is_in_use: true });
        kept.is_in_use = true;
        &kept.mask
    }

    /// A shape that was kept for this frame.
    pub(crate) fn shape(&self, key: u64) -> &Mask {
        &self.shapes[&key].mask
    }

    /// Forgets the shapes that the frame did not use.
    pub(crate) fn end_frame(&mut self) {
        self.shapes.retain(|_, kept| std::mem::take(&mut kept.is_in_use));
    }
}
