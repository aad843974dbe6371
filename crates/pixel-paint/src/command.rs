//! Drawing commands: small values that can be compared before any pixel is touched.

use game_shell::scene::Rgb;

use crate::area::Area;
use crate::canvas::Canvas;
use crate::font::{Glyph, Masks};
use crate::sprites::{SpriteKind, Sprites};

/// One thing put on the canvas. Equal commands on equal pixels give equal pixels.
#[derive(Clone, Copy, Hash)]
pub(crate) struct Command {
    /// The part of `area` that shows.
    pub(crate) clip: Area,
    pub(crate) area: Area,
    pub(crate) shape: Shape,
    pub(crate) alpha: u8,
}

#[derive(Clone, Copy, Hash)]
pub(crate) enum Shape {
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
    Sprite(SpriteKind),
}

impl Command {
    /// Paints the part that lies in `damage`.
    pub(crate) fn draw(
        &self,
        canvas: &mut Canvas,
        damage: Area,
        masks: &mut Masks,
        sprites: &mut Sprites,
    ) {
        let Self { area, alpha, .. } = *self;
        let clip = self.clip.intersection(damage);
        if clip.is_empty() {
            return;
        }
        match self.shape {
            Shape::Fill(colour) => canvas.fill(clip, colour, alpha),
            Shape::Fade(colour) => canvas.fade(clip, area, colour, alpha),
            Shape::Rounded { colour, radius, border } => {
                canvas.rounded(clip, area, radius, border, colour, alpha);
            }
            Shape::Line { colour, ends, width } => canvas.line(clip, ends, width, colour),
            Shape::Glyph(colour, glyph) => canvas.stencil(clip, area, masks.get(glyph), colour),
            Shape::Sprite(kind) => canvas.blit(clip, area, sprites.get(kind, area.width()), alpha),
        }
    }
}
