//! Exercises in T-spins: a slot in a random stack, with pieces lifted out that the player must put back.

use alloc::vec;
use alloc::vec::Vec;

use super::carve::lift;
use super::exercise::{Exercise, Goal};
use super::route::{empty_well, mirrored};
use crate::blocks::coach::surface::COLUMNS;
use crate::blocks::{Block, Piece, Point, Pose, Well};
use crate::{Rng, Tier};

/// The cells around a spin.
pub(super) struct Slot {
    /// From the top. The rest of each of the lowest `lines` is full.
    rows: &'static [&'static [u8; 4]],
    lines: u8,
}

pub(super) const DOUBLE: Slot = Slot { rows: &[b"##..", b"#...", b"##.#"], lines: 2 };
pub(super) const TRIPLE: Slot =
    Slot { rows: &[b"##..", b"#...", b"#.##", b"#..#", b"#.##"], lines: 3 };

/// The slot is ready, then lacks one piece, then two with the T coming first.
pub(super) fn draw(slot: &Slot, tier: Tier, rng: &mut Rng) -> Option<Exercise> {
    let goal = Goal::Spin(slot.lines);
    let left = rng.below(COLUMNS as u32 - 3) as i16;
    let mut well = slot.in_a_stack(left, rng)?;
    let mut queue = vec![Piece::T];
    for _ in 0..tier.pick([0, 1, 2]) {
        let is_needed = |cell: &Point| cell.y < slot.lines.into() || cell.x == left + 1;
        let suits = |pose: Pose| !queue.contains(&pose.piece) && pose.cells().iter().any(is_needed);
        let lifted = lift(&mut well, suits, rng)?;
        queue.insert(0, lifted.piece);
    }
    if tier == Tier::Hard {
        queue.rotate_right(1);
    }
    if rng.toss() {
        well = mirrored(&well);
        queue = queue.into_iter().map(Piece::mirrored).collect();
    }
    let pieces = queue.len();
    Exercise::new(well, queue, goal).filter(|exercise| exercise.solution().len() == pieces)
}

impl Slot {
    /// The slot with its first column at `left`, in a stack that rises and falls by small steps.
    fn in_a_stack(&self, left: i16, rng: &mut Rng) -> Option<Well> {
        let mut well = empty_well();
        let (lowest, highest) = (i16::from(self.lines), self.rows.len() as i16);
        let before = (0..left).rev().collect();
        let after = (left + 4..COLUMNS as i16).collect();
        let sides: [(Vec<i16>, i16); 2] = [(before, highest), (after, lowest)];
        for (columns, mut height) in sides {
            for x in columns {
                height = (height + rng.choose(&[-1, 0, 0, 1])?).clamp(lowest, highest + 1);
                (0..height).for_each(|y| well.set(Point::new(x, y), Some(Block::Garbage)));
            }
        }
        for (y, row) in (0..).zip(self.rows.iter().rev()) {
            for (x, &cell) in (left..).zip(*row) {
                well.set(Point::new(x, y), (cell == b'#').then_some(Block::Garbage));
            }
        }
        Some(well)
    }
}
