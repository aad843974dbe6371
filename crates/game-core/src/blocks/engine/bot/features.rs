//! What the network is told of a position: a few dozen facts, each one of a few thousand.

use core::array;
use core::ops::ControlFlow;

use super::super::network::Family;
use super::super::plane::{FULL_ROW, Plane, WIDTH, WORD_ROWS};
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
/// Three columns side by side, and the two steps between them.
const SURFACE: Family<3> = HEIGHT.then([8, 2 * STEEP + 1, 2 * STEEP + 1]);
/// The sum of all steps.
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
/// Steps that are higher than this all look alike.
const STEEP: usize = 4;
const MOST_READY: usize = 2;

/// For each row, its cells spread six bits apart, so that one addition counts in all ten columns.
/// The top four bits hold the number of cells.
static SPREAD: [u64; 1 << WIDTH] = {
    let mut table = [0_u64; 1 << WIDTH];
    let mut row = 1;
    while row < table.len() {
        table[row] = table[row & (row - 1)] + (1 << (6 * row.trailing_zeros())) + (1 << 60);
        row += 1;
    }
    table
};

#[inline]
fn spread(row: u64) -> u64 {
    SPREAD[(row & FULL_ROW) as usize]
}

#[inline]
fn cells_in(row: u64) -> usize {
    (spread(row) >> 60) as usize
}

#[inline]
fn in_column(counts: u64, x: usize) -> usize {
    (counts >> (6 * x)) as usize & 63
}

/// The fact that tells which pieces can come next.
pub(super) fn bag_fact(bag: Bag) -> u16 {
    let has = |piece| usize::from(bag.contains(piece));
    BAG.fact([bag.pieces().count() - 1, has(Piece::T), has(Piece::I)])
}

/// The facts that every position has come first in the list, and those of the rows follow.
const FIXED: usize = 25;

/// The facts of one position.
pub(super) struct Facts {
    list: [u16; 128],
}

impl Facts {
    pub(super) const fn new() -> Self {
        Self { list: [0; _] }
    }

    pub(super) fn describe(&mut self, state: &State, bag_fact: u16) -> &[u16] {
        self.list[0] = bag_fact;
        self.list[1] = SPARE.fact([state.spare as usize, (state.back_to_back > 0).into()]);
        self.list[2] = COMBO.fact([state.combo.into()]);
        // A finished T-slot looks like a mess, so the well is described as it will be after the spin.
        let mut field = state.field;
        let mut earlier = 0;
        loop {
            match self.stack(&field, FIXED + earlier, earlier < MOST_READY) {
                ControlFlow::Continue(end) => return &self.list[..end.min(self.list.len())],
                ControlFlow::Break(slot) => {
                    field.0 |= slot.cells();
                    let triple = usize::from(field.0.clear_rows() > 2);
                    let upright = usize::from(slot.orientation != Orientation::South);
                    let holds_t = usize::from(state.spare == Piece::T);
                    self.list[FIXED + earlier] =
                        READY_SLOT.fact([earlier, upright, triple, holds_t]);
                    earlier += 1;
                }
            }
        }
    }

    /// Describes the rows from the top down, in the list from `end` on, and returns the new end.
    /// If it is to stop at a finished slot and meets one, it returns that instead.
    fn stack(
        &mut self,
        field: &Field,
        mut end: usize,
        stop_at_slot: bool,
    ) -> ControlFlow<Spot, usize> {
        let mut push = |fact| {
            self.list[end % self.list.len()] = fact;
            end += 1;
        };
        let top = field.0.height() as usize;
        let rows = unpack(field, top as u32);
        // `shade` has the columns with a block on this row or a higher one.
        let mut shade = 0;
        let mut heights = 0_u64;
        let mut blocks = 0_u64;
        let mut over = 0;
        let mut shade_over = 0;
        let mut holed_rows = 0;
        let mut layers = 0;
        let mut top_hole = None;
        for (y, &row) in rows[..top].iter().enumerate().rev() {
            let row = u64::from(row);
            let holes = shade & !row;
            let lone_roofs = over & !shade_over;
            shade_over = shade;
            shade |= row;
            if holes == 0 {
                push(OPEN_ROW.fact([row as usize]));
            } else {
                let open = FULL_ROW ^ shade;
                let x = holes.trailing_zeros() as usize;
                let cover = in_column(blocks, x) - 1;
                let stacked = holes & over == 0;
                let tuck = holes & (open << 1 | open >> 1) != 0;
                let count = cells_in(holes) - 1;
                let free = cells_in(open);
                push(HOLED_ROW.fact([count, free, cover, holed_rows, stacked.into(), tuck.into()]));
                holed_rows += 1;
                layers += usize::from(!stacked);
                top_hole = top_hole.or((!tuck).then_some(TOP_HOLE.fact([x, cover])));
                if y > 0 {
                    let around = array::from_fn(|i| u64::from(rows[y - 1 + i]));
                    let slots = Slots { y, around, open, holes, lone_roofs };
                    let ready = slots.flat(&mut push);
                    if let Some(ready) = slots.upright(field, &mut push).or(ready)
                        && stop_at_slot
                    {
                        return ControlFlow::Break(ready);
                    }
                }
            }
            heights = heights.wrapping_add(spread(shade));
            blocks = blocks.wrapping_add(spread(row));
            over = row;
        }
        if let Some(fact) = top_hole {
            push(fact);
        }
        self.list[3] = LAYERS.fact([layers]);
        self.list[4] = TOP.fact([top]);
        self.surface(heights);
        ControlFlow::Continue(end)
    }

    /// Works in rows of eight small numbers, which the compiler turns into vector instructions.
    #[inline]
    fn surface(&mut self, heights: u64) {
        const STEP: i16 = STEEP as i16;
        let heights: [_; 10] = array::from_fn(|x| in_column(heights, x) as i16);
        let step = |x: usize| (heights[x + 1] - heights[x]).clamp(-STEP, STEP);
        let mut bumps = step(8).abs();
        let mut lowest = i16::MAX;
        let mut second = i16::MAX;
        for x in 0..8 {
            let level = SURFACE.fact([x, STEEP, STEEP]) as i16;
            self.list[5 + x] = (level + step(x) * (2 * STEP + 1) + step(x + 1)) as u16;
            bumps += step(x).abs();
        }
        for (x, height) in heights.into_iter().enumerate() {
            self.list[13 + x] = HEIGHT.fact([x, height as usize]);
            let column = height * 16 + x as i16;
            second = second.min(lowest.max(column));
            lowest = lowest.min(column);
        }
        self.list[23] = BUMPS.fact([bumps as usize]);
        self.list[24] = WELL.fact([lowest & 15, (second >> 4) - (lowest >> 4)].map(|n| n as usize));
    }
}

/// The bottom `top` rows, and empty ones above them.
#[inline]
fn unpack(field: &Field, top: u32) -> [u16; 48] {
    let mut rows = [0; _];
    let words = field.0.0.iter().take(top.div_ceil(WORD_ROWS) as usize);
    for (six, &word) in rows.as_chunks_mut::<{ WORD_ROWS as usize }>().0.iter_mut().zip(words) {
        *six = array::from_fn(|y| Plane([word]).row(y as u32) as u16);
    }
    rows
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
}

/// Each kind adds a fact for a slot, and returns one in which a T would clear two rows or more.
impl Slots {
    #[inline]
    fn flat(&self, push: &mut impl FnMut(u16)) -> Option<Spot> {
        let [under, row, over, ..] = self.around;
        let lips = self.holes & over & under;
        let ledges = self.open & under;
        let stems = self.open & !under & ((lips << 1 & ledges >> 1) | (lips >> 1 & ledges << 1));
        if stems == 0 {
            return None;
        }
        let lacking = [lacks(under, 1), lacks(row, 3)];
        push(FLAT_SLOT.fact(lacking));
        (lacking == [0, 0]).then(|| self.spot(Orientation::South, stems.trailing_zeros() - 1))
    }

    /// The T comes in lying flat over the nub, and the longest kick drops it into the shaft.
    #[inline]
    fn upright(&self, field: &Field, push: &mut impl FnMut(u16)) -> Option<Spot> {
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
        let way_in = FULL_ROW ^ field.0.shadow().row(self.y as u32 + 2);
        let east = east & way_in >> 1;
        let west = west & way_in << 1;
        let (orientation, x, shaft) = match (east.trailing_zeros(), west.trailing_zeros()) {
            (nub, _) if east != 0 => (Orientation::East, nub - 1, nub - 1),
            (_, nub) if west != 0 => (Orientation::West, nub, nub + 1),
            _ => return None,
        };
        let roofed = (roof >> shaft) as usize & 1;
        let [a, b, c] = [lacks(under, 1), lacks(row, 2), lacks(over, 1)];
        push(UPRIGHT_SLOT.fact([roofed, a, b, c]));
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
                let seen = Facts::new().stack(&field, FIXED, true).break_value();
                assert_eq!(seen.map(Placement::at), Some(spin), "{rows}");
                assert!(Movement::SRS.placements(&field, Piece::T).contains(&spin), "{rows}");
            }
        }
    }
}
