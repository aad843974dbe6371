//! From Windows' messages to the window's events.

use std::time::Instant;

use game_shell::input::{Button, Key};
use windows_sys::Win32::UI::Input::KeyboardAndMouse::{VK_CONTROL, VK_F4, VK_MENU, VK_SHIFT};
use windows_sys::Win32::UI::WindowsAndMessaging as wm;

use crate::window::event::Event;
use crate::window::keymap::Keymap;
use crate::window::layouts::place_of;

/// The pointer has left the window. Windows' headers keep this apart from the other messages.
pub(super) const WM_MOUSELEAVE: u32 = 0x02A3;
/// In a scan code, this marks the keys that the first keyboards lacked.
const EXTENDED: u32 = 0x100;

/// A message to the window, and the state of the keyboard when it came.
#[derive(Clone, Copy, Debug)]
pub(super) struct Message {
    pub(super) at: Instant,
    pub(super) kind: u32,
    pub(super) wparam: usize,
    pub(super) lparam: isize,
    pub(super) shift: bool,
    pub(super) ctrl: bool,
    pub(super) right_alt: bool,
    /// What a key that goes down types.
    pub(super) typed: Option<char>,
}

impl Message {
    fn is_key_down(&self) -> bool {
        matches!(self.kind, wm::WM_KEYDOWN | wm::WM_SYSKEYDOWN)
    }

    fn virtual_key(&self) -> u16 {
        self.wparam as u16
    }

    fn scan_code(&self) -> u32 {
        (self.lparam >> 16) as u32 & (EXTENDED | 0xFF)
    }

    /// What pairs a key's release with its press.
    fn code(&self) -> u32 {
        // With both Shift keys down only the last to go up says so, and a program that types has
        // no scan codes to give.
        if self.virtual_key() == VK_SHIFT || self.scan_code() == 0 {
            return u32::from(self.virtual_key()) << 16;
        }
        self.scan_code()
    }

    fn point(&self) -> (i32, i32) {
        (i32::from(self.lparam as i16), i32::from((self.lparam >> 16) as i16))
    }
}

pub(super) struct Decoder {
    pub(super) keymap: Keymap,
    /// A touchpad turns the wheel by parts of a notch. These have not made a whole one yet.
    turned_right: i32,
    turned_up: i32,
}

impl Decoder {
    pub(super) fn new(keymap: Keymap) -> Self {
        Self { keymap, turned_right: 0, turned_up: 0 }
    }

    /// Decodes messages that were all waiting at once.
    pub(super) fn decode(
        &mut self,
        messages: &[Message],
        read_keymap: impl Fn() -> Keymap,
    ) -> Vec<(Instant, Event)> {
        let mut events = Vec::new();
        for (index, message) in messages.iter().enumerate() {
            if message.kind == wm::WM_INPUTLANGCHANGE {
                self.keymap = read_keymap();
            }
            if !messages.get(index + 1).is_some_and(|next| is_alt_graph(message, next)) {
                events.extend(self.event(message).map(|event| (message.at, event)));
            }
        }
        events
    }

    fn event(&mut self, message: &Message) -> Option<Event> {
        let Message { shift, ctrl, .. } = *message;
        let (x, y) = message.point();
        let click = |button, down| Event::Button { button, down, shift, x, y };
        Some(match message.kind {
            wm::WM_SYSKEYDOWN if message.virtual_key() == VK_F4 => Event::Closed,
            wm::WM_KEYDOWN | wm::WM_SYSKEYDOWN => {
                Event::KeyDown { code: message.code(), key: self.key(message)? }
            }
            wm::WM_KEYUP | wm::WM_SYSKEYUP => Event::KeyUp { code: message.code() },
            wm::WM_LBUTTONDOWN => click(Button::Left, true),
            wm::WM_LBUTTONUP => click(Button::Left, false),
            wm::WM_RBUTTONDOWN => click(Button::Right, true),
            wm::WM_RBUTTONUP => click(Button::Right, false),
            wm::WM_MBUTTONDOWN => click(Button::Middle, true),
            wm::WM_MBUTTONUP => click(Button::Middle, false),
            wm::WM_MOUSEMOVE => Event::Pointer(x, y),
            WM_MOUSELEAVE => Event::Pointer(-1, -1),
            wm::WM_MOUSEWHEEL => {
                Event::wheel((0, -notches(&mut self.turned_up, message)?), shift, ctrl)
            }
            wm::WM_MOUSEHWHEEL => {
                Event::wheel((notches(&mut self.turned_right, message)?, 0), shift, ctrl)
            }
            wm::WM_INPUTLANGCHANGE => Event::LayoutChanged,
            wm::WM_SIZE | wm::WM_DPICHANGED => Event::Resized,
            // The program stands still while its window is dragged or its menu is open.
            wm::WM_KILLFOCUS | wm::WM_ENTERSIZEMOVE | wm::WM_ENTERMENULOOP => Event::FocusLost,
            wm::WM_CLOSE | wm::WM_QUERYENDSESSION | wm::WM_DESTROY => Event::Closed,
            _ => return None,
        })
    }

    fn key(&self, message: &Message) -> Option<Key> {
        let typed = message.typed.map(Key::typed);
        let with_alt_graph = typed.filter(|_| message.ctrl && message.right_alt);
        let by_place = || match place_of(message.scan_code()) {
            Some(place) => self.keymap.key(place, message.shift),
            None => typed,
        };
        Key::of_virtual_key(message.virtual_key()).or(with_alt_graph).or_else(by_place)
    }
}

/// Windows reports the key for further characters as the left Ctrl and then the right Alt. That Ctrl
/// must not turn a piece.
fn is_alt_graph(first: &Message, second: &Message) -> bool {
    let is_down = |message: &Message, key, side| {
        message.is_key_down()
            && message.virtual_key() == key
            && message.scan_code() & EXTENDED == side
    };
    is_down(first, VK_CONTROL, 0) && is_down(second, VK_MENU, EXTENDED)
}

/// Adds a message's turn to `turned`, and takes the whole notches out of it.
fn notches(turned: &mut i32, message: &Message) -> Option<i8> {
    const NOTCH: i32 = wm::WHEEL_DELTA as i32;
    *turned += i32::from((message.wparam >> 16) as i16);
    let whole = *turned / NOTCH;
    *turned %= NOTCH;
    (whole != 0).then_some(whole.clamp(-100, 100) as i8)
}

#[cfg(test)]
mod tests {
    use windows_sys::Win32::UI::Input::KeyboardAndMouse::{VK_DIVIDE, VK_OEM_COMMA, VK_Y};

    use super::*;
    use crate::window::keymap::Characters;

    fn message(kind: u32, wparam: usize, lparam: isize) -> Message {
        let at = Instant::now();
        let (shift, ctrl, right_alt) = (false, false, false);
        Message { at, kind, wparam, lparam, shift, ctrl, right_alt, typed: None }
    }

    fn key(kind: u32, virtual_key: u16, scan_code: isize) -> Message {
        message(kind, virtual_key.into(), scan_code << 16)
    }

    fn german() -> Keymap {
        let mut keymap = Keymap::american();
        keymap.0.insert('z', Characters { plain: Some('y'), shifted: Some('Y') });
        keymap
    }

    fn events(messages: &[Message]) -> Vec<Event> {
        let events = Decoder::new(Keymap::american()).decode(messages, german);
        events.into_iter().map(|(_, event)| event).collect()
    }

    fn pressed(messages: &[Message]) -> String {
        let name = |event| match event {
            Event::KeyDown { key, .. } => Some(key.to_string()),
            _ => None,
        };
        events(messages).into_iter().filter_map(name).collect::<Vec<_>>().join(" ")
    }

    #[test]
    fn keys_follow_the_layout_and_shift_leaves_the_comma_alone() {
        let left_of_x = key(wm::WM_KEYDOWN, VK_Y, 44);
        let comma =
            Message { shift: true, typed: Some('<'), ..key(wm::WM_KEYDOWN, VK_OEM_COMMA, 51) };
        let keypad = Message { shift: true, ..key(wm::WM_KEYDOWN, VK_DIVIDE, 0x135) };
        let change = message(wm::WM_INPUTLANGCHANGE, 0, 0);
        assert_eq!(pressed(&[left_of_x, change, left_of_x, comma, keypad]), "Z Y , /");
    }

    #[test]
    fn alt_graph_types_its_character_and_is_no_ctrl() {
        let ctrl = key(wm::WM_KEYDOWN, VK_CONTROL, 0x1D);
        let right_alt = key(wm::WM_KEYDOWN, VK_MENU, 0x138);
        let eight = key(wm::WM_KEYDOWN, b'8'.into(), 9);
        let bracket = Message { ctrl: true, right_alt: true, typed: Some('['), ..eight };
        assert_eq!(pressed(&[ctrl, right_alt, bracket]), "Alt [");
        assert_eq!(pressed(&[ctrl, key(wm::WM_SYSKEYDOWN, VK_MENU, 0x38)]), "Ctrl Alt");
    }

    #[test]
    fn either_shift_lets_go_of_the_other() {
        let both = events(&[key(wm::WM_KEYDOWN, VK_SHIFT, 42), key(wm::WM_KEYUP, VK_SHIFT, 54)]);
        let [Event::KeyDown { code, .. }, up] = both[..] else { panic!("{both:?}") };
        assert_eq!(up, Event::KeyUp { code });
    }

    #[test]
    fn only_alt_with_f4_closes() {
        assert_eq!(pressed(&[key(wm::WM_KEYDOWN, VK_F4, 62)]), "F4");
        assert_eq!(events(&[key(wm::WM_SYSKEYDOWN, VK_F4, 62)]), [Event::Closed]);
    }

    #[test]
    fn a_release_may_be_left_of_the_window() {
        let release = message(wm::WM_LBUTTONUP, 0, 7 << 16 | 0xFFFB);
        let expected =
            Event::Button { button: Button::Left, down: false, shift: false, x: -5, y: 7 };
        assert_eq!(events(&[release]), [expected]);
    }

    #[test]
    fn parts_of_a_notch_add_up() {
        let turn = |by: i16| message(wm::WM_MOUSEWHEEL, usize::from(by as u16) << 16, 0);
        let zoom = Message { ctrl: true, ..turn(240) };
        let turns = [turn(-50), turn(-50), turn(-20), zoom];
        assert_eq!(events(&turns), [Event::Scroll(0, 1), Event::Zoom(2)]);
    }
}
