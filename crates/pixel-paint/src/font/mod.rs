//! Measures text, and turns its glyphs into masks.

mod face;
mod features;
mod files;
mod icons;

use ab_glyph::{Font as _, GlyphId, PxScale, point};
pub(crate) use face::Face;
use face::Letter;
pub use files::FontFiles;
use game_shell::scene::Icon;
pub use icons::icon_characters;

use crate::area::Area;
use crate::mask::Mask;

/// The height of a capital or a digit, in ems.
const CAPITAL: f32 = 0.727;
/// The places within a pixel at which a glyph can start. Whole pixels would space letters unevenly.
const PHASES: f32 = 3.0;

/// A weight, a size and a spacing.
#[derive(Clone, Copy)]
pub(crate) struct Font {
    face: Face,
    /// The em, in halves of a pixel, which keeps the sizes in the cache few.
    halves: u16,
    /// The room added between letters, in ems.
    tracking: f32,
    is_tabular: bool,
}

impl Font {
    pub(crate) fn new(face: Face, em: f32) -> Self {
        Self { face, halves: ((em * 2.0) as u16).max(1), tracking: 0.0, is_tabular: false }
    }

    /// With `tracking` ems added between letters.
    pub(crate) fn tracked(self, tracking: f32) -> Self {
        Self { tracking, ..self }
    }

    /// With digits of one width.
    pub(crate) fn tabular(self) -> Self {
        Self { is_tabular: true, ..self }
    }

    pub(crate) fn em(self) -> f32 {
        f32::from(self.halves) / 2.0
    }

    /// The height of a capital. It is rounded, so that the tops of letters are as sharp as their feet.
    pub(crate) fn capital(self) -> i32 {
        ((self.em() * CAPITAL).round() as i32).max(1)
    }

    /// The width of `text`, in pixels.
    pub(crate) fn width(self, text: &str) -> f32 {
        self.walk(text, |_, _| {})
    }

    /// The glyphs of `text` when it starts at `x`, each with the pixel that its mask counts from.
    pub(crate) fn place(self, text: &str, x: f32) -> Vec<(Glyph, i32)> {
        let mut glyphs = Vec::with_capacity(text.len());
        self.walk(text, |Letter { face, id, .. }, offset| {
            let steps = ((x + offset) * PHASES).round();
            let phase = steps.rem_euclid(PHASES) as u8;
            let glyph = Glyph { face, halves: self.halves, id, phase, blur: 0 };
            glyphs.push((glyph, steps.div_euclid(PHASES) as i32));
        });
        glyphs
    }

    /// Visits each letter with its distance from the start, and returns the whole width.
    fn walk(self, text: &str, mut visit: impl FnMut(Letter, f32)) -> f32 {
        let mut pen = 0.0;
        let mut previous = None;
        for character in text.chars() {
            if let Some(previous) = previous {
                pen += self.tracking + face::kerning(previous, character);
            }
            let letter = self.face.letter(character, self.is_tabular);
            visit(letter, pen * self.em());
            pen += letter.advance;
            previous = Some(character);
        }
        pen * self.em()
    }
}

/// One letter or icon at one size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    face: Face,
    halves: u16,
    id: GlyphId,
    phase: u8,
    /// How far it is blurred, in pixels.
    blur: u8,
}

impl Glyph {
    /// An icon that fills a square of `side` pixels. Its mask counts from the bottom left corner.
    pub(crate) fn icon(icon: Icon, side: i32) -> Self {
        let id = Face::Icons.outlines().glyph_id(icons::character(icon));
        Self { face: Face::Icons, halves: (2 * side).max(1) as u16, id, phase: 0, blur: 0 }
    }

    pub(crate) fn blurred(self, blur: u8) -> Self {
        Self { blur, ..self }
    }

    /// Its ink, from the pen's place on the baseline. A space has none.
    pub(crate) fn mask(self) -> Mask {
        let outlines = self.face.outlines();
        let line = outlines.height_unscaled() / self.face.units_per_em();
        let em = f32::from(self.halves) / 2.0;
        let upright_em = match self.face {
            Face::Icons => em,
            face => Font::new(face, em).capital() as f32 / CAPITAL,
        };
        let scale = PxScale { x: em * line, y: upright_em * line };
        let start = point(f32::from(self.phase) / PHASES, 0.0);
        let Some(outline) = outlines.outline_glyph(self.id.with_scale_and_position(scale, start))
        else {
            return Mask::default();
        };
        let bounds = outline.px_bounds();
        let (width, height) = (bounds.width() as i32, bounds.height() as i32);
        let mut coverage = vec![0; (width * height) as usize];
        outline.draw(|x, y, cover| {
            // Blending ignores gamma, which would otherwise leave thin strokes faint.
            coverage[(y * width as u32 + x) as usize] = (cover.powf(0.85) * 255.0).round() as u8;
        });
        let area = Area::new(bounds.min.x as i32, bounds.min.y as i32, width, height);
        let mask = Mask { area, coverage };
        if self.blur == 0 { mask } else { mask.blurred(self.blur.into()) }
    }
}
