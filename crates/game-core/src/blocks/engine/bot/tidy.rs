//! Getting a stack down with no thought of attack, as a weak level does in trouble.
//!
//! A placement is weighed by the features of Pierre Dellacherie's player, which needs no preview.

use alloc::vec::Vec;

use super::super::field::SKYLINE;
use super::super::plane::{FULL_ROW, WIDTH};
use super::super::{Field, Placement, View};

/// Every placement, with those first that leave the lowest and plainest stack.
pub(super) fn tidiest_first(view: &View) -> Vec<Placement> {
    let cost = |placement: &Placement| {
        let mut field = view.field;
        let lines = field.place(*placement).unwrap_or(0);
        let flaws = edges(&field) + 4 * holes(&field) + pits(&field);
        flaws as i32 + i32::from(placement.pose.pivot.y) - 2 * i32::from(lines)
    };
    let mut placements: Vec<_> = view.spots().into_iter().map(Placement::at).collect();
    placements.sort_by_cached_key(cost);
    placements
}

/// The rows from the top down, each with a filled cell at both ends for the walls.
fn walled_rows(field: &Field) -> impl Iterator<Item = u16> {
    let height = field.stack_height().max(SKYLINE as usize);
    (0..height).rev().map(|y| field.row(y) << 1 | 1 | 1 << (WIDTH + 1))
}

/// The empty cells that have a filled one somewhere above them.
pub(super) fn holes(field: &Field) -> u32 {
    let mut roof = 0;
    let mut holes = 0;
    for row in walled_rows(field) {
        holes += u16::count_ones(roof & !row);
        roof |= row;
    }
    holes
}

/// The places where a filled cell meets an empty one, sideways or upward.
fn edges(field: &Field) -> u32 {
    let inside = (FULL_ROW as u16) << 1;
    let mut above = 0;
    let mut edges = 0;
    for row in walled_rows(field) {
        edges += ((row ^ row >> 1) & (inside | 1)).count_ones();
        edges += ((row ^ above) & inside).count_ones();
        above = row;
    }
    edges + (!above & inside).count_ones()
}

/// The empty cells between two filled ones, each counted by how deep in its pit it is.
fn pits(field: &Field) -> u32 {
    let mut depths = [0; WIDTH as usize];
    let mut sum = 0;
    for row in walled_rows(field) {
        for (x, depth) in depths.iter_mut().enumerate() {
            *depth = if row >> x & 0b111 == 0b101 { *depth + 1 } else { 0 };
            sum += *depth;
        }
    }
    sum
}
