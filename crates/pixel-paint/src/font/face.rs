//! The built-in typefaces, and what is looked up in them. Every length here is in ems.

use std::array;
use std::sync::{LazyLock, OnceLock};

use ab_glyph::{Font as _, FontRef, GlyphId, VariableFont as _};

use super::features::Features;
use super::files::FontFiles;

const ASCII: usize = 128;

static FEATURES: LazyLock<Features> = LazyLock::new(|| Features::new(FontFiles::in_use().text));

/// One weight of one typeface.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Face {
    Regular,
    Semibold,
    Bold,
    Heavy,
    Icons,
    /// For the characters that Inter lacks.
    Fallback,
}

/// A glyph, and how far it moves the pen.
#[derive(Clone, Copy)]
pub(super) struct Letter {
    pub(super) face: Face,
    pub(super) id: GlyphId,
    pub(super) advance: f32,
}

impl Face {
    const COUNT: usize = Self::Fallback as usize + 1;

    /// A face is read only once it is needed, as its pages then count towards the program's memory.
    pub(super) fn outlines(self) -> &'static FontRef<'static> {
        static OUTLINES: [OnceLock<FontRef<'static>>; Face::COUNT] =
            [const { OnceLock::new() }; Face::COUNT];
        OUTLINES[self as usize].get_or_init(|| match self {
            Self::Regular => inter(400.0),
            Self::Semibold => inter(600.0),
            Self::Bold => inter(700.0),
            Self::Heavy => inter(800.0),
            Self::Icons => parse(FontFiles::in_use().icons),
            Self::Fallback => parse(FontFiles::in_use().fallback),
        })
    }

    pub(super) fn units_per_em(self) -> f32 {
        self.outlines().units_per_em().expect("a built-in font has an em")
    }

    /// Layout measures every text many times a frame, so the letters of ASCII are kept at hand.
    pub(super) fn letter(self, character: char, is_tabular: bool) -> Letter {
        static LETTERS: [[OnceLock<[Letter; ASCII]>; 2]; Face::COUNT] =
            [const { [const { OnceLock::new() }; 2] }; Face::COUNT];
        if !character.is_ascii() {
            return self.find_letter(character, is_tabular);
        }
        let letters = LETTERS[self as usize][usize::from(is_tabular)]
            .get_or_init(|| array::from_fn(|code| self.find_letter(printable(code), is_tabular)));
        letters[character as usize]
    }

    fn find_letter(self, character: char, is_tabular: bool) -> Letter {
        let mut id = self.outlines().glyph_id(character);
        if id == GlyphId(0) && self != Self::Fallback {
            return Self::Fallback.find_letter(character, false);
        }
        if is_tabular && character.is_ascii_digit() {
            id = FEATURES.tabular(id);
        }
        let advance = self.outlines().h_advance_unscaled(id) / self.units_per_em();
        Letter { face: self, id, advance }
    }
}

/// How much closer or further apart Inter sets two characters of ASCII.
/// Digits are left alone, as kerning them would make a running clock tremble.
pub(super) fn kerning(left: char, right: char) -> f32 {
    static AFTER: [OnceLock<[f32; ASCII]>; ASCII] = [const { OnceLock::new() }; ASCII];
    let is_kerned = |character: char| character.is_ascii_graphic() && !character.is_ascii_digit();
    if !is_kerned(left) || !is_kerned(right) {
        return 0.0;
    }
    let id = |character| Face::Regular.letter(character, false).id;
    let after = AFTER[left as usize]
        .get_or_init(|| array::from_fn(|code| FEATURES.kerning(id(left), id(printable(code)))));
    after[right as usize]
}

/// Text holds no control characters, and looking for them would read the fallback in.
fn printable(code: usize) -> char {
    char::from(code as u8).clamp(' ', '~')
}

fn parse(bytes: &'static [u8]) -> FontRef<'static> {
    FontRef::try_from_slice(bytes).expect("a built-in font is sound")
}

fn inter(weight: f32) -> FontRef<'static> {
    let mut font = parse(FontFiles::in_use().text);
    font.set_variation(b"wght", weight);
    font
}
