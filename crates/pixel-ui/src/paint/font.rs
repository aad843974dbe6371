//! Measures text and turns its glyphs into masks, each once.

use ab_glyph::{Font as _, FontRef, GlyphId, PxScale, point};
use foldhash::HashMap;

use super::Area;

/// The height of a capital or a digit, in ems.
const CAPITAL: f32 = 0.729;
/// The places within a pixel at which a glyph can start. Whole pixels would space letters unevenly.
const PHASES: f32 = 3.0;

/// A weight and a size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Font {
    bold: bool,
    /// The em, in halves of a pixel, which keeps the sizes in the cache few.
    halves: u16,
}

impl Font {
    pub(super) fn new(em: f32, bold: bool) -> Self {
        Self { bold, halves: ((em * 2.0) as u16).max(1) }
    }

    pub(super) fn em(self) -> f32 {
        f32::from(self.halves) / 2.0
    }

    /// The height of a capital. It is rounded, so that the tops of letters are as sharp as their feet.
    pub(super) fn capital(self) -> i32 {
        ((self.em() * CAPITAL).round() as i32).max(1)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Glyph {
    font: Font,
    id: GlyphId,
    phase: u8,
}

/// How much of each pixel a glyph covers.
#[derive(Default)]
pub(super) struct Mask {
    /// From the pen's place on the baseline.
    pub(super) area: Area,
    pub(super) coverage: Vec<u8>,
}

pub(super) struct Fonts {
    /// Regular, then bold.
    faces: [FontRef<'static>; 2],
    masks: HashMap<Glyph, Mask>,
}

impl Fonts {
    pub(super) fn new() -> Self {
        let faces = [dejavu::sans::regular(), dejavu::sans::bold()]
            .map(|bytes| FontRef::try_from_slice(bytes).expect("the built-in font is sound"));
        Self { faces, masks: HashMap::default() }
    }

    pub(super) fn width(&self, text: &str, font: Font) -> f32 {
        self.walk(text, font, |_, _| {})
    }

    /// The glyphs of `text` when it starts at `x`, each with the pixel that its mask counts from.
    pub(super) fn set(&self, text: &str, font: Font, x: f32) -> Vec<(Glyph, i32)> {
        let mut glyphs = Vec::with_capacity(text.len());
        self.walk(text, font, |id, offset| {
            let steps = ((x + offset) * PHASES).round();
            let glyph = Glyph { font, id, phase: steps.rem_euclid(PHASES) as u8 };
            glyphs.push((glyph, steps.div_euclid(PHASES) as i32));
        });
        glyphs
    }

    /// Visits each glyph with its distance from the start, and returns the whole width.
    fn walk(&self, text: &str, font: Font, mut visit: impl FnMut(GlyphId, f32)) -> f32 {
        let face = &self.faces[usize::from(font.bold)];
        let scale = font.em() / units_per_em(face);
        let (mut pen, mut previous) = (0.0, None);
        for character in text.chars() {
            let id = face.glyph_id(character);
            // Digits are all one width, and kerning them would make a running clock tremble.
            let kerned = character.is_alphabetic().then_some(id);
            if let (Some(previous), Some(id)) = (previous, kerned) {
                pen += face.kern_unscaled(previous, id) * scale;
            }
            visit(id, pen);
            pen += face.h_advance_unscaled(id) * scale;
            previous = kerned;
        }
        pen
    }

    pub(super) fn mask(&mut self, glyph: Glyph) -> &Mask {
        let face = &self.faces[usize::from(glyph.font.bold)];
        self.masks.entry(glyph).or_insert_with(|| rasterise(face, glyph).unwrap_or_default())
    }
}

fn units_per_em(face: &FontRef<'_>) -> f32 {
    face.units_per_em().expect("the built-in font has an em")
}

/// `None` for a glyph with no ink, such as a space.
fn rasterise(face: &FontRef<'_>, Glyph { font, id, phase }: Glyph) -> Option<Mask> {
    let line = face.height_unscaled() / units_per_em(face);
    let scale = PxScale { x: font.em() * line, y: font.capital() as f32 / CAPITAL * line };
    let start = point(f32::from(phase) / PHASES, 0.0);
    let outline = face.outline_glyph(id.with_scale_and_position(scale, start))?;
    let bounds = outline.px_bounds();
    let (width, height) = (bounds.width() as i32, bounds.height() as i32);
    let mut coverage = vec![0; (width * height) as usize];
    outline.draw(|x, y, cover| {
        // Blending ignores gamma, which would otherwise leave thin strokes faint.
        coverage[(y * width as u32 + x) as usize] = (cover.powf(0.85) * 255.0).round() as u8;
    });
    Some(Mask {
        area: Area::new(bounds.min.x as i32, bounds.min.y as i32, width, height),
        coverage,
    })
}
