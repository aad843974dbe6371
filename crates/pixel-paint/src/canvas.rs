//! The pixels, and the few ways to put colour on them.

use std::ops::Range;

use game_shell::scene::Rgb;

use crate::area::Area;
use crate::colour::pack;
use crate::mask::Mask;
use crate::sprites::Sprite;

pub(crate) const OPAQUE: u8 = u8::MAX;

/// A rectangle with round corners.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Rounded {
    /// At its top and at its bottom.
    pub(crate) colours: [Rgb; 2],
    pub(crate) radius: i32,
    /// Only this much along the inside of its edge is drawn.
    pub(crate) border: Option<i32>,
}

/// A picture of `0x00RRGGBB` pixels, row by row.
pub(crate) struct Canvas {
    bounds: Area,
    pixels: Vec<u32>,
}

impl Canvas {
    pub(crate) fn new(width: u32, height: u32) -> Self {
        let bounds = Area::new(0, 0, width as i32, height as i32);
        Self { bounds, pixels: vec![0; width as usize * height as usize] }
    }

    pub(crate) fn bounds(&self) -> Area {
        self.bounds
    }

    pub(crate) fn pixels(&self) -> &[u32] {
        &self.pixels
    }

    fn span_mut(&mut self, y: i32, xs: Range<i32>) -> &mut [u32] {
        if xs.is_empty() {
            return &mut [];
        }
        let row = y as usize * self.bounds.right as usize;
        &mut self.pixels[row + xs.start as usize..row + xs.end as usize]
    }

    pub(crate) fn fill(&mut self, clip: Area, colour: Rgb, alpha: u8) {
        let colour = pack(colour);
        for y in clip.top..clip.bottom {
            let span = self.span_mut(y, clip.left..clip.right);
            if alpha == OPAQUE {
                span.fill(colour);
            } else {
                for pixel in span {
                    *pixel = blend(*pixel, colour, alpha);
                }
            }
        }
    }

    /// Fills `area` with a colour that grows from nothing at the top to `alpha` at the bottom.
    pub(crate) fn fade(&mut self, clip: Area, area: Area, colour: Rgb, alpha: u8) {
        for y in clip.top..clip.bottom {
            let alpha = i32::from(alpha) * (y - area.top) / area.height();
            self.fill(Area { top: y, bottom: y + 1, ..clip }, colour, alpha as u8);
        }
    }

    pub(crate) fn rounded(&mut self, clip: Area, area: Area, shape: Rounded, alpha: u8) {
        let Rounded { colours: [upper, lower], radius, border } = shape;
        let radius = radius.min(area.width() / 2).min(area.height() / 2);
        for y in clip.top..clip.bottom {
            let colour = upper.mix(lower, (y - area.top) as f32 / area.height() as f32);
            let from_end = (y - area.top).min(area.bottom - 1 - y);
            let row = Area { top: y, bottom: y + 1, ..clip };
            let curve = if from_end < radius { radius } else { 0 };
            let rim = curve.max(border.unwrap_or(0)).min(area.width() / 2);
            if border.is_none_or(|border| from_end < border) {
                let middle = Area { left: area.left + rim, right: area.right - rim, ..area };
                self.fill(row.intersection(middle), colour, alpha);
            }
            let sides =
                [Area { right: area.left + rim, ..area }, Area { left: area.right - rim, ..area }];
            for side in sides {
                self.shade(row.intersection(side), colour, alpha, |x, _| {
                    let depth = depth((x - area.left).min(area.right - 1 - x), from_end, radius);
                    let hole = border.map_or(0.0, |border| coverage(depth - border as f32));
                    coverage(depth) - hole
                });
            }
        }
    }

    fn shade(&mut self, clip: Area, colour: Rgb, alpha: u8, cover: impl Fn(i32, i32) -> f32) {
        let colour = pack(colour);
        for y in clip.top..clip.bottom {
            for (x, pixel) in (clip.left..).zip(self.span_mut(y, clip.left..clip.right)) {
                *pixel = blend(*pixel, colour, (cover(x, y) * f32::from(alpha) + 0.5) as u8);
            }
        }
    }

    /// Paints `colour` through a mask that covers `area`.
    pub(crate) fn stencil(&mut self, clip: Area, area: Area, mask: &Mask, colour: Rgb, alpha: u8) {
        let colour = pack(colour);
        for y in clip.top..clip.bottom {
            let start = (y - area.top) * area.width() + clip.left - area.left;
            let span = self.span_mut(y, clip.left..clip.right);
            for (pixel, &cover) in span.iter_mut().zip(&mask.coverage[start as usize..]) {
                *pixel = blend(*pixel, colour, scaled(cover, alpha));
            }
        }
    }

    /// Paints `colour` through a square mask that is mirrored into each corner of `area`. Its inner
    /// edges are stretched along the sides, and the middle is left alone.
    pub(crate) fn frame(&mut self, clip: Area, area: Area, corner: &Mask, colour: Rgb, alpha: u8) {
        let colour = pack(colour);
        let side = corner.area.width();
        for y in clip.top..clip.bottom {
            let down = (y - area.top).min(area.bottom - 1 - y);
            let covers = &corner.coverage[(down.min(side - 1) * side) as usize..];
            let hole = if down < side { 0 } else { (area.width() - 2 * side).max(0) };
            let left = clip.left..clip.right.min(area.left + side);
            let right = clip.left.max(area.left + side + hole)..clip.right;
            for xs in [left, right] {
                for (x, pixel) in xs.clone().zip(self.span_mut(y, xs)) {
                    let across = (x - area.left).min(area.right - 1 - x).min(side - 1);
                    *pixel = blend(*pixel, colour, scaled(covers[across as usize], alpha));
                }
            }
        }
    }

    /// Lays a sprite that covers `area` over what is there.
    pub(crate) fn blit(&mut self, clip: Area, area: Area, sprite: &Sprite, alpha: u8) {
        let over = |target: &mut [u32], source: &[u32]| {
            for (pixel, &source) in target.iter_mut().zip(source) {
                *pixel = blend(*pixel, source, scaled((source >> 24) as u8, alpha));
            }
        };
        let (first, last) = ((clip.left - area.left) as usize, (clip.right - area.left) as usize);
        for y in clip.top..clip.bottom {
            let (source, solid) = sprite.row((y - area.top) as usize);
            let source = &source[first..last];
            let target = self.span_mut(y, clip.left..clip.right);
            if alpha != OPAQUE {
                over(target, source);
                continue;
            }
            let [start, end] = [solid.start, solid.end].map(|x| x.clamp(first, last) - first);
            over(&mut target[..start], source);
            for (pixel, source) in target[start..end].iter_mut().zip(&source[start..end]) {
                *pixel = source & 0x00ff_ffff;
            }
            over(&mut target[end..], &source[end..]);
        }
    }
}

/// How far a pixel's centre lies inside a corner of this radius, given its distance from both edges.
pub(crate) fn depth(across: i32, down: i32, radius: i32) -> f32 {
    if across >= radius || down >= radius {
        return across.min(down) as f32 + 0.5;
    }
    let (x, y) = ((radius - across) as f32 - 0.5, (radius - down) as f32 - 0.5);
    radius as f32 - (x * x + y * y).sqrt()
}

fn coverage(depth: f32) -> f32 {
    (depth + 0.5).clamp(0.0, 1.0)
}

/// An alpha out of 256, so that blending shifts instead of dividing.
#[inline]
fn weight(alpha: u8) -> u32 {
    u32::from(alpha) + u32::from(alpha >> 7)
}

#[inline]
fn scaled(cover: u8, alpha: u8) -> u8 {
    ((u32::from(cover) * weight(alpha)) >> 8) as u8
}

/// Red and blue lie far enough apart to share one multiplication.
#[inline]
fn blend(under: u32, over: u32, alpha: u8) -> u32 {
    let weight = weight(alpha);
    let mix = |lanes: u32| {
        let half = lanes & 0x0080_8080;
        (((over & lanes) * weight + (under & lanes) * (256 - weight) + half) >> 8) & lanes
    };
    mix(0x00ff_00ff) | mix(0x0000_ff00)
}
