//! What every node is painted with.

use game_shell::scene::Role;

use super::canvas::{Canvas, Pen};
use super::palette::{Colour, Palette};

pub(super) struct Brush<'a> {
    pub(super) canvas: &'a mut Canvas,
    pub(super) palette: Palette,
    pub(super) ascii: bool,
}

impl<'a> Brush<'a> {
    pub(super) fn over_background(canvas: &'a mut Canvas, palette: Palette, ascii: bool) -> Self {
        canvas.clear(palette.of(Role::Background));
        Self { canvas, palette, ascii }
    }

    /// Whichever of the two the terminal can show.
    pub(super) fn pick<T>(&self, unicode: T, ascii: T) -> T {
        if self.ascii { ascii } else { unicode }
    }

    /// A pen for writing in `ink` on whatever paper is at this place.
    pub(super) fn pen_at(&self, x: i32, y: i32, ink: Colour) -> Pen {
        let behind = self.canvas.get(x, y).map(|cell| cell.pen).unwrap_or_default();
        Pen { ink, bold: false, ..behind }
    }

    /// Writes `glyph` in `ink` on whatever paper is there.
    pub(super) fn write(&mut self, x: i32, y: i32, glyph: char, ink: Colour) {
        self.canvas.put(x, y, glyph, self.pen_at(x, y, ink));
    }
}

/// Cut out of a patch of `role`'s colour.
pub(super) fn solid(brush: &Brush, role: Role) -> Pen {
    let pen = Pen::new(brush.palette.of(Role::Open), brush.palette.of(role)).bold();
    Pen { reverse: brush.palette.is_colourless(), ..pen }
}
