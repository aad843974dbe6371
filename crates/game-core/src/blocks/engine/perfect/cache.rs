//! A memory of fixed size for answers that can be worked out again.

use alloc::vec;
use alloc::vec::Vec;

use super::super::plane::Plane;

/// The gaps of a well, which are never none, and whatever else the answer depends on.
type Key<const N: usize> = (Plane<N>, u64);

/// Each key has one slot, and a newer answer takes it from an older one.
///
/// It starts small and doubles as it fills, so that an easy question does not pay for a hard one.
pub(super) struct Cache<const N: usize, T> {
    slots: Vec<(Key<N>, T)>,
    stored: usize,
}

impl<const N: usize, T: Copy + Default> Cache<N, T> {
    const MOST_BYTES: usize = 24 << 20;

    pub(super) fn new() -> Self {
        Self { slots: vec![((Plane::EMPTY, 0), T::default()); 1 << 10], stored: 0 }
    }

    pub(super) fn get(&self, key: Key<N>) -> Option<T> {
        let (found, answer) = self.slots[self.slot(key)];
        (found == key).then_some(answer)
    }

    pub(super) fn set(&mut self, key: Key<N>, answer: T) {
        self.stored += 1;
        if self.stored > self.slots.len() / 2 && 2 * size_of_val(&*self.slots) <= Self::MOST_BYTES {
            // One more bit of the hash sends each key to its slot or to that slot's copy.
            self.slots.extend_from_within(..);
        }
        let slot = self.slot(key);
        self.slots[slot] = (key, answer);
    }

    fn slot(&self, (gaps, rest): Key<N>) -> usize {
        const ODD: u64 = 0x9e37_79b9_7f4a_7c15;
        let gaps = gaps.0.into_iter().fold(0, |hash: u64, word| hash.wrapping_mul(ODD) ^ word);
        let mixed = (gaps ^ gaps >> 29).wrapping_add(rest.wrapping_mul(ODD).rotate_left(17));
        (mixed.wrapping_mul(ODD) >> 40) as usize & (self.slots.len() - 1)
    }
}
