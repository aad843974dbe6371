//! The drawing commands of one frame, and the plain shapes that nodes are made of.

use std::hash::{BuildHasher, Hash};

use foldhash::quality::FixedState;
use game_shell::scene::{Rect, Rgb, Role, Theme};

use crate::area::Area;
use crate::canvas::{OPAQUE, Rounded, depth};
use crate::colour::{BLACK, WHITE};
use crate::command::{Command, Shape};
use crate::mask::Mask;
use crate::mask_cache::Masks;

/// Collects the commands of one frame, back to front.
pub(crate) struct DrawList<'a> {
    pub(crate) commands: &'a mut Vec<Command>,
    pub(crate) masks: &'a mut Masks,
    pub(crate) theme: Theme,
    /// The width of a column, in pixels.
    pub(crate) column: f32,
    /// Nothing is drawn outside this.
    pub(crate) clip: Area,
}

impl DrawList<'_> {
    pub(crate) fn colour(&self, role: Role) -> Rgb {
        self.theme.colour(role)
    }

    /// A length in columns as whole pixels, and never none.
    pub(crate) fn px(&self, columns: f32) -> i32 {
        ((columns * self.column).round() as i32).max(1)
    }

    pub(crate) fn area(&self, rect: Rect) -> Area {
        let x = |columns: f32| (columns * self.column).round() as i32;
        let y = |rows: f32| x(2.0 * rows);
        Area { left: x(rect.x), top: y(rect.y), right: x(rect.right()), bottom: y(rect.bottom()) }
    }

    /// Runs `draw`, keeping what it draws inside `area`.
    pub(crate) fn clipped(&mut self, area: Area, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area);
        draw(self);
        self.clip = outer;
    }

    pub(crate) fn push(&mut self, area: Area, shape: Shape, opacity: f32) {
        let clip = area.intersection(self.clip);
        let alpha = (opacity * f32::from(OPAQUE)).round() as u8;
        if !clip.is_empty() && alpha > 0 {
            self.commands.push(Command { clip, area, shape, alpha });
        }
    }

    pub(crate) fn fill(&mut self, area: Area, colour: Rgb) {
        self.push(area, Shape::Fill(colour), 1.0);
    }

    /// A box with its corners rounded, unless the theme has square ones.
    pub(crate) fn rounded_box(&mut self, area: Area, radius: i32, colour: Rgb, opacity: f32) {
        let shape = Rounded { colours: [colour; 2], radius: self.corner(radius), border: None };
        self.push(area, Shape::Rounded(shape), opacity);
    }

    /// A [`rounded_box`](Self::rounded_box) that goes from one colour at the top to another.
    pub(crate) fn shaded_box(&mut self, area: Area, radius: i32, colours: [Rgb; 2]) {
        let shape = Rounded { colours, radius: self.corner(radius), border: None };
        self.push(area, Shape::Rounded(shape), 1.0);
    }

    /// The outline of a [`rounded_box`](Self::rounded_box).
    pub(crate) fn outline(&mut self, area: Area, radius: i32, border: i32, colour: Rgb) {
        let radius = self.corner(radius);
        let shape = Rounded { colours: [colour; 2], radius, border: Some(border) };
        self.push(area, Shape::Rounded(shape), 1.0);
    }

    /// The circle that fills `area`, or only its border.
    pub(crate) fn circle(&mut self, area: Area, border: Option<i32>, colour: Rgb) {
        let shape = Rounded { colours: [colour; 2], radius: area.width(), border };
        self.push(area, Shape::Rounded(shape), 1.0);
    }

    /// Whether the theme has soft light. The others have only hard edges.
    pub(crate) fn has_glows(&self) -> bool {
        !self.theme.is_bevelled() && !self.theme.is_patterned()
    }

    /// Light around a [`rounded_box`](Self::rounded_box), which fades away within `reach`.
    pub(crate) fn glow(&mut self, area: Area, radius: i32, reach: i32, colour: Rgb, opacity: f32) {
        if !self.has_glows() || area.is_empty() || reach <= 0 {
            return;
        }
        let side = reach + radius.min(area.width() / 2).min(area.height() / 2);
        let key = FixedState::default().hash_one(("glow", side, reach));
        self.masks.keep(key, || {
            Mask::from_fn(Area::new(0, 0, side, side), |x, y| {
                (depth(x, y, side) / reach as f32).clamp(0.0, 1.0).powf(2.4)
            })
        });
        self.push(area.inset(-reach), Shape::Frame(colour, key), opacity);
    }

    /// Paints through a mask that counts from `origin`. It is kept for as long as each frame asks for
    /// it, so `source` must hold all that it is made from.
    pub(crate) fn stencil(
        &mut self,
        source: impl Hash,
        origin: (i32, i32),
        colour: Rgb,
        opacity: f32,
        make: impl FnOnce() -> Mask,
    ) {
        let key = FixedState::default().hash_one(source);
        let area = self.masks.keep(key, make).area.moved(origin.0, origin.1);
        self.push(area, Shape::Stencil(colour, key), opacity);
    }

    /// Edges that make `area` stand out of the screen, or sink into it.
    pub(crate) fn bevel(&mut self, area: Area, depth: i32, raised: bool) {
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
