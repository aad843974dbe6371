//! What `cargo xtask tune` needs to train [`Weights`] by self-play. It may change in any release.
//!
//! A position is worth what is sent from then on: each placement scores its [`credit`] less [`PAR`], and
//! counts [`DISCOUNT`] times as much as the one before. A lost game is worth [`LOSS`].

use alloc::vec::Vec;

use fearless_simd::Fallback;

use super::super::View;
use super::super::network::Aligned;
pub use super::super::network::Weights as WeightsOf;
use super::features::{FACTS, bag_fact, describe};
use super::state::State;
use crate::blocks::Clear;

/// They give a position's worth in lines sent, over an ordinary future.
pub type Weights = WeightsOf<FACTS>;

impl Default for Weights {
    /// The weights that come with the game.
    fn default() -> Self {
        static BYTES: &Aligned<[u8]> = &Aligned(*include_bytes!("weights.bin"));
        Self::built_in(BYTES)
    }
}

/// How much each placement counts beside the one before.
pub const DISCOUNT: f32 = 0.985;
/// The attack that is expected of each placement, which keeps worths near zero.
pub const PAR: f32 = 0.9;
/// The worth of a lost game.
pub const LOSS: f32 = -30.0;

/// The lines that a placement is given credit for: its attack, with a combo of the modern rules
/// counting for 3 at most.
///
/// With full credit, self-play settles on the four-wide combo and nothing else, which is no model
/// for a player who wants to learn. A surge is credited as it is stored and not as it is sent, which a
/// search seldom sees far enough to find.
#[inline(always)]
pub fn credit(mut clear: Clear) -> f32 {
    clear.combo = clear.combo.min(6);
    f32::from(clear.attack() - clear.surge()) + f32::from(clear.stored())
}

/// The facts that the network is told of `view`, and those of its mirror image, which is worth the same.
/// Each is under [`Weights::FACTS`].
pub fn facts(view: &View) -> Option<[Vec<u16>; 2]> {
    let state = State::of(view)?;
    let bag = view.pieces()[1..].iter().rev().fold(view.bag, |bag, &piece| bag.before(piece));
    let mirrored = State { field: state.field.mirrored(), spare: state.spare.mirrored(), ..state };
    Some(
        [state, mirrored].map(|state| describe(Fallback::new(), &state, bag_fact(bag), Vec::new())),
    )
}
