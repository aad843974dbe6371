//! Puzzles made backwards, by lifting pieces out of a stack.
//!
//! The puzzle of the day must be the same in every release, so nothing here may change, and no choice here
//! rests on a search.

use alloc::vec::Vec;
use core::ops::Range;

use super::exercise::{Exercise, Goal};
use super::route::{cells_of, empty_well};
use crate::Rng;
use crate::blocks::coach::surface::COLUMNS;
use crate::blocks::{Block, Orientation, Piece, Point, Pose, Well};

/// A gap that pieces have left in full rows.
#[derive(Clone, Copy)]
pub(super) struct Gap {
    pub(super) rows: i16,
    /// It is no wider than this.
    pub(super) columns: i16,
    pub(super) pieces: usize,
}

/// The perfect clear for the day that is `day` days after 1 January 1970.
pub fn daily(day: i32) -> Exercise {
    let rng = &mut Rng::new(u64::from(day.cast_unsigned()));
    loop {
        let Some((well, mut queue)) = Gap { rows: 4, columns: 6, pieces: 5 }.carve(rng) else {
            continue;
        };
        swap_a_pair(&mut queue, rng);
        // The pieces drop straight back into their places, so every search finds a solution.
        if let Some(exercise) = Exercise::new(well, queue, Goal::PerfectClear) {
            return exercise;
        }
    }
}

impl Gap {
    /// The well, and different pieces in an order that empties it. `None` if this draw got stuck.
    pub(super) fn carve(self, rng: &mut Rng) -> Option<(Well, Vec<Piece>)> {
        let mut well = empty_well();
        for y in 0..self.rows {
            (0..COLUMNS as i16).for_each(|x| well.set(Point::new(x, y), Some(Block::Garbage)));
        }
        let left = rng.below((COLUMNS as i16 - self.columns + 1) as u32) as i16;
        let columns = left..left + self.columns;
        let mut queue = Vec::new();
        for _ in 0..self.pieces {
            let suits = |pose: Pose| !queue.contains(&pose.piece) && lies_in(pose, &columns);
            let lifted = lift(&mut well, suits, rng)?;
            queue.insert(0, lifted.piece);
        }
        well.clear_rows();
        Some((well, queue))
    }
}

fn lies_in(pose: Pose, columns: &Range<i16>) -> bool {
    pose.cells().iter().all(|cell| columns.contains(&cell.x))
}

/// Takes out a random piece that `suits`, and that could drop straight back.
pub(super) fn lift(well: &mut Well, suits: impl Fn(Pose) -> bool, rng: &mut Rng) -> Option<Pose> {
    let mut poses = Vec::new();
    for piece in Piece::ALL {
        for orientation in Orientation::ALL {
            let all = cells_of(well).map(|pivot| Pose { piece, orientation, pivot });
            poses.extend(all.filter(|&pose| is_on_top(pose, well) && suits(pose)));
        }
    }
    let pose = rng.choose(&poses)?;
    pose.cells().into_iter().for_each(|cell| well.set(cell, None));
    Some(pose)
}

fn is_on_top(pose: Pose, well: &Well) -> bool {
    let cells = pose.cells();
    let is_clear = |cell: Point| cells.contains(&cell) || well.block(cell).is_none();
    let has_sky = |cell: &Point| (1..=4).all(|up| is_clear(Point::new(cell.x, cell.y + up)));
    cells.iter().all(|&cell| well.block(cell).is_some()) && cells.iter().all(has_sky)
}

/// Makes two neighbours of `queue` change places, which one hold undoes.
pub(super) fn swap_a_pair(queue: &mut [Piece], rng: &mut Rng) {
    let first = rng.below(queue.len().saturating_sub(1) as u32) as usize;
    queue.swap(first, (first + 1).min(queue.len() - 1));
}
