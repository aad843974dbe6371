//! A quick test that rules out most wells: could any pieces at all fill the gaps?

use alloc::vec::Vec;

use super::super::plane::{FULL_ROW, LEFT_COLUMN, Plane, WIDTH, ones};
use super::super::shape::Shape;
use super::cache::Cache;
use super::error::MAX_ROWS;
use crate::blocks::Piece;

/// Exact cover, with no thought of gravity, of reaching a place or of which pieces come.
pub(super) struct Tiler<const N: usize> {
    /// For each row, the tiles against the left wall whose lowest cell in that column is on that row,
    /// with their widths.
    tiles: [Vec<(Plane<N>, u32)>; MAX_ROWS as usize],
    known: Cache<N, bool>,
}

impl<const N: usize> Tiler<N> {
    pub(super) fn new(rows: u32) -> Self {
        let mut tiles: [Vec<_>; _] = Default::default();
        let shapes = Piece::ALL.iter().flat_map(|&p| &Shape::all(p)[..Shape::distinct(p)]);
        for shape in shapes {
            // Rows that clear before a piece is placed may lie between its rows.
            for chosen in (0..1_u64 << rows).filter(|chosen| chosen.count_ones() == shape.height) {
                let slice = |(y, i)| Plane::stamp(Plane([shape.cells]).row(i), y * WIDTH);
                let slices = ones(chosen).zip(0..).map(slice);
                let tile = slices.fold(Plane::EMPTY, |tile, slice| tile | slice);
                tiles[lowest_in_column(tile, 0)].push((tile, shape.width));
            }
        }
        Self { tiles, known: Cache::new() }
    }

    /// Counts its work in `steps`.
    pub(super) fn can_fill(&mut self, gaps: Plane<N>, steps: &mut u64) -> bool {
        if gaps.is_empty() {
            return true;
        }
        if let Some(known) = self.known.get((gaps, 0)) {
            return known;
        }
        *steps += 1;
        let x = (gaps.shadow().0[0] & FULL_ROW).trailing_zeros();
        let y = lowest_in_column(gaps, x);
        let fillable = (0..self.tiles[y].len()).any(|i| {
            let (tile, width) = self.tiles[y][i];
            let tile = Plane(tile.0.map(|word| word << x));
            (tile - gaps).is_empty() && x + width <= WIDTH && self.can_fill(gaps - tile, steps)
        });
        self.known.set((gaps, 0), fillable);
        fillable
    }
}

/// The row of the lowest of `cells` in column `x`, which must have one.
#[inline]
fn lowest_in_column<const N: usize>(cells: Plane<N>, x: u32) -> usize {
    (Plane(cells.0.map(|word| word >> x & LEFT_COLUMN)).lowest() / WIDTH) as usize
}
