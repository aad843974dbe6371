//! A player that clears garbage with as few pieces as it can.

mod features;
mod garbage;
mod search;
#[cfg(test)]
mod tests;
#[doc(hidden)]
pub mod tuning;

use alloc::vec::Vec;

pub use garbage::GarbageRows;
pub use search::DigPlan;
use search::Search;
use tuning::Weights;

use super::View;

/// The bot for dig mode. It keeps nothing between calls, and answers the same on every platform.
///
/// ```
/// use game_core::blocks::Piece;
/// use game_core::blocks::engine::{Digger, GarbageRows, View};
///
/// let view = View::new("#########./.#########".parse()?, [Piece::J, Piece::L, Piece::O]);
/// let best = &Digger::new().plans(&view, GarbageRows::new(2), 100)[0];
/// assert_eq!(best.pieces, 2.0);
/// assert!(view.keys(best.placements[0]).is_some());
/// # Ok::<(), game_core::blocks::WellError>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Digger {
    weights: Weights,
}

impl Digger {
    /// A digger with the weights that come with the game.
    pub fn new() -> Self {
        Self::default()
    }

    /// A digger with other weights. It serves `cargo xtask tune`, and may change in any release.
    #[doc(hidden)]
    pub fn with_weights(weights: Weights) -> Self {
        Self { weights }
    }

    /// One plan for each placement that can be made, best first: that with the most good lines after
    /// it. The search gives up early on a poor placement, so its plan is shorter and its figure rougher.
    ///
    /// Each of the `steps` weighs the placements from one position, in about ten microseconds.
    /// However few they are, one line is followed to the end of the previews.
    pub fn plans(&self, view: &View, garbage: GarbageRows, steps: u32) -> Vec<DigPlan> {
        Search::run(&self.weights, view, garbage, steps).map_or_else(Vec::new, |it| it.plans())
    }
}
