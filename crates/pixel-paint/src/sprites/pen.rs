//! Anti-aliased shapes on a square whose side counts as 1.

use game_shell::scene::Rgb;
use tiny_skia::{
    Color, FillRule, GradientStop, LinearGradient, Paint, Path, PathBuilder, Pixmap, Point,
    SpreadMode, Transform,
};

use crate::path::{Position, round_stroke};

/// A shape is `None` when it is too small to have an inside, and then draws nothing.
pub(super) type Outline = Option<Path>;

pub(super) struct Pen {
    pixmap: Pixmap,
}

impl Pen {
    pub(super) fn new(side: i32) -> Self {
        Self { pixmap: Pixmap::new(side as u32, side as u32).expect("a sprite is never empty") }
    }

    /// A length in pixels as a share of the side.
    pub(super) fn px(&self, pixels: i32) -> f32 {
        pixels as f32 / self.pixmap.width() as f32
    }

    /// The nearest length that is a whole number of pixels, and never none: straight edges stay sharp.
    pub(super) fn snap(&self, length: f32) -> f32 {
        self.px(((length / self.px(1)).round() as i32).max(1))
    }

    pub(super) fn fill(&mut self, outline: Outline, colour: Rgb) {
        self.fill_translucent(outline, colour, 1.0);
    }

    pub(super) fn fill_translucent(&mut self, outline: Outline, colour: Rgb, opacity: f32) {
        if let Some(path) = outline {
            let paint = paint(colour, opacity);
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, self.scale(), None);
        }
    }

    /// Fills with a colour that goes from `upper` at the shape's top to `lower` at its bottom.
    pub(super) fn fill_shaded(&mut self, outline: Outline, upper: Rgb, lower: Rgb) {
        let Some(path) = outline else { return };
        let stop = |at, Rgb(red, green, blue)| {
            GradientStop::new(at, Color::from_rgba8(red, green, blue, u8::MAX))
        };
        let gradient = LinearGradient::new(
            Point::from_xy(0.0, path.bounds().top()),
            Point::from_xy(0.0, path.bounds().bottom()),
            vec![stop(0.0, upper), stop(1.0, lower)],
            SpreadMode::Pad,
            Transform::identity(),
        );
        if let Some(shader) = gradient {
            let paint = Paint { shader, ..Paint::default() };
            self.pixmap.fill_path(&path, &paint, FillRule::Winding, self.scale(), None);
        }
    }

    pub(super) fn stroke(&mut self, outline: Outline, colour: Rgb, width: f32) {
        let stroke = round_stroke(width);
        if let Some(path) = outline {
            self.pixmap.stroke_path(&path, &paint(colour, 1.0), &stroke, self.scale(), None);
        }
    }

    /// The picture as `0xAARRGGBB`, not premultiplied.
    pub(super) fn finish(self) -> Vec<u32> {
        let pixels = self.pixmap.pixels().iter().map(tiny_skia::PremultipliedColorU8::demultiply);
        pixels.map(|p| u32::from_be_bytes([p.alpha(), p.red(), p.green(), p.blue()])).collect()
    }

    fn scale(&self) -> Transform {
        let side = self.pixmap.width() as f32;
        Transform::from_scale(side, side)
    }
}

fn paint(Rgb(red, green, blue): Rgb, opacity: f32) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, (opacity * 255.0) as u8);
    paint
}

pub(super) fn circle((x, y): Position, radius: f32) -> Outline {
    PathBuilder::from_circle(x, y, radius)
}

/// A curve between two positions that bends towards a third.
pub(super) fn arc(from: Position, towards: Position, to: Position) -> Outline {
    let mut path = PathBuilder::new();
    path.move_to(from.0, from.1);
    path.quad_to(towards.0, towards.1, to.0, to.1);
    path.finish()
}

pub(super) fn rounded((left, top): Position, (right, bottom): Position, radius: f32) -> Outline {
    let mut path = PathBuilder::new();
    path.move_to(left + radius, top);
    path.line_to(right - radius, top);
    path.quad_to(right, top, right, top + radius);
    path.line_to(right, bottom - radius);
    path.quad_to(right, bottom, right - radius, bottom);
    path.line_to(left + radius, bottom);
    path.quad_to(left, bottom, left, bottom - radius);
    path.line_to(left, top + radius);
    path.quad_to(left, top, left + radius, top);
    path.close();
    path.finish()
}

/// A centred square, `margin` from each edge.
pub(super) fn square(margin: f32, radius: f32) -> Outline {
    rounded((margin, margin), (1.0 - margin, 1.0 - margin), radius)
}
