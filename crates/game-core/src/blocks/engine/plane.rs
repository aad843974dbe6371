//! One bit for each cell of the bottom rows of a well.

use core::array;
use core::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// The cells in a row, and so the distance in bits from one row to the next.
pub(super) const WIDTH: u32 = 10;
/// Whole rows only, so that sideways moves and full rows never cross from word to word.
pub(super) const WORD_ROWS: u32 = 6;
pub(super) const WORD_BITS: u32 = WIDTH * WORD_ROWS;
pub(super) const FULL_ROW: u64 = (1 << WIDTH) - 1;
pub(super) const FULL_WORD: u64 = (1 << WORD_BITS) - 1;
pub(super) const LEFT_COLUMN: u64 = FULL_WORD / FULL_ROW;
pub(super) const RIGHT_COLUMN: u64 = LEFT_COLUMN << (WIDTH - 1);

/// The bottom `rows` rows of a word.
pub(super) const fn bottom_rows(rows: u32) -> u64 {
    (1 << (rows * WIDTH)) - 1
}

/// The places of the bits that are set, lowest first.
pub(super) fn ones(mut bits: u64) -> impl Iterator<Item = u32> {
    core::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros());
        bits &= bits.wrapping_sub(1);
        lowest
    })
}

/// A set of cells in the bottom `6 * N` rows. Cell number `10 * y + x` is column `x` of row `y`.
///
/// Low stacks are worked on in fewer words, which is where most of the engine's speed comes from.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) struct Plane<const N: usize>(pub(super) [u64; N]);

impl<const N: usize> Plane<N> {
    pub(super) const EMPTY: Self = Self([0; N]);
    pub(super) const ROWS: u32 = N as u32 * WORD_ROWS;

    /// `cells`, which are given for the bottom left corner, moved to cell number `at`.
    #[inline(always)]
    pub(super) fn stamp(cells: u64, at: u32) -> Self {
        let word = (at / WORD_BITS) as usize;
        let bit = at % WORD_BITS;
        let low = (cells << bit) & FULL_WORD;
        let high = cells >> (WORD_BITS - bit);
        Self(array::from_fn(|i| if i == word { low } else { u64::from(i == word + 1) * high }))
    }

    #[inline(always)]
    pub(super) fn resized<const M: usize>(self) -> Plane<M> {
        Plane(array::from_fn(|i| self.word(i)))
    }

    #[inline(always)]
    fn word(&self, index: usize) -> u64 {
        if index < N { self.0[index] } else { 0 }
    }

    #[inline(always)]
    pub(super) fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    /// Whether every cell is in the bottom `rows` rows.
    #[inline(always)]
    pub(super) fn is_within(self, rows: u32) -> bool {
        (self - Self::bottom(rows)).is_empty()
    }

    /// Every cell of the bottom `rows` rows.
    #[inline(always)]
    pub(super) fn bottom(rows: u32) -> Self {
        let of_word = |i| bottom_rows(rows.saturating_sub(i as u32 * WORD_ROWS).min(WORD_ROWS));
        Self(array::from_fn(of_word))
    }

    /// The number of the lowest cell, of which there must be one.
    #[inline(always)]
    pub(super) fn lowest(self) -> u32 {
        let word = self.0[..N - 1].iter().take_while(|&&word| word == 0).count();
        word as u32 * WORD_BITS + self.0[word].trailing_zeros()
    }

    /// The number of rows up to the highest cell.
    #[inline(always)]
    pub(super) fn height(&self) -> u32 {
        let top = self.0.iter().rposition(|&word| word != 0);
        top.map_or(0, |i| i as u32 * WORD_ROWS + self.0[i].ilog2() / WIDTH + 1)
    }

    #[inline(always)]
    pub(super) fn row(&self, y: u32) -> u64 {
        (self.word((y / WORD_ROWS) as usize) >> (y % WORD_ROWS * WIDTH)) & FULL_ROW
    }

    /// Six rows, from row `y` up.
    #[inline(always)]
    pub(super) fn rows_from(&self, y: u32) -> u64 {
        let word = (y / WORD_ROWS) as usize;
        let bit = y % WORD_ROWS * WIDTH;
        (self.word(word) >> bit | self.word(word + 1) << (WORD_BITS - bit)) & FULL_WORD
    }

    /// Calls `visit` with the number of each cell.
    #[inline(always)]
    pub(super) fn for_each(self, mut visit: impl FnMut(u32)) {
        for (i, word) in self.0.into_iter().enumerate() {
            for bit in ones(word) {
                visit(i as u32 * WORD_BITS + bit);
            }
        }
    }

    /// One row lower.
    #[inline(always)]
    fn lowered(self) -> Self {
        let carry = |i| (self.word(i + 1) & FULL_ROW) << (WORD_BITS - WIDTH);
        Self(array::from_fn(|i| self.0[i] >> WIDTH | carry(i)))
    }

    /// One row higher.
    pub(super) fn raised(self) -> Self {
        let carry = |i: usize| self.word(i.wrapping_sub(1)) >> (WORD_BITS - WIDTH);
        Self(array::from_fn(|i| (self.0[i] << WIDTH) & FULL_WORD | carry(i)))
    }

    /// These cells and all that are under them.
    #[inline(always)]
    pub(super) fn shadow(mut self) -> Self {
        let mut from_above = 0;
        for word in self.0.iter_mut().rev() {
            *word |= *word >> WIDTH;
            *word |= *word >> (2 * WIDTH);
            *word |= *word >> (4 * WIDTH) | from_above;
            from_above = (*word & FULL_ROW) * LEFT_COLUMN;
        }
        self
    }

    /// Removes the full rows, and tells how many there were.
    #[inline(always)]
    pub(super) fn clear_rows(&mut self) -> u8 {
        if self.full_rows().is_empty() { 0 } else { self.remove_full_rows() }
    }

    fn remove_full_rows(&mut self) -> u8 {
        let mut cleared = 0;
        while !self.full_rows().is_empty() {
            let ends = self.full_rows().shadow();
            let under_top = Self(ends.0.map(|word| (word >> (WIDTH - 1)) * FULL_ROW)).lowered();
            *self = (*self & under_top) | (self.lowered() - under_top);
            cleared += 1;
        }
        cleared
    }

    /// The last cell of each full row: a carry gets there only through nine filled cells.
    #[inline(always)]
    pub(super) fn full_rows(self) -> Self {
        let carried = |word: u64| ((word & !RIGHT_COLUMN) + LEFT_COLUMN) & word & RIGHT_COLUMN;
        Self(array::from_fn(|i| carried(self.0[i])))
    }
}

impl<const N: usize> BitAnd for Plane<N> {
    type Output = Self;

    #[inline(always)]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & other.0[i]))
    }
}

impl<const N: usize> BitOr for Plane<N> {
    type Output = Self;

    #[inline(always)]
    fn bitor(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] | other.0[i]))
    }
}

impl<const N: usize> BitOrAssign for Plane<N> {
    #[inline(always)]
    fn bitor_assign(&mut self, other: Self) {
        *self = *self | other;
    }
}

impl<const N: usize> Sub for Plane<N> {
    type Output = Self;

    #[inline(always)]
    fn sub(self, other: Self) -> Self {
        Self(array::from_fn(|i| self.0[i] & !other.0[i]))
    }
}
