//! What the digger's network is told of a position.
//!
//! Rows are counted from the top of the garbage, and holes from the highest down. A position is
//! mirrored if need be, so that its first hole is in the left half.

use core::array;

use super::super::Field;
use super::super::network::Family;
use super::super::plane::{FULL_ROW, WIDTH, ones};
use super::GarbageRows;
use crate::blocks::Piece;

const COLUMNS: usize = WIDTH as usize;
/// The holes that are looked at, and the rows above the garbage.
const HOLES: usize = 4;
const ROWS: usize = 12;
/// The column of a hole that there is not.
const NO_HOLE: usize = COLUMNS;
/// Steps that are higher than this all look alike.
const STEEP: usize = 3;

/// The rows of garbage that are left.
const GARBAGE: Family<1> = Family::first([14]);
/// The columns of the first three holes, and of the third and the fourth.
const FIRST_HOLES: Family<3> = GARBAGE.then([5, 11, 11]);
const LATER_HOLES: Family<2> = FIRST_HOLES.then([11, 11]);
/// A hole, the height of its column and the blocks in that.
const COVER: Family<3> = LATER_HOLES.then([HOLES, 8, 5]);
/// One of the first two holes, and how far the two columns at each side of it rise above its own.
const BANKS: Family<5> = COVER.then([2, 4, 4, 4, 4]);
/// One of the first three holes, one of the first four rows, and its five cells around that hole.
const NEAR_HOLE: Family<3> = BANKS.then([3, 4, 32]);
/// One of the first two rows, and its cells.
const LOW_ROW: Family<2> = NEAR_HOLE.then([2, 1 << WIDTH]);
/// A row, the first hole that it covers, and its blocks.
const ROW_BLOCKS: Family<3> = LOW_ROW.then([6, HOLES + 1, COLUMNS]);
/// The first hole that a row covers, its gaps, its covered cells, and whether a row above covers a hole.
const ROW_GAPS: Family<4> = ROW_BLOCKS.then([HOLES + 1, 5, 4, 2]);
/// Three columns side by side, and the two steps between them.
const SURFACE: Family<3> = ROW_GAPS.then([COLUMNS - 2, 2 * STEEP + 1, 2 * STEEP + 1]);
/// The spare piece, and the five cells of the first row around the first hole.
const SPARE: Family<2> = SURFACE.then([7, 32]);

/// The number of different facts.
pub(super) const FACTS: usize = SPARE.end();

/// The facts of one position.
pub(super) struct Facts {
    list: [u16; 64],
    count: usize,
}

/// The top of the garbage, and what lies on it.
struct Site {
    holes: [usize; HOLES],
    rows: [u64; ROWS],
    height: usize,
    heights: [usize; COLUMNS],
    spare: Piece,
}

impl Facts {
    pub(super) const fn new() -> Self {
        Self { list: [0; _], count: 0 }
    }

    /// There must be some `garbage`.
    pub(super) fn describe(&mut self, field: &Field, garbage: GarbageRows, spare: Piece) -> &[u16] {
        let site = Site::of(field, garbage, spare);
        self.count = 0;
        self.add(GARBAGE.fact([garbage.count().into()]));
        self.add(SPARE.fact([site.spare as usize, around(site.rows[0], site.holes[0])]));
        self.add_holes(&site);
        self.add_rows(&site);
        self.add_surface(&site);
        &self.list[..self.count]
    }

    #[inline]
    fn add(&mut self, fact: u16) {
        self.list[self.count] = fact;
        self.count += 1;
    }

    fn add_holes(&mut self, site: &Site) {
        let [first, second, third, fourth] = site.holes;
        self.add(FIRST_HOLES.fact([first, second, third]));
        self.add(LATER_HOLES.fact([third, fourth]));
        let rows = &site.rows[..site.height];
        for (hole, x) in site.holes.into_iter().enumerate().filter(|&(_, x)| x != NO_HOLE) {
            let blocks: u64 = rows.iter().map(|row| row >> x & 1).sum();
            self.add(COVER.fact([hole, site.heights[x], blocks as usize]));
            if hole < 2 {
                let [far_left, left, right, far_right] =
                    [-2, -1, 1, 2].map(|offset| site.rise(x, offset));
                self.add(BANKS.fact([hole, far_left, left, right, far_right]));
            }
            if hole < 3 {
                for (y, &row) in rows.iter().enumerate().take(4) {
                    self.add(NEAR_HOLE.fact([hole, y, around(row, x)]));
                }
            }
        }
    }

    fn add_rows(&mut self, site: &Site) {
        self.add(LOW_ROW.fact([0, site.rows[0] as usize]));
        self.add(LOW_ROW.fact([1, site.rows[1] as usize]));
        let first_covered = |row: u64| site.holes.iter().position(|&x| row >> x & 1 == 1);
        let mut roof = 0;
        for (y, &row) in site.rows[..site.height].iter().enumerate().rev() {
            let hole = first_covered(row).unwrap_or(HOLES);
            let empty = row ^ FULL_ROW;
            let gaps = cells_in(empty & !(empty << 1));
            let is_buried = usize::from(first_covered(roof).is_some());
            self.add(ROW_BLOCKS.fact([y, hole, cells_in(row)]));
            self.add(ROW_GAPS.fact([hole, gaps, cells_in(empty & roof), is_buried]));
            roof |= row;
        }
    }

    fn add_surface(&mut self, site: &Site) {
        let step = |x: usize| (STEEP + site.heights[x + 1]).saturating_sub(site.heights[x]);
        for x in 0..COLUMNS - 2 {
            self.add(SURFACE.fact([x, step(x), step(x + 1)]));
        }
    }
}

impl Site {
    fn of(field: &Field, garbage: GarbageRows, spare: Piece) -> Self {
        let floor = u32::from(garbage.count());
        let is_mirrored = field.0.row(floor - 1).trailing_ones() >= WIDTH / 2;
        let row = |y| if is_mirrored { mirrored(field.0.row(y)) } else { field.0.row(y) };
        let hole = |depth: usize| {
            floor.checked_sub(depth as u32 + 1).map_or(NO_HOLE, |y| row(y).trailing_ones() as usize)
        };
        let mut site = Self {
            holes: array::from_fn(hole),
            rows: [0; ROWS],
            height: ROWS.min(field.0.height().saturating_sub(floor) as usize),
            heights: [0; COLUMNS],
            spare: if is_mirrored { spare.mirrored() } else { spare },
        };
        let mut roof = 0;
        for y in (0..site.height).rev() {
            site.rows[y] = row(floor + y as u32);
            for x in ones(site.rows[y] & !roof) {
                site.heights[x as usize] = y + 1;
            }
            roof |= site.rows[y];
        }
        site
    }

    /// How far the column `offset` from `x` rises above that. A wall is as high as can be.
    fn rise(&self, x: usize, offset: isize) -> usize {
        let other = self.heights.get(x.wrapping_add_signed(offset));
        other.map_or(ROWS, |height| height.saturating_sub(self.heights[x]))
    }
}

/// The five cells of `row` around column `x`, with the walls filled.
fn around(row: u64, x: usize) -> usize {
    let walled = (row | !FULL_ROW) << 2 | 0b11;
    (walled >> x & 0b11111) as usize
}

/// A plain x86-64 build has no instruction for either of these, so they are looked up.
static COUNTS_AND_MIRRORS: [(u8, u16); 1 << WIDTH] = {
    let mut table = [(0, 0); _];
    let mut row = 0_u16;
    while row < 1 << WIDTH {
        table[row as usize] = (row.count_ones() as u8, row.reverse_bits() >> (u16::BITS - WIDTH));
        row += 1;
    }
    table
};

fn cells_in(row: u64) -> usize {
    COUNTS_AND_MIRRORS[(row & FULL_ROW) as usize].0.into()
}

fn mirrored(row: u64) -> u64 {
    COUNTS_AND_MIRRORS[(row & FULL_ROW) as usize].1.into()
}
