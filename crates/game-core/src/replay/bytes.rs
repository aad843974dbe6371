//! The small values that a replay file is made of.

use alloc::string::String;
use alloc::vec::Vec;

/// An enum that is stored as a number. Implement it with [`choice_codes`].
pub(crate) trait Choice: Sized {
    fn code(self) -> u8;
    fn from_code(code: u8) -> Option<Self>;
}

/// Makes both directions of a [`Choice`] from one table. Writing is an exhaustive `match`, so a variant
/// with no code does not compile.
macro_rules! choice_codes {
    ($type:ty { $($code:literal => $variant:ident $(($inner:path))?),+ $(,)? }) => {
        impl $crate::replay::bytes::Choice for $type {
            fn code(self) -> u8 {
                match self {
                    $(Self::$variant $(($inner))? => $code,)+
                }
            }

            fn from_code(code: u8) -> Option<Self> {
                match code {
                    $($code => Some(Self::$variant $(($inner))?),)+
                    _ => None,
                }
            }
        }
    };
}
pub(crate) use choice_codes;

/// Writes values. Whole numbers take seven bits a byte, lowest first.
#[derive(Default)]
pub struct Sink(pub(super) Vec<u8>);

impl Sink {
    pub(crate) fn number(&mut self, number: impl Into<u64>) {
        let mut rest = number.into();
        while rest >= 0x80 {
            self.0.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        self.0.push(rest as u8);
    }

    /// Interleaves the signs, so that small numbers of either sign stay short.
    pub(crate) fn signed(&mut self, number: i32) {
        self.number(((number << 1) ^ (number >> 31)) as u32);
    }

    pub(crate) fn choice(&mut self, value: impl Choice) {
        self.number(value.code());
    }

    /// Up to eight yes-or-no values in a byte, lowest bit first.
    pub(crate) fn flags(&mut self, flags: &[bool]) {
        self.0.push(flags.iter().rev().fold(0, |byte, &flag| byte << 1 | u8::from(flag)));
    }

    pub(crate) fn text(&mut self, text: &str) {
        self.number(text.len() as u64);
        self.0.extend(text.as_bytes());
    }

    /// The code that `write` returns, and then the details that it writes.
    pub(crate) fn coded(&mut self, write: impl FnOnce(&mut Self) -> u8) {
        let mut details = Self::default();
        self.number(write(&mut details));
        self.0.append(&mut details.0);
    }

    pub(crate) fn into_bytes(self) -> Vec<u8> {
        self.0
    }
}

/// Reads what a [`Sink`] wrote. Every method gives `None` for bytes that are missing or wrong.
pub struct Source<'a>(pub(super) &'a [u8]);

impl<'a> Source<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self(bytes)
    }

    pub(crate) fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub(crate) fn take(&mut self, count: usize) -> Option<&'a [u8]> {
        self.0.split_off(..count)
    }

    /// Nearly every number takes one or two bytes, so those are read without a loop.
    #[inline]
    pub(crate) fn number<T: TryFrom<u64>>(&mut self) -> Option<T> {
        let (number, rest) = match *self.0 {
            [only @ ..0x80, ref rest @ ..] => (only.into(), rest),
            [low, high @ ..0x80, ref rest @ ..] => {
                (u64::from(low & 0x7F) | u64::from(high) << 7, rest)
            }
            _ => split_number(self.0)?,
        };
        self.0 = rest;
        T::try_from(number).ok()
    }

    #[inline]
    pub(crate) fn signed(&mut self) -> Option<i32> {
        self.number().map(|number: u32| (number >> 1) as i32 ^ -((number & 1) as i32))
    }

    pub(crate) fn choice<T: Choice>(&mut self) -> Option<T> {
        T::from_code(self.number()?)
    }

    pub(crate) fn flags<const COUNT: usize>(&mut self) -> Option<[bool; COUNT]> {
        let byte = u32::from(*self.0.split_off_first()?);
        (byte >> COUNT == 0).then(|| core::array::from_fn(|bit| byte >> bit & 1 == 1))
    }

    pub(crate) fn text(&mut self) -> Option<String> {
        let length = self.number()?;
        str::from_utf8(self.take(length)?).ok().map(String::from)
    }
}

/// The number that `bytes` begin with, and what follows it.
fn split_number(mut bytes: &[u8]) -> Option<(u64, &[u8])> {
    let mut number = 0;
    for shift in (0..u64::BITS).step_by(7) {
        let byte = *bytes.split_off_first()?;
        number |= u64::from(byte & 0x7F) << shift;
        if byte < 0x80 {
            return Some((number, bytes));
        }
    }
    None
}
