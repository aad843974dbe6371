//! Shapes as coverage without colour. Each is worked out once, and then painted through.

use foldhash::HashMap;

use crate::area::Area;
use crate::font::Glyph;

/// How much of each pixel a shape covers.
#[derive(Default)]
pub(crate) struct Mask {
    pub(crate) area: Area,
    /// Row by row.
    pub(crate) coverage: Vec<u8>,
}

impl Mask {
    /// The mask in which the pixel at `x`, `y` is covered by `cover(x, y)`, from 0 to 1.
    pub(crate) fn from_fn(area: Area, cover: impl Fn(i32, i32) -> f32) -> Self {
        let mut coverage = Vec::with_capacity((area.width() * area.height()).max(0) as usize);
        for y in area.top..area.bottom {
            coverage.extend((area.left..area.right).map(|x| (cover(x, y) * 255.0 + 0.5) as u8));
        }
        Self { area, coverage }
    }

    /// Blurred, and so larger by twice `radius` on every side. Two box blurs come close to a bell.
    pub(crate) fn blurred(self, radius: i32) -> Self {
        let directions = [(1, 0), (0, 1), (1, 0), (0, 1)];
        directions.into_iter().fold(self, |mask, direction| mask.smeared(radius, direction))
    }

    fn smeared(&self, radius: i32, (across, down): (i32, i32)) -> Self {
        let (wider, higher) = (2 * radius * across, 2 * radius * down);
        let area = self.area.middle(self.area.width() + wider, self.area.height() + higher);
        Self::from_fn(area, |x, y| {
            let near = (-radius..=radius).map(|step| self.at(x + step * across, y + step * down));
            near.map(f32::from).sum::<f32>() / 255.0 / (2 * radius + 1) as f32
        })
    }

    pub(crate) fn at(&self, x: i32, y: i32) -> u8 {
        let Area { left, top, right, bottom } = self.area;
        if (left..right).contains(&x) && (top..bottom).contains(&y) {
            self.coverage[((y - top) * self.area.width() + x - left) as usize]
        } else {
            0
        }
    }
}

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
