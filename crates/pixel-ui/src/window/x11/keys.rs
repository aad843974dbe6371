//! From X11's key codes and symbols to the shell's keys.

use game_shell::input::{Key, KeyboardLayout};
use x11_dl::xlib::{ControlMask, LockMask, Mod1Mask, Mod3Mask, Mod5Mask, ShiftMask};
use xkeysym::Keysym;

use crate::window::keymap::Keymap;
use crate::window::layouts;

/// On Linux and the BSDs a key's code is its scan code and this.
const CODE_OFFSET: u32 = 8;
const SPACE_CODE: u32 = 65;
/// A keyboard has up to four layouts, which X11 calls groups. An event's state names one, from this bit.
const GROUPS: u32 = 4;
const GROUP_SHIFT: u32 = 13;
/// The right Alt key and its like, which give keys further characters.
const FURTHER_LEVELS: u32 = Mod3Mask | Mod5Mask;

/// Tells what the key with a code types in a state of the modifiers.
pub(super) trait Lookup: Fn(u32, u32) -> u32 {}

impl<F: Fn(u32, u32) -> u32> Lookup for F {}

/// The keyboard's layouts.
pub(super) struct Keyboard {
    /// One for each group, all in Latin letters. There are none if the places of the keys are unknown.
    keymaps: Vec<Keymap>,
}

impl Keyboard {
    pub(super) fn read(lookup: impl Lookup) -> Self {
        // A server on macOS numbers its keys differently, and they can only go by what they type.
        if Keysym::from(lookup(SPACE_CODE, 0)) != Keysym::space {
            return Self { keymaps: Vec::new() };
        }
        let typed = |group: u32, scan_code, shift| {
            let state = group << GROUP_SHIFT | if shift { ShiftMask } else { 0 };
            character(lookup(scan_code + CODE_OFFSET, state).into())
        };
        Self { keymaps: layouts::read(&(0..GROUPS).collect::<Vec<_>>(), typed) }
    }

    pub(super) fn layout(&self, group: u32) -> KeyboardLayout {
        self.keymaps.get(group as usize).unwrap_or(&Keymap::american()).layout()
    }

    /// The key with this `code`, pressed in this `state` of the modifiers.
    pub(super) fn key(&self, code: u32, state: u32, lookup: impl Lookup) -> Option<Key> {
        let state = state & !(LockMask | ControlMask | Mod1Mask);
        let typed = named(lookup(code, state).into());
        let is_character = matches!(typed, Some(Key::Char(_)) | None);
        if is_character
            && state & FURTHER_LEVELS == 0
            && let Some(place) = code.checked_sub(CODE_OFFSET).and_then(layouts::place_of)
            && let Some(keymap) = self.keymaps.get(((state >> GROUP_SHIFT) % GROUPS) as usize)
        {
            return keymap.key(place, state & ShiftMask != 0);
        }
        typed
    }
}

fn character(symbol: Keysym) -> Option<char> {
    symbol.key_char().filter(|typed| !typed.is_control())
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
        _ => Key::typed(character(symbol)?),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::window::keymap::ROWS;

    // The three rows of letters, in the places of `qwertyuiop[]`, ``asdfghjkl;'` `` and `\zxcvbnm,./`.
    const AMERICAN: &str = "qwertyuiop[]asdfghjkl;'`\\zxcvbnm,./";
    const GERMAN: &str = "qwertzuiopü+asdfghjklöä^#yxcvbnm,.-";
    const HEBREW: &str = "/'קראטוןםפ][שדגכעיחלךף,;\\זסבהנמצתץ.";
    const RUSSIAN: &str = "йцукенгшщзхъфывапролджэё\\ячсмитьбю.";

    fn places() -> impl Iterator<Item = (u32, char)> {
        layouts::places().map(|(scan_code, place)| (scan_code + CODE_OFFSET, place))
    }

    /// A keyboard with these layouts, on which Shift and Caps Lock make every character `#`.
    fn server(layouts: &'static [&str]) -> impl Lookup + Copy {
        move |code, state: u32| {
            let layout = layouts[(state >> GROUP_SHIFT) as usize % layouts.len()];
            let mut keys = places().skip(ROWS[0].len()).zip(layout.chars());
            let symbol = match keys.find(|&((known, _), _)| known == code) {
                Some(_) if state & (ShiftMask | LockMask) != 0 => Keysym::numbersign,
                Some((_, typed)) => Keysym::from_char(typed),
                None if code == SPACE_CODE => Keysym::space,
                None => Keysym::F2,
            };
            symbol.raw()
        }
    }

    /// The names of the keys that are reported for the places in `pressed`.
    fn press(layouts: &'static [&str], state: u32, pressed: &str) -> String {
        let keyboard = Keyboard::read(server(layouts));
        let name = |wanted| {
            let (code, _) = places().find(|&(_, place)| place == wanted).unwrap();
            keyboard.key(code, state, server(layouts)).unwrap().to_string()
        };
        pressed.chars().map(name).collect()
    }

    #[test]
    fn latin_keys_go_by_what_they_type_whatever_caps_lock_says() {
        assert_eq!(press(&[GERMAN], 0, "zy;/"), "YZö-");
        assert_eq!(press(&[GERMAN], LockMask | ControlMask, "zy;/"), "YZö-");
        assert_eq!(press(&[GERMAN], ShiftMask, "z,./"), "Y,.#");
    }

    #[test]
    fn other_alphabets_go_by_place() {
        for layouts in [&[HEBREW], &[RUSSIAN]] {
            assert_eq!(press(layouts, 0, "qwz[,./"), "QWZ[,./");
            assert_eq!(press(layouts, ShiftMask, "qwz,./"), "QWZ,.?");
        }
    }

    #[test]
    fn other_alphabets_borrow_the_player_s_latin_layout() {
        let in_group = |group: u32| press(&[RUSSIAN, GERMAN, AMERICAN], group << GROUP_SHIFT, "qz");
        assert_eq!([0, 1, 2].map(in_group), ["QY", "QY", "QZ"]);
    }

    #[test]
    fn a_server_with_other_codes_goes_by_what_is_typed() {
        let lookup = |_, _| Keysym::k.raw();
        assert_eq!(Keyboard::read(lookup).key(24, 0, lookup), Some(Key::Char('k')));
    }

    #[test]
    fn function_keys_count_from_one() {
        let lookup = server(&[AMERICAN]);
        assert_eq!(Keyboard::read(lookup).key(68, 0, lookup), Some(Key::F(2)));
    }
}
