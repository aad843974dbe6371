//! Shapes as coverage without colour. Each is worked out once, and then painted through.

use crate::area::Area;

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
