//! A fumen's numbers: base 64, lowest digit first.

use alloc::vec::Vec;
use core::iter::Peekable;

use super::FumenError;

const ALPHABET: &[u8; 64] = b"ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";
/// The largest number that one digit holds.
pub(super) const MAX_DIGIT: u8 = 63;

pub(super) fn symbol(digit: u8) -> char {
    ALPHABET[usize::from(digit)].into()
}

/// Appends `number` as `count` digits.
pub(super) fn push(digits: &mut Vec<u8>, number: usize, count: usize) {
    digits.extend((0..count).map(|place| (number >> (6 * place)) as u8 & MAX_DIGIT));
}

pub(super) struct Digits<I: Iterator<Item = char>> {
    symbols: Peekable<I>,
    /// The page to blame, from 1.
    pub(super) page: usize,
}

impl<I: Iterator<Item = char>> Digits<I> {
    pub(super) fn new(symbols: I) -> Self {
        Self { symbols: symbols.peekable(), page: 1 }
    }

    pub(super) fn is_empty(&mut self) -> bool {
        self.symbols.peek().is_none()
    }

    /// Reads a number of `count` digits.
    pub(super) fn number(&mut self, count: usize) -> Result<usize, FumenError> {
        let page = self.page;
        (0..count).try_fold(0, |number, place| {
            let found = self.symbols.next().ok_or(FumenError::Cut { page })?;
            let digit = ALPHABET.iter().position(|&symbol| char::from(symbol) == found);
            Ok(number | digit.ok_or(FumenError::Symbol { page, found })? << (6 * place))
        })
    }

    pub(super) fn damaged(&self, fault: &'static str) -> FumenError {
        FumenError::Damaged { page: self.page, fault }
    }
}
