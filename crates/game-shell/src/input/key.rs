//! Keys, and their names in `settings.toml`.

use std::fmt;
use std::str::FromStr;

/// A key. It prints and parses by the name that `settings.toml` uses.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names are on the keys")]
pub enum Key {
    /// A key that types a character; make it with [`Key::typed`].
    Char(char),
    /// A function key, from 1.
    F(u8),
    Space,
    Enter,
    Esc,
    Tab,
    Backspace,
    Delete,
    Insert,
    Left,
    Right,
    Up,
    Down,
    Home,
    End,
    PageUp,
    PageDown,
    Shift,
    Ctrl,
    Alt,
}

impl Key {
    const NAMED: [Self; 18] = [
        Self::Space,
        Self::Enter,
        Self::Esc,
        Self::Tab,
        Self::Backspace,
        Self::Delete,
        Self::Insert,
        Self::Left,
        Self::Right,
        Self::Up,
        Self::Down,
        Self::Home,
        Self::End,
        Self::PageUp,
        Self::PageDown,
        Self::Shift,
        Self::Ctrl,
        Self::Alt,
    ];

    /// The key that types `character`, whatever Caps Lock or a non-Latin layout made of it.
    ///
    /// ```
    /// use game_shell::input::Key;
    ///
    /// assert_eq!(Key::typed('Z'), Key::Char('z'));
    /// assert_eq!(Key::typed('я'), Key::Char('z'));
    /// ```
    pub fn typed(character: char) -> Self {
        /// What other layouts type on the keys of the first.
        const LAYOUTS: [&str; 4] = [
            "qwertyuiop[]asdfghjkl;'zxcvbnm,.",
            "йцукенгшщзхъфывапролджэячсмитьбю",
            "qςερτυθιοπ[]ασδφγηξκλ;'ζχψωβνμ,.",
            "qwקראטוןםפ[]שדגכעיחלךף'זסבהנמצתץ",
        ];
        let folded = game_core::text::fold(character);
        let lower = folded.to_lowercase().next().unwrap_or(folded);
        let place = LAYOUTS.iter().find_map(|layout| layout.chars().position(|key| key == lower));
        match place.and_then(|place| LAYOUTS[0].chars().nth(place)).unwrap_or(lower) {
            ' ' => Self::Space,
            latin => Self::Char(latin),
        }
    }

    /// The key that Windows calls `virtual_key`, if that is the same in every layout. It serves
    /// Sweepstack's own frontends, and is not a stable interface.
    #[doc(hidden)]
    pub fn of_virtual_key(virtual_key: u16) -> Option<Self> {
        const KEYPAD: &[u8; 16] = b"0123456789*+,-./";
        Some(match virtual_key {
            0x08 => Self::Backspace,
            0x09 => Self::Tab,
            0x0D => Self::Enter,
            0x10 => Self::Shift,
            0x11 => Self::Ctrl,
            0x12 => Self::Alt,
            0x1B => Self::Esc,
            0x20 => Self::Space,
            0x21 => Self::PageUp,
            0x22 => Self::PageDown,
            0x23 => Self::End,
            0x24 => Self::Home,
            0x25 => Self::Left,
            0x26 => Self::Up,
            0x27 => Self::Right,
            0x28 => Self::Down,
            0x2D => Self::Insert,
            0x2E => Self::Delete,
            0x60..=0x6F => Self::Char(KEYPAD[usize::from(virtual_key - 0x60)].into()),
            0x70..=0x87 => Self::F((virtual_key - 0x6F) as u8),
            _ => return None,
        })
    }
}

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Char(character) => write!(f, "{}", character.to_ascii_uppercase()),
            Self::F(number) => write!(f, "F{number}"),
            named => write!(f, "{named:?}"),
        }
    }
}

/// A name that is no key's.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0:?} is not a key; write one character, or a name such as Space, Left, Shift or F2")]
pub struct UnknownKey(String);

impl FromStr for Key {
    type Err = UnknownKey;

    fn from_str(name: &str) -> Result<Self, UnknownKey> {
        if let Ok(character) = name.parse() {
            return Ok(Self::typed(character));
        }
        let mut keys = Self::NAMED.into_iter().chain((1..=24).map(Self::F));
        keys.find(|key| key.to_string().eq_ignore_ascii_case(name.trim()))
            .ok_or_else(|| UnknownKey(name.to_owned()))
    }
}
