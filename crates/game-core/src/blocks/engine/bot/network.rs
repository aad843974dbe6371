//! The worth of a position, from a small network with whole-number weights.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;

use super::features::FACTS;

const UNITS: usize = 32;
const FACT_BYTES: usize = 2 * UNITS;

/// What a bot has learnt.
///
/// Each fact about a position adds its weights to [`Self::UNITS`] sums. The position is worth the
/// positive sums of the first half less those of the second, in lines sent over an ordinary future.
#[derive(Clone, PartialEq, Eq)]
pub struct Weights(Cow<'static, [u8]>);

impl Weights {
    /// The number of different facts.
    pub const FACTS: usize = FACTS;
    /// The number of weights for each fact.
    pub const UNITS: usize = UNITS;
    /// The weight that stands for one line.
    pub const SCALE: f32 = 512.0;

    /// Reads little-endian `i16` weights, fact by fact. `None` if their number is wrong.
    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        (bytes.len() == FACTS * FACT_BYTES).then_some(Self(bytes.into()))
    }

    /// What [`Self::from_bytes`] reads.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    pub(super) fn worth(&self, facts: &[u16]) -> f32 {
        let (table, _) = self.0.as_chunks::<FACT_BYTES>();
        let mut sums = [0_i16; UNITS];
        for &fact in facts {
            let (weights, _) = table[usize::from(fact)].as_chunks();
            for (sum, &weight) in sums.iter_mut().zip(weights) {
                *sum = sum.wrapping_add(i16::from_le_bytes(weight));
            }
        }
        let (good, bad) = sums.split_at(UNITS / 2);
        let balance = good.iter().zip(bad).map(|(&good, &bad)| i32::from(good.max(0) - bad.max(0)));
        balance.sum::<i32>() as f32 / Self::SCALE
    }
}

impl Default for Weights {
    /// The weights that come with the game.
    fn default() -> Self {
        Self(Cow::Borrowed(include_bytes!("weights.bin")))
    }
}

impl fmt::Debug for Weights {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}
