//! What the keys of the main block type, and what the game takes them for.
//!
//! A key's *place* is the character that an American keyboard has there.

use foldhash::HashMap;
use game_shell::input::{Key, KeyboardLayout};

/// The rows of an American keyboard, without and with Shift.
pub(super) const ROWS: [&str; 4] = ["1234567890-=", "qwertyuiop[]", "asdfghjkl;'`", "\\zxcvbnm,./"];
const SHIFTED_ROWS: [&str; 4] = ["!@#$%^&*()_+", "QWERTYUIOP{}", "ASDFGHJKL:\"~", "|ZXCVBNM<>?"];

/// What one key types. A dead key types nothing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Characters {
    pub(super) plain: Option<char>,
    pub(super) shifted: Option<char>,
}

/// One layout: the characters in each place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Keymap(pub(super) HashMap<char, Characters>);

impl Keymap {
    pub(super) fn american() -> Self {
        let key =
            |(place, shifted)| (place, Characters { plain: Some(place), shifted: Some(shifted) });
        Self(ROWS.concat().chars().zip(SHIFTED_ROWS.concat().chars()).map(key).collect())
    }

    /// The key to report for `place`.
    ///
    /// Shift is a play key, and is often down while others are pressed. So it leaves the places of the
    /// letters, the comma and the full stop alone, but for a question mark in a letter's place.
    pub(super) fn key(&self, place: char, shift: bool) -> Option<Key> {
        let Characters { plain, shifted } = *self.0.get(&place)?;
        let ignores_shift = match place {
            ',' | '.' => true,
            'a'..='z' => shifted != Some('?'),
            _ => false,
        };
        let typed = if shift && !ignores_shift { shifted } else { plain };
        typed.map(Key::typed)
    }

    /// The layout as the shell takes it.
    pub(super) fn layout(&self) -> KeyboardLayout {
        KeyboardLayout::from_fn(|place| self.key(place, false))
    }
}

/// Whether a layout in another alphabet gives this key up to a Latin one. All keys around the letters
/// go: Hebrew, for one, has a slash where Q is, and Russian a full stop where the slash is.
pub(super) fn needs_latin_key(place: char, typed: Option<char>) -> bool {
    place.is_ascii_lowercase()
        || "[];',./".contains(place)
        || !typed.is_some_and(|it| it.is_ascii())
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The key reported for Shift with a key in `place` that has these characters.
    fn with_shift(place: char, plain: char, shifted: char) -> Option<Key> {
        let mut keymap = Keymap::american();
        keymap.0.insert(place, Characters { plain: Some(plain), shifted: Some(shifted) });
        keymap.key(place, true)
    }

    #[test]
    fn shift_leaves_the_play_keys_alone() {
        assert_eq!(with_shift(',', ',', '<'), Some(Key::Char(',')), "American");
        assert_eq!(with_shift('.', '.', ':'), Some(Key::Char('.')), "German");
        assert_eq!(with_shift(',', ';', '.'), Some(Key::Char(';')), "French");
        assert_eq!(with_shift(',', ',', '?'), Some(Key::Char(',')), "Czech");
        assert_eq!(with_shift('z', ';', ':'), Some(Key::Char(';')), "Dvorak");
    }

    #[test]
    fn shift_still_types_question_marks_and_digits() {
        assert_eq!(with_shift('/', '/', '?'), Some(Key::Char('?')), "American");
        assert_eq!(with_shift('-', 'ß', '?'), Some(Key::Char('?')), "German");
        assert_eq!(with_shift('m', ',', '?'), Some(Key::Char('?')), "French");
        assert_eq!(with_shift('1', '&', '1'), Some(Key::Char('1')), "French");
    }
}
