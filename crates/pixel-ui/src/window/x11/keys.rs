//! From X11's key symbols to the shell's keys.

use game_shell::input::Key;
use x11_dl::xlib::{ControlMask, LockMask, Mod1Mask, ShiftMask};
use xkeysym::Keysym;

/// The rows of an American keyboard, each with the code of its first key.
const AMERICAN: [(u32, &str); 3] = [(24, "qwertyuiop[]"), (38, "asdfghjkl;'"), (52, "zxcvbnm,./")];
const LAST_LATIN: char = '\u{24f}';

/// The key with this `code`. `lookup` tells what it types in a given state of the modifiers.
pub(super) fn key(code: u32, state: u32, lookup: impl Fn(u32) -> u32) -> Option<Key> {
    let state = state & !(LockMask | ControlMask | Mod1Mask);
    let key = match named(lookup(state).into())? {
        // Shift is a play key too, and must not take the keys that go to the walls away.
        shifted @ Key::Char('<' | '>') => named(lookup(state & !ShiftMask).into())
            .filter(|plain| matches!(plain, Key::Char(',' | '.')))
            .unwrap_or(shifted),
        Key::Char(foreign) if foreign > LAST_LATIN => Key::Char(american(code).unwrap_or(foreign)),
        key => key,
    };
    Some(key)
}

fn american(code: u32) -> Option<char> {
    AMERICAN.iter().find_map(|&(first, row)| row.chars().nth(code.checked_sub(first)? as usize))
}

fn named(symbol: Keysym) -> Option<Key> {
    Some(match symbol {
        Keysym::Return | Keysym::KP_Enter => Key::Enter,
        Keysym::Escape => Key::Esc,
        Keysym::Tab | Keysym::ISO_Left_Tab => Key::Tab,
        Keysym::BackSpace => Key::Backspace,
        Keysym::Delete | Keysym::KP_Delete => Key::Delete,
        Keysym::Insert | Keysym::KP_Insert => Key::Insert,
        Keysym::Left | Keysym::KP_Left => Key::Left,
        Keysym::Right | Keysym::KP_Right => Key::Right,
        Keysym::Up | Keysym::KP_Up => Key::Up,
        Keysym::Down | Keysym::KP_Down => Key::Down,
        Keysym::Home | Keysym::KP_Home => Key::Home,
        Keysym::End | Keysym::KP_End => Key::End,
        Keysym::Page_Up | Keysym::KP_Page_Up => Key::PageUp,
        Keysym::Page_Down | Keysym::KP_Page_Down => Key::PageDown,
        Keysym::Shift_L | Keysym::Shift_R => Key::Shift,
        Keysym::Control_L | Keysym::Control_R => Key::Ctrl,
        Keysym::Alt_L | Keysym::Alt_R | Keysym::Meta_L | Keysym::Meta_R => Key::Alt,
        _ if symbol.is_function_key() => Key::F((symbol.raw() - Keysym::F1.raw() + 1) as u8),
        _ => Key::typed(symbol.key_char().filter(|typed| !typed.is_control())?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    /// `symbols` are what the key types without and with Shift.
    fn check(code: u32, symbols: [Keysym; 2], state: u32, expected: Key) {
        let lookup = |state: u32| symbols[usize::from(state & (ShiftMask | LockMask) != 0)].raw();
        assert_eq!(key(code, state, lookup), Some(expected), "{symbols:?}");
    }

    #[test]
    fn caps_lock_changes_nothing() {
        check(52, [Keysym::z, Keysym::Z], LockMask, Key::Char('z'));
        check(61, [Keysym::slash, Keysym::question], LockMask, Key::Char('/'));
    }

    #[test]
    fn shift_types_what_is_on_the_key() {
        check(61, [Keysym::slash, Keysym::question], ShiftMask, Key::Char('?'));
        check(10, [Keysym::ampersand, Keysym::_1], ShiftMask, Key::Char('1'));
        check(23, [Keysym::Tab, Keysym::ISO_Left_Tab], ShiftMask, Key::Tab);
    }

    #[test]
    fn shift_leaves_the_wall_keys_alone() {
        check(59, [Keysym::comma, Keysym::less], ShiftMask, Key::Char(','));
        check(94, [Keysym::less, Keysym::greater], ShiftMask, Key::Char('>'));
    }

    #[test]
    fn other_alphabets_play_by_the_place_of_the_key() {
        check(52, [Keysym::Cyrillic_ya, Keysym::Cyrillic_YA], 0, Key::Char('z'));
        check(41, [Keysym::Arabic_beh, Keysym::bracketleft], 0, Key::Char('f'));
        check(47, [Keysym::odiaeresis, Keysym::Odiaeresis], 0, Key::Char('ö'));
    }

    #[test]
    fn function_keys_count_from_one() {
        check(68, [Keysym::F2; 2], 0, Key::F(2));
    }
}
