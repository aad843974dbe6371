//! Where a piece may stand, in all four orientations at once.

#![expect(clippy::inline_always, reason = "a call would spill the vector registers")]

use core::array;
use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use super::plane::{FULL_WORD, LEFT_COLUMN, Plane, RIGHT_COLUMN, WIDTH, WORD_BITS};

/// A number for each orientation. The same is done to all four, so they share a vector register.
pub(super) type Lanes = [u64; 4];

/// A [`Plane`] of corners for each orientation, word by word.
#[derive(Clone, Copy)]
#[repr(align(32))]
pub(super) struct Corners<const N: usize>(pub(super) [Lanes; N]);

impl<const N: usize> Corners<N> {
    pub(super) const EMPTY: Self = Self([[0; 4]; N]);

    /// Asks for each word of each orientation.
    #[inline(always)]
    pub(super) fn from_fn(bits: impl Fn(usize, usize) -> u64) -> Self {
        let mut corners = Self::EMPTY;
        let mut word = 0;
        while word < N {
            corners.0[word] = [bits(word, 0), bits(word, 1), bits(word, 2), bits(word, 3)];
            word += 1;
        }
        corners
    }

    #[inline(always)]
    pub(super) fn all(plane: Plane<N>) -> Self {
        Self::from_fn(|word, _| plane.0[word])
    }

    #[inline(always)]
    pub(super) fn facing(&self, facing: usize) -> Plane<N> {
        Plane(array::from_fn(|word| self.0[word][facing]))
    }

    #[inline(always)]
    pub(super) fn resized<const M: usize>(&self) -> Corners<M> {
        Corners::from_fn(|word, facing| self.bits(word, facing))
    }

    #[inline(always)]
    fn bits(&self, word: usize, facing: usize) -> u64 {
        if word < N { self.0[word][facing] } else { 0 }
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(Corners::<1>::EMPTY, |any, &word| any | Corners([word])).0 == [[0; 4]]
    }

    /// Each plane passed on to the orientation that is `quarters` further clockwise.
    #[inline(always)]
    pub(super) fn turned(self, quarters: usize) -> Self {
        Self::from_fn(|word, facing| self.0[word][(facing + 4 - quarters) % 4])
    }

    /// Takes `by`, which is under 60, from the number of every corner.
    #[inline(always)]
    pub(super) fn back(self, by: Lanes) -> Self {
        Self::from_fn(|word, i| {
            let carry = self.bits(word + 1, i) << (u64::from(WORD_BITS) - by[i]);
            self.0[word][i] >> by[i] | carry & FULL_WORD
        })
    }

    /// Adds `by`, which is under 60, to the number of every corner.
    #[inline(always)]
    pub(super) fn forward(self, by: Lanes) -> Self {
        Self::from_fn(|word, i| {
            let carry = self.bits(word.wrapping_sub(1), i) >> (u64::from(WORD_BITS) - by[i]);
            (self.0[word][i] << by[i]) & FULL_WORD | carry
        })
    }

    /// The corners one step to the left, to the right or down from these.
    #[inline(always)]
    pub(super) fn stepped(self) -> Self {
        let sideways = |bits: u64| (bits & !LEFT_COLUMN) >> 1 | (bits & !RIGHT_COLUMN) << 1;
        Self::from_fn(|word, i| sideways(self.0[word][i])) | self.back([WIDTH.into(); 4])
    }

    /// Those from which the piece cannot fall, if these are all where it fits.
    #[inline(always)]
    pub(super) fn resting(self) -> Self {
        self - self.forward([WIDTH.into(); 4])
    }
}

impl<const N: usize> BitAnd for Corners<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self::from_fn(|word, i| self.0[word][i] & other.0[word][i])
    }
}

impl<const N: usize> BitOr for Corners<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self::from_fn(|word, i| self.0[word][i] | other.0[word][i])
    }
}

impl<const N: usize> BitOrAssign for Corners<N> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> Sub for Corners<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self::from_fn(|word, i| self.0[word][i] & !other.0[word][i])
    }
}
