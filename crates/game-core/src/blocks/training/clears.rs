//! Exercises in clearing rows.

use super::bag::deal;
use super::carve::{Gap, swap_a_pair};
use super::exercise::{Exercise, Goal};
use super::route::{empty_well, mirrored};
use crate::blocks::coach::Opener;
use crate::blocks::coach::surface::COLUMNS;
use crate::blocks::{Block, Piece, Point, Well, WellSize};
use crate::{Rng, Tier};

/// The three cells that a 4-wide leaves in its gap, as columns and rows.
const RESIDUES: [[(i16, i16); 3]; 3] =
    [[(0, 0), (1, 0), (2, 0)], [(0, 0), (1, 0), (0, 1)], [(0, 0), (0, 1), (1, 1)]];

/// One piece, then two, then two behind one that must be held.
pub(super) fn first_steps(tier: Tier, rng: &mut Rng) -> Option<Exercise> {
    let (well, mut queue) = Gap { rows: 3, columns: 4, pieces: tier.pick([1, 2, 2]) }.carve(rng)?;
    if tier == Tier::Hard {
        let useless = rng.choose(&Piece::ALL).filter(|piece| !queue.contains(piece))?;
        queue.insert(0, useless);
    }
    Exercise::new(well, queue, Goal::PerfectClear)
}

/// Three pieces, then the end of the perfect-clear opener, then four pieces out of order.
pub(super) fn perfect(tier: Tier, rng: &mut Rng) -> Option<Exercise> {
    let (well, queue) = match tier {
        Tier::Easy => Gap { rows: 3, columns: 5, pieces: 3 }.carve(rng)?,
        Tier::Medium => {
            let shape = Opener::PerfectClear.shapes().nth(rng.below(4) as usize)?;
            let well = Well::parse(shape, WellSize::STANDARD).ok()?;
            (if rng.toss() { mirrored(&well) } else { well }, deal(4, rng))
        }
        Tier::Hard => {
            let (well, mut queue) = Gap { rows: 4, columns: 5, pieces: 4 }.carve(rng)?;
            swap_a_pair(&mut queue, rng);
            (well, queue)
        }
    };
    Exercise::new(well, queue, Goal::PerfectClear)
}

pub(super) fn four_wide(tier: Tier, rng: &mut Rng) -> Option<Exercise> {
    let pieces = tier.pick([3, 4, 6]);
    let left = rng.choose(&[0, 3, 6])?;
    let mut well = empty_well();
    for y in 0..pieces as i16 + 2 {
        let walls = (0..COLUMNS as i16).filter(|x| !(left..left + 4).contains(x));
        walls.for_each(|x| well.set(Point::new(x, y), Some(Block::Garbage)));
    }
    for (x, y) in rng.choose(&RESIDUES)? {
        well.set(Point::new(left + x, y), Some(Block::Garbage));
    }
    let well = if rng.toss() { mirrored(&well) } else { well };
    Exercise::new(well, deal(pieces, rng), Goal::Combo)
}

pub(super) fn downstack(tier: Tier, rng: &mut Rng) -> Option<Exercise> {
    let (rows, pieces) = tier.pick([(2, 2), (3, 3), (5, 5)]);
    let mut well = empty_well();
    let mut hole = rng.below(COLUMNS as u32);
    for _ in 0..rows {
        well.raise(hole as u8);
        // Holes that lie close together are the ones that bury each other.
        hole = hole.checked_add_signed(rng.choose(&[-3, -2, -1, 1, 2, 3])?)?;
        if hole >= COLUMNS as u32 {
            return None;
        }
    }
    Exercise::new(well, deal(pieces, rng), Goal::Dig(rows))
}
