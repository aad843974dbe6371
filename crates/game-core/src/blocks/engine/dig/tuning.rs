//! What `cargo xtask tune dig` needs to train [`Weights`]. It may change in any release.

use alloc::vec::Vec;

use super::super::network::Aligned;
use super::super::{Field, network};
use super::GarbageRows;
use super::features::{FACTS, Facts};
use crate::blocks::Piece;

/// They give the pieces that a position needs, beyond its [`par`].
pub type Weights = network::Weights<FACTS>;

impl Default for Weights {
    /// The weights that come with the game.
    fn default() -> Self {
        static BYTES: &Aligned<[u8]> = &Aligned(*include_bytes!("weights.bin"));
        Self::built_in(BYTES)
    }
}

/// A rough count of the pieces that a position needs: two for each row. It keeps the weights near
/// zero, and keeps a network that has learnt nothing from piling up blocks.
#[inline]
pub fn par(field: &Field) -> f32 {
    2.0 * field.stack_height() as f32
}

/// The facts that the network is told of a position, which must have some `garbage`.
pub fn facts(field: &Field, garbage: GarbageRows, spare: Piece) -> Vec<u16> {
    Facts::new().describe(field, garbage, spare).to_vec()
}
