//! Where a piece may stand, in all four orientations at once.

use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

use fearless_simd::prelude::*;
use fearless_simd::u64x4;

use super::plane::{LEFT_COLUMN, Plane, RIGHT_COLUMN, WIDTH, WORD_BITS};

/// A number for each orientation. The same is done to all four, so they share a vector register.
pub(super) type Lanes = [u64; 4];

/// What is added to the number of each corner, for each orientation. It is under 60 either way.
#[derive(Clone, Copy)]
pub(super) struct Shift {
    /// In each lane, one of these two is 0.
    forward: Lanes,
    back: Lanes,
    /// What is left of a word's 60 bits after each of them.
    forward_carry: Lanes,
    back_carry: Lanes,
}

impl Shift {
    pub(super) const NONE: Self = Self::new([0; 4]);

    pub(super) const fn new(by: [i32; 4]) -> Self {
        let zeros = [0; 4];
        let mut shift =
            Self { forward: zeros, back: zeros, forward_carry: zeros, back_carry: zeros };
        let mut facing = 0;
        while facing < 4 {
            shift.set(facing, by[facing]);
            facing += 1;
        }
        shift
    }

    pub(super) const fn set(&mut self, facing: usize, by: i32) {
        self.forward[facing] = if by > 0 { by as u64 } else { 0 };
        self.back[facing] = if by < 0 { -by as u64 } else { 0 };
        self.forward_carry[facing] = WORD_BITS as u64 - self.forward[facing];
        self.back_carry[facing] = WORD_BITS as u64 - self.back[facing];
    }

    #[inline(always)]
    pub(super) const fn reversed(&self) -> Self {
        Self {
            forward: self.back,
            back: self.forward,
            forward_carry: self.back_carry,
            back_carry: self.forward_carry,
        }
    }
}

/// A [`Plane`] of corners for each orientation, word by word.
#[derive(Clone, Copy)]
pub(super) struct Corners<S: Simd, const N: usize>([u64x4<S>; N]);

impl<S: Simd, const N: usize> Corners<S, N> {
    /// The same lanes in every word.
    #[inline(always)]
    pub(super) fn repeated(simd: S, lanes: Lanes) -> Self {
        Self([lanes.simd_into(simd); N])
    }

    #[inline(always)]
    pub(super) fn empty(simd: S) -> Self {
        Self::repeated(simd, [0; 4])
    }

    /// `plane` for every orientation.
    #[inline(always)]
    pub(super) fn all(simd: S, plane: Plane<N>) -> Self {
        let mut corners = Self::empty(simd);
        for word in 0..N {
            corners.0[word] = u64x4::splat(simd, plane.0[word]);
        }
        corners
    }

    /// The same but for the bottom word.
    #[inline(always)]
    pub(super) fn with_bottom(mut self, lanes: Lanes) -> Self {
        self.0[0] = lanes.simd_into(self.simd());
        self
    }

    #[inline(always)]
    pub(super) fn simd(&self) -> S {
        self.0[0].simd
    }

    #[inline(always)]
    pub(super) fn words(self) -> [Lanes; N] {
        let mut words = [[0; 4]; N];
        for (lanes, word) in words.iter_mut().zip(self.0) {
            *lanes = word.into();
        }
        words
    }

    #[inline(always)]
    pub(super) fn resized<const M: usize>(self) -> Corners<S, M> {
        let mut corners = Corners::empty(self.simd());
        for word in 0..N.min(M) {
            corners.0[word] = self.0[word];
        }
        corners
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        let mut any = self.0[0];
        for word in 1..N {
            any |= self.0[word];
        }
        any.simd_eq(0).all_true()
    }

    #[inline(always)]
    pub(super) fn count(self) -> u64 {
        let mut counts = self.0[0].count_ones();
        for word in 1..N {
            counts += self.0[word].count_ones();
        }
        counts.reduce_sum()
    }

    /// Each plane passed on to the orientation that is `QUARTERS` further clockwise.
    #[inline(always)]
    pub(super) fn turned<const QUARTERS: usize>(mut self) -> Self {
        for word in &mut self.0 {
            *word = word.rotate_elements_right::<QUARTERS>();
        }
        self
    }

    /// Moves every corner. It leaves stray bits above the 60 of each word, which must be masked
    /// off before the next move; once is enough for many moves that are merged.
    #[inline(always)]
    pub(super) fn shifted(self, by: &Shift) -> Self {
        let mut moved = self;
        for word in 0..N {
            moved.0[word] = self.0[word] << self.vector(by.forward) >> self.vector(by.back);
            if word > 0 {
                moved.0[word] |= self.0[word - 1] >> self.vector(by.forward_carry);
            }
            if word + 1 < N {
                moved.0[word] |= self.0[word + 1] << self.vector(by.back_carry);
            }
        }
        moved
    }

    /// Like [`Self::shifted`], and cheaper, for a shift that is nowhere forward.
    #[inline(always)]
    pub(super) fn shifted_back(self, by: &Shift) -> Self {
        let mut moved = self;
        for word in 0..N {
            moved.0[word] = self.0[word] >> self.vector(by.back);
            if word + 1 < N {
                moved.0[word] |= self.0[word + 1] << self.vector(by.back_carry);
            }
        }
        moved
    }

    /// The corners one step to the left, to the right or down from these, and stray bits.
    #[inline(always)]
    pub(super) fn stepped(self) -> Self {
        let mut moved = self;
        for word in 0..N {
            let bits = self.0[word];
            moved.0[word] =
                (bits & !LEFT_COLUMN) >> 1 | (bits & !RIGHT_COLUMN) << 1 | bits >> WIDTH;
            if word + 1 < N {
                moved.0[word] |= self.0[word + 1] << (WORD_BITS - WIDTH);
            }
        }
        moved
    }

    /// Those from which the piece cannot fall, if these are all where it fits.
    #[inline(always)]
    pub(super) fn resting(self) -> Self {
        let mut falling = self;
        for word in 0..N {
            falling.0[word] = self.0[word] << WIDTH;
            if word > 0 {
                falling.0[word] |= self.0[word - 1] >> (WORD_BITS - WIDTH);
            }
        }
        self - falling
    }

    #[inline(always)]
    fn vector(&self, lanes: Lanes) -> u64x4<S> {
        lanes.simd_into(self.simd())
    }
}

impl<S: Simd, const N: usize> BitAnd for Corners<S, N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(mut self, other: Self) -> Self {
        for word in 0..N {
            self.0[word] &= other.0[word];
        }
        self
    }
}

impl<S: Simd, const N: usize> BitOr for Corners<S, N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(mut self, other: Self) -> Self {
        self |= other;
        self
    }
}

impl<S: Simd, const N: usize> BitOrAssign for Corners<S, N> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        for word in 0..N {
            self.0[word] |= other.0[word];
        }
    }
}

impl<S: Simd, const N: usize> Sub for Corners<S, N> {
    type Output = Self;

    #[inline(always)]
    fn sub(mut self, other: Self) -> Self {
        for word in 0..N {
            self.0[word] &= !other.0[word];
        }
        self
    }
}
