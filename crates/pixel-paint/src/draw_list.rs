//! The drawing commands of one frame, and the plain shapes that nodes are made of.

use game_shell::scene::{Rect, Rgb, Role, Theme};

use crate::area::Area;
use crate::canvas::OPAQUE;
use crate::colour::{BLACK, WHITE};
use crate::command::{Command, Shape};
use crate::font::Masks;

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
        let radius = self.corner(radius);
        self.push(area, Shape::Rounded { colour, radius, border: None }, opacity);
    }

    /// The outline of a [`rounded_box`](Self::rounded_box).
    pub(crate) fn outline(&mut self, area: Area, radius: i32, border: i32, colour: Rgb) {
        let radius = self.corner(radius);
        self.push(area, Shape::Rounded { colour, radius, border: Some(border) }, 1.0);
    }

    /// The circle that fills `area`, or only its border.
    pub(crate) fn circle(&mut self, area: Area, border: Option<i32>, colour: Rgb) {
        self.push(area, Shape::Rounded { colour, radius: area.width(), border }, 1.0);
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
