//! What the network is told of a position: a few dozen facts, each one of a few thousand.

use core::array;

use fearless_simd::prelude::*;
use fearless_simd::{i8x16, u8x16};

use super::super::network::{Family, Listener};
use super::super::plane::{FULL_ROW, WIDTH, WORD_ROWS, bottom_rows};
use super::super::shape::Spot;
use super::super::{Bag, Field};
use super::state::State;
use crate::blocks::{Orientation, Piece, Spin};

/// The cells of a row that has no hole.
const OPEN_ROW: Family<1> = Family::first([1 << WIDTH]);
/// A row with holes: how many, its open cells, the blocks over its first hole, the rows with holes
/// above it, whether a hole is under another, and whether one is open to the side.
const HOLED_ROW: Family<6> = OPEN_ROW.then([3, 4, 6, 3, 2, 2]);
/// The column of the highest closed hole, and the blocks over it.
const TOP_HOLE: Family<2> = HOLED_ROW.then([10, 8]);
/// How many rows have holes that are not under other holes.
const LAYERS: Family<1> = TOP_HOLE.then([12]);
/// A column and its height.
const HEIGHT: Family<2> = LAYERS.then([10, 23]);
/// Three columns side by side, and the pair of slopes between them.
const SURFACE: Family<2> = HEIGHT.then([8, SLOPES * SLOPES]);
/// The sum of all slopes.
const BUMPS: Family<1> = SURFACE.then([28]);
/// The lowest column, and how far it is under the second lowest.
const WELL: Family<2> = BUMPS.then([10, 7]);
/// The height of the stack.
const TOP: Family<1> = WELL.then([24]);
/// A slot for a T that points down, and the cells that each of its rows still lacks.
const FLAT_SLOT: Family<2> = TOP.then([6, 6]);
/// A slot for an upright T, whether it has its roof, and the cells that each of its rows still lacks.
const UPRIGHT_SLOT: Family<4> = FLAT_SLOT.then([2, 4, 4, 4]);
/// A finished slot: how many came before it, whether it is upright and a triple, and whether a T is held.
const READY_SLOT: Family<4> = UPRIGHT_SLOT.then([MOST_READY, 2, 2, 2]);
/// The spare piece, and whether back-to-back is running.
const SPARE: Family<2> = READY_SLOT.then([7, 2]);
const COMBO: Family<1> = SPARE.then([12]);
/// The size of the bag, and whether it has a T and an I.
const BAG: Family<3> = COMBO.then([7, 2, 2]);

/// The number of different facts.
pub(super) const FACTS: usize = BAG.end();
/// Slopes that are higher than this all look alike.
const STEEP: i8 = 4;
/// The number of slopes, up and down, that are told apart.
const SLOPES: usize = 2 * STEEP as usize + 1;
const MOST_READY: usize = 2;

/// For each row, its cells spread a byte apart, so that one addition counts in all ten columns.
/// The top byte holds the number of cells.
static SPREAD: [u128; 1 << WIDTH] = {
    let mut table = [0_u128; 1 << WIDTH];
    let mut row = 1;
    while row < table.len() {
        table[row] = table[row & (row - 1)] + (1 << (8 * row.trailing_zeros())) + (1 << 120);
        row += 1;
    }
    table
};

#[inline(always)]
fn spread(row: u64) -> u128 {
    SPREAD[(row & FULL_ROW) as usize]
}

#[inline(always)]
fn cells_in(row: u64) -> usize {
    (spread(row) >> 120) as usize
}

/// The fact that tells which pieces can come next.
pub(super) fn bag_fact(bag: Bag) -> u16 {
    let has = |piece| usize::from(bag.contains(piece));
    BAG.fact([bag.pieces().count() - 1, has(Piece::T), has(Piece::I)])
}

/// Tells `facts` of a position, and hands them back.
#[inline(always)]
pub(super) fn describe<S: Simd, L: Listener>(
    simd: S,
    state: &State,
    bag_fact: u16,
    mut facts: L,
) -> L {
    facts.add(bag_fact);
    facts.add(SPARE.fact([state.spare as usize, (state.back_to_back > 0).into()]));
    facts.add(COMBO.fact([state.combo.into()]));
    // A finished T-slot looks like a mess, so the well is described as it will be after the spin.
    let mut field = state.field;
    let mut earlier = 0;
    loop {
        let mut with_stack = facts.clone();
        let Some(slot) = stack(simd, &field, earlier < MOST_READY, &mut with_stack) else {
            return with_stack;
        };
        field.0 |= slot.cells();
        let triple = usize::from(field.0.clear_rows() > 2);
        let upright = usize::from(slot.orientation != Orientation::South);
        let holds_t = usize::from(state.spare == Piece::T);
        facts.add(READY_SLOT.fact([earlier, upright, triple, holds_t]));
        earlier += 1;
    }
}

/// Describes the rows from the top down. If it is to stop at a finished slot and meets one, it
/// returns that.
#[inline(always)]
fn stack<S: Simd>(
    simd: S,
    field: &Field,
    stop_at_slot: bool,
    facts: &mut impl Listener,
) -> Option<Spot> {
    let top = field.0.height() as usize;
    let rows = unpack(field, top);
    // `shade` has the columns with a block on this row or a higher one.
    let mut shade = 0;
    let mut heights = 0_u128;
    let mut blocks = 0_u128;
    let mut over = 0;
    let mut shade_over = 0;
    let mut holed_rows = 0;
    let mut layers = 0;
    let mut has_top_hole = false;
    for (y, &row) in rows[..top].iter().enumerate().rev() {
        let row = u64::from(row);
        let holes = shade & !row;
        let sky = FULL_ROW ^ shade_over;
        let lone_roofs = over & sky;
        shade_over = shade;
        shade |= row;
        if holes == 0 {
            facts.add(OPEN_ROW.fact([row as usize]));
        } else {
            let open = FULL_ROW ^ shade;
            let x = holes.trailing_zeros() as usize;
            let cover = usize::from(blocks.to_le_bytes()[x % 16]) - 1;
            let stacked = holes & over == 0;
            let tuck = holes & (open << 1 | open >> 1) != 0;
            let count = cells_in(holes) - 1;
            let free = cells_in(open);
            facts.add(HOLED_ROW.fact([
                count,
                free,
                cover,
                holed_rows,
                stacked.into(),
                tuck.into(),
            ]));
            holed_rows += 1;
            layers += usize::from(!stacked);
            if !tuck && !has_top_hole {
                has_top_hole = true;
                facts.add(TOP_HOLE.fact([x, cover]));
            }
            // A flat slot needs a way in from the side, and an upright one a thin roof.
            if (tuck || holes & lone_roofs != 0) && y > 0 {
                let around = array::from_fn(|i| u64::from(rows[y - 1 + i]));
                let slots = Slots { y, around, open, holes, lone_roofs, sky };
                let flat = slots.flat(facts);
                let ready = slots.upright(facts).or(flat);
                if ready.is_some() && stop_at_slot {
                    return ready;
                }
            }
        }
        heights = heights.wrapping_add(spread(shade));
        blocks = blocks.wrapping_add(spread(row));
        over = row;
    }
    facts.add(LAYERS.fact([layers]));
    facts.add(TOP.fact([top]));
    surface(u8x16::simd_from(simd, heights.to_le_bytes()).bitcast(), facts);
    None
}

/// Describes the tops of the columns, whose `heights` are in the first ten lanes.
#[inline(always)]
fn surface<S: Simd>(heights: i8x16<S>, facts: &mut impl Listener) {
    const COLUMNS: i8 = WIDTH as i8;
    let simd = heights.simd;
    let columns = i8x16::simd_from(simd, [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15]);
    let wall = i8x16::splat(simd, i8::MAX);
    let heights = columns.simd_lt(COLUMNS).select(heights, wall);
    let slopes = (heights.shift_elements_left::<1>(0) - heights).max(-STEEP).min(STEEP);
    let pairs = (slopes + STEEP) * SLOPES as i8 + slopes.shift_elements_left::<1>(0) + STEEP;
    for x in 0..8 {
        facts.add(SURFACE.fact([x, usize::from(pairs[x] as u8)]));
    }
    for x in 0..WIDTH as usize {
        facts.add(HEIGHT.fact([x, usize::from(heights[x] as u8)]));
    }
    let bumps = columns.simd_lt(COLUMNS - 1).select(slopes.abs(), i8x16::splat(simd, 0));
    facts.add(BUMPS.fact([bumps.reduce_sum() as usize]));
    let lowest = heights.reduce_min();
    let x = heights.simd_eq(lowest).to_bitmask().trailing_zeros();
    let second = columns.simd_eq(x as i8).select(wall, heights).reduce_min();
    facts.add(WELL.fact([x as usize, (second - lowest) as usize]));
}

/// Every row, and empty ones above them.
#[inline(always)]
fn unpack(field: &Field, top: usize) -> [u16; 48] {
    const ROWS: usize = WORD_ROWS as usize;
    let mut rows = [0; _];
    for (word, bottom) in field.0.0.into_iter().zip((0..top).step_by(ROWS)) {
        let (low, high) = (four_rows(word), four_rows(word >> (2 * WIDTH)));
        rows[bottom..][..4].copy_from_slice(&low);
        rows[bottom + 2..][..4].copy_from_slice(&high);
    }
    rows
}

/// Moves the rows apart in two steps, so that they are stored all at once.
#[inline(always)]
fn four_rows(word: u64) -> [u16; 4] {
    const LOWER: u64 = FULL_ROW | FULL_ROW << 32;
    let pairs = (word & bottom_rows(2)) | (word >> (2 * WIDTH)) << 32;
    let rows = (pairs & LOWER) | (pairs >> WIDTH & LOWER) << 16;
    [rows as u16, (rows >> 16) as u16, (rows >> 32) as u16, (rows >> 48) as u16]
}

/// A row with holes, which may be the middle of a slot for a T.
struct Slots {
    y: usize,
    /// The row under it, the row itself, and three more.
    around: [u64; 5],
    open: u64,
    holes: u64,
    /// The blocks on the row over it that are the tops of their columns.
    lone_roofs: u64,
    /// The columns that are empty from two rows over it up.
    sky: u64,
}

/// Each kind adds a fact for a slot, and returns one in which a T would clear two rows or more.
impl Slots {
    #[inline(always)]
    fn flat(&self, facts: &mut impl Listener) -> Option<Spot> {
        let [under, row, over, ..] = self.around;
        let lips = self.holes & over & under;
        let ledges = self.open & under;
        let stems = self.open & !under & ((lips << 1 & ledges >> 1) | (lips >> 1 & ledges << 1));
        if stems == 0 {
            return None;
        }
        let lacking = [lacks(under, 1), lacks(row, 3)];
        facts.add(FLAT_SLOT.fact(lacking));
        (lacking == [0, 0]).then(|| self.spot(Orientation::South, stems.trailing_zeros() - 1))
    }

    /// The T comes in lying flat over the nub, and the longest kick drops it into the shaft.
    #[inline(always)]
    fn upright(&self, facts: &mut impl Listener) -> Option<Spot> {
        let [under, row, over, entry, roof] = self.around;
        let nubs = self.holes & self.lone_roofs;
        let shafts = !(under | row | over | entry) & FULL_ROW;
        let two_corners = |a, b| (under & (a | b)) | (a & b);
        let left = |row: u64| row << 2 | 3;
        let right = |row: u64| (row | !FULL_ROW) >> 2;
        let east = nubs & shafts << 1 & !entry >> 1 & two_corners(left(under), left(over));
        let west = nubs & shafts >> 1 & !entry << 1 & two_corners(right(under), right(over));
        if east | west == 0 {
            return None;
        }
        let east = east & self.sky >> 1;
        let west = west & self.sky << 1;
        let (orientation, x, shaft) = match (east.trailing_zeros(), west.trailing_zeros()) {
            (nub, _) if east != 0 => (Orientation::East, nub - 1, nub - 1),
            (_, nub) if west != 0 => (Orientation::West, nub, nub + 1),
            _ => return None,
        };
        let roofed = (roof >> shaft) as usize & 1;
        let [a, b, c] = [lacks(under, 1), lacks(row, 2), lacks(over, 1)];
        facts.add(UPRIGHT_SLOT.fact([roofed, a, b, c]));
        (roofed == 1 && b == 0 && a.min(c) == 0).then(|| self.spot(orientation, x))
    }

    fn spot(&self, orientation: Orientation, x: u32) -> Spot {
        let corner = ((self.y as u32 - 1) * WIDTH + x) as u16;
        Spot { piece: Piece::T, orientation, spin: Spin::Full, corner }
    }
}

/// The cells of `row` that would still be empty once a T had filled some.
fn lacks(row: u64, filled_by_t: usize) -> usize {
    WIDTH as usize - cells_in(row) - filled_by_t
}

#[cfg(test)]
mod tests {
    use super::super::super::tests::picture;
    use super::super::super::{Movement, Placement};
    use super::*;

    #[test]
    fn finished_slots_are_seen_from_either_side() {
        for rows in [
            "####....../###TTT####/####T#####",
            "##......../#........./#T########/#TT#######/#T########",
            "##......../#........./#T########/#TT#######/#T.#######",
            "#........./........../T#########/TT########/T#########",
        ] {
            let mirrored: alloc::vec::Vec<alloc::string::String> =
                rows.split('/').map(|row| row.chars().rev().collect()).collect();
            for rows in [rows, &mirrored.join("/")] {
                let (field, spin) = picture(rows, Spin::Full);
                let seen = stack(
                    fearless_simd::Fallback::new(),
                    &field,
                    true,
                    &mut alloc::vec::Vec::new(),
                );
                assert_eq!(seen.map(Placement::at), Some(spin), "{rows}");
                assert!(Movement::SRS.placements(&field, Piece::T).contains(&spin), "{rows}");
            }
        }
    }
}
