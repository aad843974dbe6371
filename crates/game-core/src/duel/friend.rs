//! The other person.

use alloc::string::String;
use core::fmt;

use crate::replay::bytes::{Sink, Source};
use crate::text;

const MOST_BYTES: usize = 32;

/// What a player is called. It is short, and safe to print.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "String", into = "String"))]
pub struct Name([u8; MOST_BYTES]);

impl Name {
    /// The most characters in a name. Those of some alphabets take more room, and fewer fit.
    pub const LONGEST: usize = 16;

    /// As much of `typed` as fits, without what could steer a terminal. A blank name becomes "Friend".
    pub fn new(typed: &str) -> Self {
        let printable = text::printable(typed);
        let mut kept = printable.trim();
        let end = kept.char_indices().nth(Self::LONGEST).map_or(kept.len(), |(end, _)| end);
        kept = kept[..kept.floor_char_boundary(end.min(MOST_BYTES))].trim_end();
        if kept.is_empty() {
            kept = "Friend";
        }
        let mut bytes = [0; MOST_BYTES];
        bytes[..kept.len()].copy_from_slice(kept.as_bytes());
        Self(bytes)
    }

    /// The name as text.
    pub fn as_str(&self) -> &str {
        str::from_utf8(&self.0).unwrap_or_default().trim_end_matches('\0')
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.as_str().fmt(f)
    }
}

impl fmt::Debug for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self.as_str(), f)
    }
}

impl From<String> for Name {
    fn from(typed: String) -> Self {
        Self::new(&typed)
    }
}

impl From<Name> for String {
    fn from(name: Name) -> Self {
        name.as_str().into()
    }
}

/// The person whom a game is played against.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Friend {
    /// The rules do not read it.
    pub name: Name,
    /// They play on another machine, and not at the same keyboard.
    pub is_far: bool,
    /// They win if both games end alike in the same millisecond. It must hold for just one of the two.
    pub wins_ties: bool,
}

impl Friend {
    /// One on another machine.
    pub const fn far(name: Name, wins_ties: bool) -> Self {
        Self { name, is_far: true, wins_ties }
    }

    /// One at the same keyboard. Only the falling-block game has room for that.
    pub const fn near(name: Name) -> Self {
        Self { name, is_far: false, wins_ties: true }
    }

    pub(crate) fn write(&self, sink: &mut Sink) {
        sink.text(self.name.as_str());
        sink.flags(&[self.is_far, self.wins_ties]);
    }

    pub(crate) fn read(source: &mut Source) -> Option<Self> {
        let name = Name::new(&source.text()?);
        let [is_far, wins_ties] = source.flags()?;
        Some(Self { name, is_far, wins_ties })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_is_short_and_only_text() {
        for (typed, expected) in [
            (" Ada ", "Ada"),
            ("\u{1b}[2JAda\0\u{202E}", "[2JAda"),
            ("Ada Lovelace of Ockham", "Ada Lovelace of"),
            ("扫雷扫雷扫雷扫雷扫雷扫雷", "扫雷扫雷扫雷扫雷扫雷"),
            ("\r\n", "Friend"),
        ] {
            assert_eq!(Name::new(typed).as_str(), expected);
        }
    }
}
