//! Which key a code stands for, in xterm's sequences and in the kitty keyboard protocol.

use game_shell::input::{Key, Stroke};

use super::fields::Fields;
use super::keyboard::KeyReport;

/// A key, as `code:shifted:on a US keyboard;modifiers:stroke;text` with any of them left out.
pub(super) fn report(fields: Fields, last: u8) -> Option<KeyReport> {
    const SHIFT: u32 = 0b1;
    const CTRL: u32 = 0b100;
    let modifiers = fields.get(1, 0).unwrap_or(1).saturating_sub(1);
    let place = match last {
        b'u' => from_code(fields.get(0, 0)?)?,
        b'~' => from_number(fields.get(0, 0)?)?,
        letter => from_letter(letter)?,
    };
    let latin = latin_stand_in(fields);
    let text = fields.get(2, 0);
    let key = if modifiers & SHIFT == 0 {
        latin.or(text.and_then(from_code)).unwrap_or(place)
    } else {
        with_shift(latin.unwrap_or(place), text.or(fields.get(0, 1)))
    };
    let stroke = match fields.get(1, 1) {
        Some(2) => Stroke::Repeat,
        Some(3) => Stroke::Up,
        _ => Stroke::Down,
    };
    Some(KeyReport { place, key, stroke, ctrl: modifiers & CTRL != 0 })
}

/// In a layout without Latin letters, the key that a US keyboard has in the same place.
fn latin_stand_in(fields: Fields) -> Option<Key> {
    const LAST_LATIN: char = 'ɏ';
    /// Hebrew and Greek have these signs on letter keys. No wider rule will do: AZERTY and Dvorak
    /// have the comma on one, and it must stay a comma.
    const SIGNS_ON_LETTERS: [(char, char); 3] = [('/', 'q'), ('\'', 'w'), (';', 'q')];
    let own = char::from_u32(fields.get(0, 0)?)?;
    let us = char::from_u32(fields.get(0, 2)?)?;
    if own > LAST_LATIN || SIGNS_ON_LETTERS.contains(&(own, us)) {
        from_code(us.into())
    } else {
        None
    }
}

/// Shift is a play key, so it leaves other keys as they are. It counts only for the signs that the
/// screens ask for, each of which needs Shift in some layout.
fn with_shift(unshifted: Key, typed: Option<u32>) -> Key {
    match (unshifted, typed.and_then(char::from_u32)) {
        // Russian has both on one key.
        (Key::Char(',' | '.'), Some(',' | '.')) => unshifted,
        (_, Some(sign @ ('?' | '+' | '-' | ',' | '.' | '[' | ']' | '0'..='9'))) => Key::Char(sign),
        _ => unshifted,
    }
}

/// The key that sends a control character, and whether it takes Ctrl to send it.
pub(super) fn from_control(byte: u8) -> (Key, bool) {
    match byte {
        0x1b => (Key::Esc, false),
        b'\r' | b'\n' => (Key::Enter, false),
        b'\t' => (Key::Tab, false),
        0x08 | 0x7f => (Key::Backspace, false),
        0 => (Key::Space, true),
        _ => (Key::typed(char::from(byte + b'@')), true),
    }
}

/// The key whose sequence ends in `letter`.
pub(super) fn from_letter(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'F' => Key::End,
        b'H' => Key::Home,
        b'P'..=b'S' => Key::F(letter - b'O'),
        b'Z' => Key::Tab,
        _ => return None,
    })
}

/// The key whose sequence is `number` and a tilde.
fn from_number(number: u32) -> Option<Key> {
    const FUNCTION_KEYS: [u32; 20] =
        [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34];
    Some(match number {
        1 | 7 => Key::Home,
        2 => Key::Insert,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        _ => Key::F(FUNCTION_KEYS.iter().position(|&key| key == number)? as u8 + 1),
    })
}

/// The key with this number in the kitty protocol: its character, or one from a private range.
fn from_code(code: u32) -> Option<Key> {
    const KEYPAD_TEXT: &[u8] = b"0123456789./*-+\r=,";
    const KEYPAD_MOVES: [Key; 10] = [
        Key::Left,
        Key::Right,
        Key::Up,
        Key::Down,
        Key::PageUp,
        Key::PageDown,
        Key::Home,
        Key::End,
        Key::Insert,
        Key::Delete,
    ];
    Some(match code {
        1..32 | 0x7f => from_control(code as u8).0,
        57376..=57387 => Key::F((code - 57376) as u8 + 13),
        57399..=57416 => from_code(KEYPAD_TEXT[code as usize - 57399].into())?,
        57417..=57426 => KEYPAD_MOVES[code as usize - 57417],
        57441 | 57447 => Key::Shift,
        57442 | 57448 => Key::Ctrl,
        57443 | 57449 => Key::Alt,
        0 | 57344..=63743 => return None,
        _ => Key::typed(char::from_u32(code)?),
    })
}
