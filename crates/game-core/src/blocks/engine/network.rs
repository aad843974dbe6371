//! The worth of a position, from a small network with whole-number weights.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;

const UNITS: usize = 32;
const FACT_BYTES: usize = 2 * UNITS;

/// A family of facts, told apart by `D` numbers. A number that is too large counts as the largest.
pub(super) struct Family<const D: usize> {
    start: usize,
    sizes: [usize; D],
}

impl<const D: usize> Family<D> {
    pub(super) const fn first(sizes: [usize; D]) -> Self {
        Self { start: 0, sizes }
    }

    pub(super) const fn end(&self) -> usize {
        let mut count = 1;
        let mut i = 0;
        while i < D {
            count *= self.sizes[i];
            i += 1;
        }
        self.start + count
    }

    pub(super) const fn then<const E: usize>(&self, sizes: [usize; E]) -> Family<E> {
        Family { start: self.end(), sizes }
    }

    #[inline]
    pub(super) fn fact(&self, numbers: [usize; D]) -> u16 {
        let index = (0..D).fold(0, |at, i| at * self.sizes[i] + numbers[i].min(self.sizes[i] - 1));
        (self.start + index) as u16
    }
}

/// What a bot has learnt about `FACTS` different facts.
///
/// Each fact about a position adds its weights to [`Self::UNITS`] sums. The position is worth the
/// positive sums of the first half less those of the second.
#[derive(Clone, PartialEq, Eq)]
pub struct Weights<const FACTS: usize>(Cow<'static, [u8]>);

impl<const FACTS: usize> Weights<FACTS> {
    /// The number of different facts.
    pub const FACTS: usize = FACTS;
    /// The number of weights for each fact.
    pub const UNITS: usize = UNITS;
    /// The weight that stands for a worth of 1.
    pub const SCALE: f32 = 512.0;

    pub(super) const fn built_in(bytes: &'static [u8]) -> Self {
        Self(Cow::Borrowed(bytes))
    }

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

impl<const FACTS: usize> fmt::Debug for Weights<FACTS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}
