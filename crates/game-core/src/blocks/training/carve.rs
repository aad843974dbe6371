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
use crate::blocks::engine::Placement;
use crate::blocks::{Block, Orientation, Piece, Point, Pose, Spin, Well};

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
        let Some((well, poses)) = Gap { rows: 4, columns: 6, pieces: 5 }.lift_out(rng) else {
            continue;
        };
        let mut queue: Vec<Piece> = poses.iter().map(|pose| pose.piece).collect();
        swap_a_pair(&mut queue, rng);
        let solution = put_back(well.clone(), &poses);
        return Exercise {
            solution,
            ..Exercise::unsolved(cleared(well), queue, Goal::PerfectClear)
        };
    }
}

impl Gap {
    /// The well, and different pieces in an order that empties it. `None` if this draw got stuck.
    pub(super) fn carve(self, rng: &mut Rng) -> Option<(Well, Vec<Piece>)> {
        let (well, poses) = self.lift_out(rng)?;
        Some((cleared(well), poses.iter().map(|pose| pose.piece).collect()))
    }

    /// The same with the pieces' places, and with the rows that are still full.
    fn lift_out(self, rng: &mut Rng) -> Option<(Well, Vec<Pose>)> {
        let mut well = empty_well();
        for y in 0..self.rows {
            (0..COLUMNS as i16).for_each(|x| well.set(Point::new(x, y), Some(Block::Garbage)));
        }
        let left = rng.below((COLUMNS as i16 - self.columns + 1) as u32) as i16;
        let columns = left..left + self.columns;
        let mut poses: Vec<Pose> = Vec::new();
        for _ in 0..self.pieces {
            let is_new = |piece| poses.iter().all(|lifted| lifted.piece != piece);
            let lifted =
                lift(&mut well, |pose| is_new(pose.piece) && lies_in(pose, &columns), rng)?;
            poses.insert(0, lifted);
        }
        Some((well, poses))
    }
}

fn cleared(mut well: Well) -> Well {
    well.clear_rows();
    well
}

/// The moves that put `poses` back, each as much lower as full rows have gone from under it.
fn put_back(mut well: Well, poses: &[Pose]) -> Vec<Placement> {
    let mut line = Vec::new();
    for &pose in poses {
        let below = well.rows().take(pose.bottom() as usize);
        let gone = below.filter(|row| !row.contains(&None)).count() as i16;
        let pivot = Point::new(pose.pivot.x, pose.pivot.y - gone);
        line.push(Placement { pose: Pose { pivot, ..pose }, spin: Spin::None });
        well.place(pose, Block::Garbage);
    }
    line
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
