//! The parts of the fonts that the page needs. Whole, they would be half of its size.

use std::collections::BTreeSet;
use std::fs;
use std::ops::RangeInclusive;
use std::path::Path;

use anyhow::Result;
use pixel_paint::{FontFiles, icon_characters};
use read_fonts::FontRef;
use read_fonts::collections::IntSet;
use read_fonts::types::Tag;
use skera::{Plan, SubsetFlags, subset_font};

use crate::cargo;

/// For players' names and comments: Latin, Greek and Cyrillic letters, and common punctuation.
const LETTERS: [RangeInclusive<char>; 4] =
    [' '..='\u{17f}', '\u{386}'..='\u{3ce}', '\u{400}'..='\u{45f}', '\u{2010}'..='\u{2026}'];
/// Whatever character stands in these is kept too, so a new sign on a screen is never missing.
const SOURCES: [&str; 2] = ["crates/game-core/src", "crates/game-shell/src"];

/// Each with its name in the site.
pub(super) fn subsets() -> Result<[(String, Vec<u8>); 3]> {
    let whole = FontFiles::in_use();
    let mut signs = BTreeSet::from([char::REPLACEMENT_CHARACTER]);
    for folder in SOURCES {
        add_characters(&cargo::root().join(folder), &mut signs)?;
    }
    let text = ttf_parser::Face::parse(whole.text, 0)?;
    let missing = signs.iter().copied().filter(|&sign| text.glyph_index(sign).is_none());
    let letters = LETTERS.into_iter().flatten().chain(signs.iter().copied());
    Ok([
        ("text.ttf".to_owned(), subset(whole.text, letters)?),
        ("icons.ttf".to_owned(), subset(whole.icons, icon_characters())?),
        ("fallback.ttf".to_owned(), subset(whole.fallback, missing)?),
    ])
}

fn add_characters(folder: &Path, characters: &mut BTreeSet<char>) -> Result<()> {
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.is_dir() {
            add_characters(&path, characters)?;
        } else if path.extension().is_some_and(|extension| extension == "rs") {
            characters.extend(fs::read_to_string(path)?.chars().filter(|it| !it.is_ascii()));
        }
    }
    Ok(())
}

/// It keeps the two features that the painter uses, and the notices of the font's makers.
fn subset(font: &[u8], characters: impl Iterator<Item = char>) -> Result<Vec<u8>> {
    let font = FontRef::new(font)?;
    let plan = Plan::new(
        &IntSet::empty(),
        &characters.map(u32::from).collect(),
        &font,
        SubsetFlags::SUBSET_FLAGS_NO_HINTING | SubsetFlags::SUBSET_FLAGS_NOTDEF_OUTLINE,
        &skera::DEFAULT_DROP_TABLES.iter().copied().collect(),
        &IntSet::all(),
        &[Tag::new(b"kern"), Tag::new(b"tnum")].into_iter().collect(),
        &IntSet::all(),
        &IntSet::all(),
    );
    Ok(subset_font(&font, &plan)?)
}
