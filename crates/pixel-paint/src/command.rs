//! Drawing commands: small values that can be compared before any pixel is touched.

use game_shell::scene::Rgb;

use crate::area::Area;
use crate::canvas::{Canvas, OPAQUE, Rounded};
use crate::font::Glyph;
use crate::mask_cache::Masks;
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
    Rounded(Rounded),
    Glyph(Rgb, Glyph),
    /// The kept mask with this key.
    Stencil(Rgb, u64),
    /// The kept mask with this key is the top left corner of a frame.
    Frame(Rgb, u64),
    Sprite(SpriteKind),
}

impl Command {
    /// Whether nothing that was drawn earlier shows anywhere in `area`.
    pub(crate) fn hides(&self, area: Area) -> bool {
        let solid = match self.shape {
            Shape::Fill(_) => self.area,
            Shape::Rounded(Rounded { radius, border: None, .. }) => self.area.inset(radius / 3 + 1),
            _ => return false,
        };
        self.alpha == OPAQUE && solid.intersection(self.clip).intersection(area) == area
    }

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
            Shape::Rounded(rounded) => canvas.rounded(clip, area, rounded, alpha),
            Shape::Glyph(colour, glyph) => {
                canvas.stencil(clip, area, masks.glyph(glyph), colour, alpha);
            }
            Shape::Stencil(colour, key) => {
                canvas.stencil(clip, area, masks.shape(key), colour, alpha);
            }
            Shape::Frame(colour, key) => canvas.frame(clip, area, masks.shape(key), colour, alpha),
            Shape::Sprite(kind) => canvas.blit(clip, area, sprites.get(kind, area.width()), alpha),
        }
    }
}
