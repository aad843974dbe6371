//! A number as it is typed into a form.

use std::fmt;

use crate::input::Key;
use crate::settings::{Notation, Numbers, millis_of_frames};

#[derive(Clone, Copy, Default)]
pub(super) struct Digits {
    whole: u32,
    has_point: bool,
    tenth: Option<u32>,
}

impl Digits {
    pub(super) fn of(number: u32, numbers: Numbers) -> Self {
        match numbers.notation {
            Notation::Tenths => {
                Self { whole: number / 10, has_point: true, tenth: Some(number % 10) }
            }
            Notation::Whole | Notation::Millis => Self { whole: number, ..Self::default() },
        }
    }

    /// What is there after `key`, unless that is no key for numbers. `F` turns frames into milliseconds.
    pub(super) fn after(self, key: Key, numbers: Numbers) -> Option<Self> {
        Some(match key {
            Key::Char('.' | ',') if numbers.notation != Notation::Whole => {
                Self { has_point: true, ..self }
            }
            Key::Char('f') if numbers.notation == Notation::Millis && self.tenths() > 0 => {
                let millis = millis_of_frames(f64::from(self.tenths()) / 10.0) as u32;
                Self::of(millis.min(numbers.most), numbers)
            }
            Key::Char(digit) if self.has_point => {
                Self { tenth: self.tenth.or(Some(digit.to_digit(10)?)), ..self }
            }
            Key::Char(digit) => {
                Self { whole: (self.whole * 10 + digit.to_digit(10)?).min(numbers.most), ..self }
            }
            Key::Backspace if self.has_point => {
                Self { has_point: self.tenth.is_some(), tenth: None, ..self }
            }
            Key::Backspace => Self { whole: self.whole / 10, ..self },
            _ => return None,
        })
    }

    pub(super) fn number(self, numbers: Numbers) -> u32 {
        if numbers.notation == Notation::Tenths { self.tenths() } else { self.whole }
    }

    fn tenths(self) -> u32 {
        self.whole * 10 + self.tenth.unwrap_or(0)
    }
}

impl fmt::Display for Digits {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{}{}", self.whole, if self.has_point { "." } else { "" })?;
        self.tenth.map_or(Ok(()), |tenth| write!(f, "{tenth}"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn typed(keys: &str, numbers: Numbers) -> u32 {
        let press = |digits: Digits, key| digits.after(Key::Char(key), numbers).unwrap_or(digits);
        keys.chars().fold(Digits::default(), press).number(numbers)
    }

    #[test]
    fn times_are_typed_in_milliseconds_or_frames() {
        let millis =
            ["133", "10f", "7.5f", "0.5f", "99f"].map(|it| typed(it, Numbers::millis(1000)));
        assert_eq!(millis, [133, 167, 125, 8, 1000]);
        assert_eq!(typed("1.0f", Numbers::between(0, 99)), 10);
    }

    #[test]
    fn tenths_are_typed_with_a_point() {
        let pace = Numbers::between(3, 60).in_tenths();
        assert_eq!(["2", "1.5", "0,35"].map(|keys| typed(keys, pace)), [20, 15, 3]);
    }
}
