//! A scene broken down into stamps: small values that can be compared before any pixel is touched.

use game_shell::scene::{Rect, Rgb, Role, Theme};

use super::Area;
use super::canvas::{Canvas, OPAQUE};
use super::font::{Fonts, Glyph};
use super::sprites::{Art, Sprites};

pub(super) const WHITE: Rgb = Rgb(255, 255, 255);
pub(super) const BLACK: Rgb = Rgb(0, 0, 0);

/// One thing put on the canvas. Equal stamps on equal pixels give equal pixels.
#[derive(Clone, Copy, Hash)]
pub(super) struct Stamp {
    /// The part of `area` that shows.
    pub(super) clip: Area,
    area: Area,
    shape: Shape,
    alpha: u8,
}

#[derive(Clone, Copy, Hash)]
pub(super) enum Shape {
    Fill(Rgb),
    /// Clear at the top, in full at the bottom.
    Fade(Rgb),
    Rounded {
        colour: Rgb,
        radius: i32,
        border: Option<i32>,
    },
    Line {
        colour: Rgb,
        ends: [(i32, i32); 2],
        width: i32,
    },
    Glyph(Rgb, Glyph),
    Sprite(Art),
}

impl Stamp {
    /// Paints the part that lies in `damage`.
    pub(super) fn press(
        &self,
        canvas: &mut Canvas,
        damage: Area,
        fonts: &mut Fonts,
        sprites: &mut Sprites,
    ) {
        let Self { area, alpha, .. } = *self;
        let clip = self.clip.within(damage);
        if clip.is_empty() {
            return;
        }
        match self.shape {
            Shape::Fill(colour) => canvas.fill(clip, colour, alpha),
            Shape::Fade(colour) => canvas.fade(clip, area, colour, alpha),
            Shape::Rounded { colour, radius, border } => {
                canvas.rounded(clip, area, (radius, border), colour, alpha);
            }
            Shape::Line { colour, ends, width } => canvas.line(clip, ends, width, colour),
            Shape::Glyph(colour, glyph) => canvas.stencil(clip, area, fonts.mask(glyph), colour),
            Shape::Sprite(art) => canvas.blit(clip, area, sprites.get(art, area.width()), alpha),
        }
    }
}

/// Collects the stamps of one frame, back to front.
pub(super) struct Sketch<'a> {
    pub(super) stamps: &'a mut Vec<Stamp>,
    pub(super) fonts: &'a mut Fonts,
    pub(super) theme: Theme,
    /// The width of a column, in pixels.
    pub(super) column: f32,
    /// Nothing is drawn outside this.
    pub(super) clip: Area,
}

impl Sketch<'_> {
    pub(super) fn colour(&self, role: Role) -> Rgb {
        self.theme.colour(role)
    }

    /// A length in columns as whole pixels, and never none.
    pub(super) fn px(&self, columns: f32) -> i32 {
        ((columns * self.column).round() as i32).max(1)
    }

    pub(super) fn area(&self, rect: Rect) -> Area {
        let x = |columns: f32| (columns * self.column).round() as i32;
        let y = |rows: f32| x(2.0 * rows);
        Area { left: x(rect.x), top: y(rect.y), right: x(rect.right()), bottom: y(rect.bottom()) }
    }

    /// Runs `draw`, keeping what it draws inside `area`.
    pub(super) fn clipped(&mut self, area: Area, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.within(area);
        draw(self);
        self.clip = outer;
    }

    pub(super) fn stamp(&mut self, area: Area, shape: Shape, opacity: f32) {
        let (clip, alpha) = (area.within(self.clip), (opacity * f32::from(OPAQUE)).round() as u8);
        if !clip.is_empty() && alpha > 0 {
            self.stamps.push(Stamp { clip, area, shape, alpha });
        }
    }

    pub(super) fn fill(&mut self, area: Area, colour: Rgb) {
        self.stamp(area, Shape::Fill(colour), 1.0);
    }

    /// A box with its corners rounded, unless the theme has square ones.
    pub(super) fn plate(&mut self, area: Area, radius: i32, colour: Rgb, opacity: f32) {
        let radius = self.corner(radius);
        self.stamp(area, Shape::Rounded { colour, radius, border: None }, opacity);
    }

    /// The outline of a [`plate`](Self::plate).
    pub(super) fn outline(&mut self, area: Area, radius: i32, border: i32, colour: Rgb) {
        let radius = self.corner(radius);
        self.stamp(area, Shape::Rounded { colour, radius, border: Some(border) }, 1.0);
    }

    /// The circle that fills `area`, or only its border.
    pub(super) fn circle(&mut self, area: Area, border: Option<i32>, colour: Rgb) {
        self.stamp(area, Shape::Rounded { colour, radius: area.width(), border }, 1.0);
    }

    /// Edges that make `area` stand out of the screen, or sink into it.
    pub(super) fn bevel(&mut self, area: Area, depth: i32, raised: bool) {
        let shadow = self.colour(Role::Panel).mix(BLACK, 0.4);
        let (upper, lower) = if raised { (WHITE, shadow) } else { (shadow, WHITE) };
        for edge in (0..depth).map(|step| area.inset(step)) {
            self.fill(Area { bottom: edge.top + 1, ..edge }, upper);
            self.fill(Area { right: edge.left + 1, ..edge }, upper);
            self.fill(Area { top: edge.bottom - 1, ..edge }, lower);
            self.fill(Area { left: edge.right - 1, ..edge }, lower);
        }
    }

    fn corner(&self, radius: i32) -> i32 {
        if self.theme.is_bevelled() { 0 } else { radius }
    }
}
