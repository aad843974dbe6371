//! Pieces for exercises.

use alloc::vec::Vec;

use crate::Rng;
use crate::blocks::Piece;

/// The first `count` pieces of a new bag.
pub(super) fn deal(count: usize, rng: &mut Rng) -> Vec<Piece> {
    let mut bag = Piece::ALL;
    rng.shuffle(&mut bag);
    bag.into_iter().take(count).collect()
}
