//! What a Windows console reports, as values that the tests of any system can make.

use game_shell::input::Key;

#[derive(Clone, Copy, Debug)]
pub(crate) enum Record {
    Key(KeyRecord),
    Mouse(MouseRecord),
    Resized,
    FocusLost,
}

/// The keys that were down when a record was made. The key for further characters is Ctrl and Alt.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Modifiers {
    pub(crate) shift: bool,
    pub(crate) ctrl: bool,
    pub(crate) alt: bool,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct KeyRecord {
    /// A repeat looks like another press.
    pub(crate) is_down: bool,
    pub(crate) virtual_key: u16,
    /// What it types, as a unit of UTF-16, or zero.
    pub(crate) typed: u16,
    pub(crate) modifiers: Modifiers,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct MouseRecord {
    pub(crate) column: u16,
    pub(crate) row: u16,
    pub(crate) change: MouseChange,
    pub(crate) modifiers: Modifiers,
}

#[derive(Clone, Copy, Debug)]
pub(crate) enum MouseChange {
    /// It has moved or been clicked, and of the left, the middle and the right button these are down.
    Buttons([bool; 3]),
    /// A notch to the right and down.
    Wheel(i8, i8),
}

impl Record {
    pub(super) fn key(&self) -> Option<KeyRecord> {
        match *self {
            Self::Key(key) => Some(key),
            _ => None,
        }
    }
}

impl KeyRecord {
    /// What names the key whatever it types, and so pairs its release with its press.
    pub(super) fn place(self) -> Key {
        Key::of_virtual_key(self.virtual_key).unwrap_or(Key::Char((self.virtual_key as u8).into()))
    }

    /// The key to report. Shift is a play key, so it leaves the letters, the comma and the full stop
    /// alone. Windows gives those the same virtual keys in every alphabet.
    pub(super) fn key(self) -> Option<Key> {
        const COMMA: u8 = 0xBC;
        const FULL_STOP: u8 = 0xBE;
        if let Some(named) = Key::of_virtual_key(self.virtual_key) {
            return Some(named);
        }
        let Modifiers { shift, ctrl, alt } = self.modifiers;
        let typed = char::from_u32(self.typed.into()).filter(|typed| !typed.is_control());
        let character = match (self.virtual_key as u8, typed) {
            (_, Some('?')) => '?',
            (_, Some(further)) if ctrl && alt => further,
            (COMMA | FULL_STOP, Some(sign)) if !shift && sign.is_ascii() => sign,
            (COMMA, _) => ',',
            (FULL_STOP, _) => '.',
            (letter @ b'A'..=b'Z', _) => letter.into(),
            (_, typed) => typed?,
        };
        Some(Key::typed(character))
    }

    pub(super) fn is_modifier(self) -> bool {
        is_modifier(self.place())
    }

    pub(super) fn is_text_press(self) -> bool {
        self.is_down && self.typed != 0 && !matches!(self.place(), Key::Esc | Key::Backspace)
    }

    pub(super) fn is_released_by(self, other: &Record) -> bool {
        other.key().is_some_and(|other| !other.is_down && other.virtual_key == self.virtual_key)
    }
}

pub(super) fn is_modifier(key: Key) -> bool {
    matches!(key, Key::Shift | Key::Ctrl | Key::Alt)
}
