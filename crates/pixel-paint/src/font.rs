//! Measures text and turns its glyphs into masks, each once.

use std::array;
use std::sync::LazyLock;

use ab_glyph::{Font as _, FontRef, GlyphId, PxScale, point};
use foldhash::HashMap;

use crate::area::Area;

/// The height of a capital or a digit, in ems.
const CAPITAL: f32 = 0.729;
/// The places within a pixel at which a glyph can start. Whole pixels would space letters unevenly.
const PHASES: f32 = 3.0;

const ASCII: usize = 128;

static REGULAR: LazyLock<Face> = LazyLock::new(|| Face::new(dejavu::sans::regular()));
static BOLD: LazyLock<Face> = LazyLock::new(|| Face::new(dejavu::sans::bold()));

/// A weight and a size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Font {
    bold: bool,
    /// The em, in halves of a pixel, which keeps the sizes in the cache few.
    halves: u16,
}

impl Font {
    pub(crate) fn new(em: f32, bold: bool) -> Self {
        Self { bold, halves: ((em * 2.0) as u16).max(1) }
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
        self.walk(text, |id, offset| {
            let steps = ((x + offset) * PHASES).round();
            let glyph = Glyph { font: self, id, phase: steps.rem_euclid(PHASES) as u8 };
            glyphs.push((glyph, steps.div_euclid(PHASES) as i32));
        });
        glyphs
    }

    /// Visits each glyph with its distance from the start, and returns the whole width.
    fn walk(self, text: &str, mut visit: impl FnMut(GlyphId, f32)) -> f32 {
        let face = self.face();
        let scale = self.em() / face.units_per_em;
        let mut pen = 0.0;
        let mut previous = ' ';
        for character in text.chars() {
            let (id, advance) = face.glyph(character);
            pen += face.kerning(previous, character) * scale;
            visit(id, pen);
            pen += advance * scale;
            previous = character;
        }
        pen
    }

    fn face(self) -> &'static Face {
        if self.bold { &BOLD } else { &REGULAR }
    }
}

/// A typeface, measured in its own units. Layout measures every text many times a frame, and the
/// font's own tables are slow to search, so those of ASCII are copied out.
struct Face {
    outlines: FontRef<'static>,
    units_per_em: f32,
    ascii_glyphs: [(GlyphId, f32); ASCII],
    ascii_kerning: Vec<[f32; ASCII]>,
}

impl Face {
    fn new(bytes: &'static [u8]) -> Self {
        let outlines = FontRef::try_from_slice(bytes).expect("the built-in font is sound");
        let characters: [char; ASCII] = array::from_fn(|code| char::from(code as u8));
        let kerning_after = |left| characters.map(|right| find_kerning(&outlines, left, right));
        Self {
            units_per_em: outlines.units_per_em().expect("the built-in font has an em"),
            ascii_glyphs: characters.map(|character| find_glyph(&outlines, character)),
            ascii_kerning: characters.into_iter().map(kerning_after).collect(),
            outlines,
        }
    }

    /// The glyph of `character`, and how far it moves the pen.
    fn glyph(&self, character: char) -> (GlyphId, f32) {
        match self.ascii_glyphs.get(character as usize) {
            Some(&glyph) => glyph,
            None => find_glyph(&self.outlines, character),
        }
    }

    fn kerning(&self, left: char, right: char) -> f32 {
        if left.is_ascii() && right.is_ascii() {
            self.ascii_kerning[left as usize][right as usize]
        } else {
            find_kerning(&self.outlines, left, right)
        }
    }
}

fn find_glyph(outlines: &FontRef<'_>, character: char) -> (GlyphId, f32) {
    let id = outlines.glyph_id(character);
    (id, outlines.h_advance_unscaled(id))
}

/// Digits are all one width, and kerning them would make a running clock tremble.
fn find_kerning(outlines: &FontRef<'_>, left: char, right: char) -> f32 {
    if left.is_alphabetic() && right.is_alphabetic() {
        outlines.kern_unscaled(outlines.glyph_id(left), outlines.glyph_id(right))
    } else {
        0.0
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(crate) struct Glyph {
    font: Font,
    id: GlyphId,
    phase: u8,
}

/// How much of each pixel a glyph covers.
#[derive(Default)]
pub(crate) struct Mask {
    /// From the pen's place on the baseline.
    pub(crate) area: Area,
    pub(crate) coverage: Vec<u8>,
}

/// The masks of the glyphs that have been drawn.
#[derive(Default)]
pub(crate) struct Masks(HashMap<Glyph, Mask>);

impl Masks {
    pub(crate) fn get(&mut self, glyph: Glyph) -> &Mask {
        self.0.entry(glyph).or_insert_with(|| rasterise(glyph).unwrap_or_default())
    }
}

/// `None` for a glyph with no ink, such as a space.
fn rasterise(Glyph { font, id, phase }: Glyph) -> Option<Mask> {
    let face = font.face();
    let line = face.outlines.height_unscaled() / face.units_per_em;
    let scale = PxScale { x: font.em() * line, y: font.capital() as f32 / CAPITAL * line };
    let start = point(f32::from(phase) / PHASES, 0.0);
    let outline = face.outlines.outline_glyph(id.with_scale_and_position(scale, start))?;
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
