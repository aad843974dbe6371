//! The worth of a position, from a small network with whole-number weights.

use alloc::borrow::Cow;
use alloc::vec::Vec;
use core::fmt;

use fearless_simd::prelude::*;
use fearless_simd::{i16x16, u8x32};

const UNITS: usize = 32;
const FACT_BYTES: usize = 2 * UNITS;
const SCALE: f32 = 512.0;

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

    #[inline(always)]
    pub(super) fn fact(&self, numbers: [usize; D]) -> u16 {
        let index = (0..D).fold(0, |at, i| at * self.sizes[i] + numbers[i].min(self.sizes[i] - 1));
        (self.start + index) as u16
    }
}

/// Whoever is told the facts of a position.
pub(super) trait Listener: Clone {
    fn add(&mut self, fact: u16);
}

impl Listener for Vec<u16> {
    fn add(&mut self, fact: u16) {
        self.push(fact);
    }
}

/// Starts the weights on a cache line, so that those of one fact never lie across two.
#[repr(align(64))]
pub(super) struct Aligned<T: ?Sized>(pub(super) T);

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
    pub const SCALE: f32 = SCALE;

    pub(super) const fn built_in(bytes: &'static Aligned<[u8]>) -> Self {
        Self(Cow::Borrowed(&bytes.0))
    }

    /// Reads little-endian `i16` weights, fact by fact. `None` if their number is wrong.
    pub fn from_bytes(bytes: Vec<u8>) -> Option<Self> {
        (bytes.len() == FACTS * FACT_BYTES).then_some(Self(bytes.into()))
    }

    /// What [`Self::from_bytes`] reads.
    pub fn as_bytes(&self) -> &[u8] {
        &self.0
    }

    /// The sums before any fact.
    #[inline(always)]
    pub(super) fn sums<S: Simd>(&self, simd: S) -> Sums<'_, S> {
        let zeros = i16x16::splat(simd, 0);
        // A length that the compiler knows spares it most checks of an index.
        Sums { table: &self.0.as_chunks().0[..FACTS], good: zeros, bad: zeros }
    }
}

/// The weights of the facts so far, added up.
#[derive(Clone, Copy)]
pub(super) struct Sums<'a, S: Simd> {
    table: &'a [[u8; FACT_BYTES]],
    good: i16x16<S>,
    bad: i16x16<S>,
}

impl<S: Simd> Sums<'_, S> {
    #[inline(always)]
    pub(super) fn worth(self) -> f32 {
        let (low, high) = (self.good.max(0) - self.bad.max(0)).widen();
        (low + high).reduce_sum() as f32 / SCALE
    }

    #[inline(always)]
    fn vector(&self, bytes: &[u8]) -> i16x16<S> {
        let bytes = u8x32::from_slice(self.good.simd, bytes);
        let weights: i16x16<S> = bytes.bitcast();
        if cfg!(target_endian = "big") { weights.swap_bytes() } else { weights }
    }
}

impl<S: Simd> Listener for Sums<'_, S> {
    #[inline(always)]
    fn add(&mut self, fact: u16) {
        let (good, bad) = self.table[usize::from(fact)].split_at(FACT_BYTES / 2);
        self.good += self.vector(good);
        self.bad += self.vector(bad);
    }
}

impl<const FACTS: usize> fmt::Debug for Weights<FACTS> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Weights").finish_non_exhaustive()
    }
}
