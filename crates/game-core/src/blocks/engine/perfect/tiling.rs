//! A quick test that rules out most wells: could any pieces at all fill the gaps?

use alloc::vec::Vec;

use super::super::plane::{FULL_ROW, LEFT_COLUMN, Plane, WIDTH, WORD_ROWS, ones};
use super::super::shape::Shape;
use super::cache::Cache;
use crate::blocks::Piece;

/// Exact cover, with no thought of gravity, of reaching a place or of which pieces come.
pub(super) struct Tiler {
    /// For each row, the tiles against the left wall whose lowest cell in that column is on that row,
    /// with their widths.
    tiles: [Vec<(u64, u32)>; WORD_ROWS as usize],
    known: Cache<bool>,
}

impl Tiler {
    pub(super) fn new(rows: u32) -> Self {
        let mut tiles: [Vec<_>; _] = Default::default();
        let shapes = Piece::ALL.iter().flat_map(|&p| &Shape::all(p)[..Shape::distinct(p)]);
        for shape in shapes {
            // Rows that clear before a piece is placed may lie between its rows.
            for chosen in (0..1_u64 << rows).filter(|chosen| chosen.count_ones() == shape.height) {
                let slices = ones(chosen).zip(0..);
                let tile: u64 =
                    slices.map(|(y, i)| Plane([shape.cells]).row(i) << (y * WIDTH)).sum();
                let first = (tile & LEFT_COLUMN).trailing_zeros() / WIDTH;
                tiles[first as usize].push((tile, shape.width));
            }
        }
        Self { tiles, known: Cache::new() }
    }

    /// Counts its work in `steps`.
    pub(super) fn can_fill(&mut self, gaps: u64, steps: &mut u64) -> bool {
        if gaps == 0 {
            return true;
        }
        if let Some(known) = self.known.get((gaps, 0)) {
            return known;
        }
        *steps += 1;
        let x = (Plane([gaps]).shadow().0[0] & FULL_ROW).trailing_zeros();
        let y = ((gaps >> x & LEFT_COLUMN).trailing_zeros() / WIDTH) as usize;
        let fillable = (0..self.tiles[y].len()).any(|i| {
            let (tile, width) = self.tiles[y][i];
            (tile << x) & !gaps == 0 && x + width <= WIDTH && self.can_fill(gaps ^ tile << x, steps)
        });
        self.known.set((gaps, 0), fillable);
        fillable
    }
}
