//! A player that sees only what a person would.

mod features;
mod level;
mod search;
mod state;
#[cfg(test)]
mod tests;
mod tidy;
#[doc(hidden)]
pub mod tuning;

use alloc::vec;
use alloc::vec::Vec;

pub use level::Level;
use search::Search;
use tuning::Weights;

use super::{Placement, View};

/// A placement that the bot has thought about.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Choice {
    /// Where the piece goes. If it is not the piece in play, a hold comes first.
    pub placement: Placement,
    /// The lines that it expects to send from here on, beyond the usual.
    pub worth: f32,
    /// How many placements ahead it has looked. Only worths of one depth can be compared.
    pub depth: usize,
}

/// A placement beside the best one.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Verdict {
    /// How much worse it is, in lines sent; losing the game costs 30 or more. Never negative.
    pub cost: f32,
    /// The best placement, which is the one judged if the cost is 0.
    pub best: Placement,
}

/// The bot. The same calls give the same answers on every platform, and its memory is bounded: about
/// 25 MB with five previews, however long it thinks.
///
/// ```
/// use game_core::blocks::engine::{Bot, View};
/// use game_core::blocks::{Piece, Spin};
///
/// let field = "##......../#...######/##.#######".parse()?;
/// let view = View::new(field, [Piece::T, Piece::O, Piece::L]);
/// let mut bot = Bot::new();
/// bot.see(&view);
/// bot.think(100);
/// let keys = view.keys(bot.choices()[0].placement);
/// assert!(keys.is_some());
/// # Ok::<(), game_core::blocks::WellError>(())
/// ```
#[derive(Clone, Debug)]
pub struct Bot {
    weights: Weights,
    search: Search,
}

impl Bot {
    /// A bot with the weights that come with the game.
    pub fn new() -> Self {
        Self::with_weights(Weights::default())
    }

    /// A bot with other weights. It serves `cargo xtask tune`, and may change in any release.
    #[doc(hidden)]
    pub fn with_weights(weights: Weights) -> Self {
        Self { weights, search: Search::new() }
    }

    /// Shows it the game. If that is as before, or one placement on, it keeps what it has worked out.
    pub fn see(&mut self, view: &View) {
        self.search.begin(view, view.spots(), &self.weights);
    }

    /// Thinks for `steps` steps of a few microseconds each. Returns false once more would not help.
    pub fn think(&mut self, steps: u32) -> bool {
        (0..steps).all(|_| self.search.step(&self.weights))
    }

    /// Every placement that can be made, best first.
    pub fn choices(&self) -> Vec<Choice> {
        let choices = self.search.ranking().into_iter().map(|opening| Choice {
            placement: Placement::at(opening.spot),
            worth: opening.score,
            depth: opening.depth,
        });
        choices.collect()
    }

    /// The number of positions whose placements it has weighed.
    pub fn positions(&self) -> usize {
        self.search.positions()
    }

    /// Compares `played` with the best placement, thinking for `steps` steps about each.
    /// `None` if it could not have been played.
    pub fn judge(&self, view: &View, played: Placement, steps: u32) -> Option<Verdict> {
        let best_among = |spots| {
            let mut search = Search::new();
            search.begin(view, spots, &self.weights);
            (0..steps).all(|_| search.step(&self.weights));
            search.ranking().first().copied()
        };
        let spots = view.spots();
        let spot = played.spot().filter(|spot| spots.contains(spot))?;
        let best = best_among(spots)?;
        let cost = if best.spot == spot { 0.0 } else { best.score - best_among(vec![spot])?.score };
        let best = if cost > 0.0 { Placement::at(best.spot) } else { played };
        Some(Verdict { cost: cost.max(0.0), best })
    }
}

impl Default for Bot {
    fn default() -> Self {
        Self::new()
    }
}
