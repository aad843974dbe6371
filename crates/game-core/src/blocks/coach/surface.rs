//! What can be seen of a stack at a glance: its heights, its wells and the cells that it covers.

use alloc::vec::Vec;

use crate::blocks::Point;
use crate::blocks::engine::Field;

pub(in crate::blocks) const COLUMNS: usize = 10;
pub(super) const FULL_ROW: u16 = (1 << COLUMNS) - 1;
/// Only an I fills a gap of one column that is this deep.
const I_DEPTH: i16 = 3;

/// The outline of a stack.
#[derive(Clone, Copy, Debug, Default)]
pub(in crate::blocks) struct Surface {
    pub(in crate::blocks) heights: [i16; COLUMNS],
    /// The empty cells that have a block somewhere above them.
    pub(in crate::blocks) covered: u32,
    /// A bit for each row that has such a cell.
    pub(super) holed_rows: u64,
}

impl Surface {
    pub(in crate::blocks) fn of(field: &Field) -> Self {
        let mut surface = Self::default();
        let mut roof = 0;
        for y in (0..field.stack_height()).rev() {
            let row = field.row(y);
            for x in columns(row & !roof) {
                surface.heights[x] = y as i16 + 1;
            }
            if roof & !row != 0 {
                surface.covered += (roof & !row).count_ones();
                surface.holed_rows |= 1 << y;
            }
            roof |= row;
        }
        surface
    }

    pub(in crate::blocks) fn height(&self) -> i16 {
        self.heights.into_iter().max().unwrap_or_default()
    }

    /// The lowest column, and of several the one furthest right.
    pub(super) fn well(&self) -> usize {
        (0..COLUMNS).rev().min_by_key(|&x| self.heights[x]).unwrap_or_default()
    }

    /// The rows that an I in the well would clear, which may be more than four.
    pub(super) fn ready_rows(&self, field: &Field) -> usize {
        let well = self.well();
        let rows = (self.heights[well]..self.height()).map(|y| field.row(y as usize));
        rows.take_while(|&row| row == FULL_ROW ^ (1 << well)).count()
    }

    /// How far column `x` lies below the lower of its neighbours.
    pub(super) fn depth(&self, x: usize) -> i16 {
        let side = |x: usize| self.heights.get(x).copied().unwrap_or(i16::MAX);
        side(x.wrapping_sub(1)).min(side(x + 1)) - self.heights[x]
    }

    /// How far column `x` stands above the lower of its neighbours, leaving out the well.
    pub(super) fn drop_beside(&self, x: usize) -> i16 {
        let sides = [x.wrapping_sub(1), x + 1].into_iter().filter(|&side| side != self.well());
        let lowest = sides.filter_map(|side| self.heights.get(side)).min();
        lowest.map_or(0, |lowest| self.heights[x] - lowest)
    }

    /// The columns that only an I can fill.
    pub(super) fn deep_columns(&self) -> impl Iterator<Item = usize> {
        (0..COLUMNS).filter(|&x| self.depth(x) >= I_DEPTH)
    }

    /// The rise from each column to the next, leaving out the well.
    pub(super) fn steps(&self) -> [i16; COLUMNS - 2] {
        let well = self.well();
        let height = |x: usize| self.heights[x + usize::from(x >= well)];
        core::array::from_fn(|x| height(x + 1) - height(x))
    }

    /// The sum of the steps, up or down.
    pub(in crate::blocks) fn roughness(&self) -> i16 {
        self.steps().into_iter().map(i16::abs).sum()
    }

    /// The cells of row `y` that have nothing above them.
    pub(super) fn open_cells(&self, y: usize) -> u16 {
        (0..COLUMNS).fold(0, |open, x| open | u16::from(self.heights[x] <= y as i16) << x)
    }

    pub(in crate::blocks) fn covered_cells(&self, field: &Field) -> Vec<Point> {
        let column = |(x, height)| (0..height).map(move |y| Point::new(x, y));
        (0..).zip(self.heights).flat_map(column).filter(|&cell| field.is_free(cell)).collect()
    }

    /// Whether no way leads to the empty `cell` from above, going down and sideways.
    pub(super) fn seals(&self, field: &Field, cell: Point) -> bool {
        let mut reached = FULL_ROW;
        for y in (cell.y..self.height()).rev() {
            let free = FULL_ROW & !field.row(y as usize);
            reached &= free;
            for _ in 1..COLUMNS {
                reached |= (reached << 1 | reached >> 1) & free;
            }
        }
        reached >> cell.x & 1 == 0
    }

    pub(super) fn covers(&self, field: &Field, cell: Point) -> bool {
        field.is_free(cell) && cell.y < self.heights[cell.x as usize]
    }
}

/// The columns whose bits are set in `row`.
pub(super) fn columns(mut row: u16) -> impl Iterator<Item = usize> {
    core::iter::from_fn(move || {
        let lowest = (row != 0).then(|| row.trailing_zeros() as usize);
        row &= row.wrapping_sub(1);
        lowest
    })
}
