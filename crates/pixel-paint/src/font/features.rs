//! The two OpenType features that the text needs: kerning, and digits of one width.

use ab_glyph::GlyphId;
use ttf_parser::gpos::{PairAdjustment, PositioningSubtable};
use ttf_parser::gsub::{SingleSubstitution, SubstitutionSubtable};
use ttf_parser::opentype_layout::{LayoutTable, LookupSubtable};
use ttf_parser::{Face, Tag};

pub(super) struct Features {
    pairs: Vec<PositioningSubtable<'static>>,
    tabular_forms: Vec<SubstitutionSubtable<'static>>,
    units_per_em: f32,
}

impl Features {
    pub(super) fn new(font: &'static [u8]) -> Self {
        let face = Face::parse(font, 0).expect("a built-in font is sound");
        Self {
            pairs: subtables(face.tables().gpos, *b"kern").unwrap_or_default(),
            tabular_forms: subtables(face.tables().gsub, *b"tnum").unwrap_or_default(),
            units_per_em: face.units_per_em().into(),
        }
    }

    /// What is added to the advance of `left` when `right` follows it, in ems.
    pub(super) fn kerning(&self, left: GlyphId, right: GlyphId) -> f32 {
        let (left, right) = (ttf_parser::GlyphId(left.0), ttf_parser::GlyphId(right.0));
        let found = self.pairs.iter().find_map(|table| {
            let index = table.coverage().get(left)?;
            match table {
                PositioningSubtable::Pair(PairAdjustment::Format1 { sets, .. }) => {
                    sets.get(index)?.get(right)
                }
                PositioningSubtable::Pair(PairAdjustment::Format2 { classes, matrix, .. }) => {
                    matrix.get((classes.0.get(left), classes.1.get(right)))
                }
                _ => None,
            }
        });
        found.map_or(0.0, |(first, _)| f32::from(first.x_advance) / self.units_per_em)
    }

    /// The form of `digit` that is as wide as every other digit.
    pub(super) fn tabular(&self, digit: GlyphId) -> GlyphId {
        let found = self.tabular_forms.iter().find_map(|table| {
            let index = table.coverage().get(ttf_parser::GlyphId(digit.0))?;
            match table {
                SubstitutionSubtable::Single(SingleSubstitution::Format2 {
                    substitutes, ..
                }) => substitutes.get(index),
                _ => None,
            }
        });
        found.map_or(digit, |id| GlyphId(id.0))
    }
}

fn subtables<T: LookupSubtable<'static>>(
    table: Option<LayoutTable<'static>>,
    feature: [u8; 4],
) -> Option<Vec<T>> {
    let table = table?;
    let indices = table.features.find(Tag::from_bytes(&feature))?.lookup_indices;
    let lookups = indices.into_iter().filter_map(|index| table.lookups.get(index));
    Some(lookups.flat_map(|lookup| lookup.subtables.into_iter::<T>()).collect())
}
