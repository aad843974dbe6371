//! Keys as minifb reports them: first the place of a key, then the character that it typed.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Instant;

use game_shell::input::Key;

use crate::window::event::Event;
use crate::window::learned::LearnedKeymap;

/// What the window shares with the callback that minifb owns.
#[derive(Default)]
pub(super) struct Shared {
    pub(super) queue: Vec<(Instant, Event)>,
    pub(super) learned: LearnedKeymap,
    pub(super) shift: bool,
    pub(super) alt: bool,
    pub(super) ctrl: bool,
    /// The left and the right Cmd key. A key under either is the system's, and no move.
    pub(super) commands: [bool; 2],
    /// The place of the last key that went down, if it is in the main block.
    last_place: Option<char>,
}

/// minifb calls this for every stroke, however short.
pub(super) struct Callback(pub(super) Rc<RefCell<Shared>>);

impl minifb::InputCallback for Callback {
    fn set_key_state(&mut self, pressed: minifb::Key, down: bool) {
        let shared = &mut *self.0.borrow_mut();
        match pressed {
            minifb::Key::LeftSuper => shared.commands[0] = down,
            minifb::Key::RightSuper => shared.commands[1] = down,
            _ if down && shared.commands.contains(&true) => return,
            _ => {}
        }
        let Some(american) = key_at(pressed) else { return };
        match american {
            Key::Shift => shared.shift = down,
            Key::Alt => shared.alt = down,
            Key::Ctrl => shared.ctrl = down,
            _ => {}
        }
        let code = pressed as u32;
        if !down {
            shared.queue.push((Instant::now(), Event::KeyUp { code }));
            return;
        }
        shared.last_place = match american {
            Key::Char(place) if !format!("{pressed:?}").starts_with("NumPad") => Some(place),
            _ => None,
        };
        let key =
            shared.last_place.and_then(|place| shared.learned.keymap.key(place, shared.shift));
        shared.queue.push((Instant::now(), Event::KeyDown { code, key: key.unwrap_or(american) }));
    }

    /// Follows the press that typed it, and corrects that press.
    fn add_char(&mut self, typed: u32) {
        let Some(typed) = char::from_u32(typed).filter(|typed| !typed.is_control()) else { return };
        let shared = &mut *self.0.borrow_mut();
        if shared.commands.contains(&true) {
            return;
        }
        let Some(&(at, Event::KeyDown { code, key: Key::Char(_) })) = shared.queue.last() else {
            return;
        };
        shared.queue.pop();
        let mut key = Key::typed(typed);
        // What Alt types says nothing of the layout.
        if let Some(place) = shared.last_place
            && !shared.alt
        {
            if shared.learned.learn(place, shared.shift, typed) {
                shared.queue.push((at, Event::LayoutChanged));
            }
            key = shared.learned.keymap.key(place, shared.shift).unwrap_or(key);
        }
        shared.queue.push((at, Event::KeyDown { code, key }));
    }
}

/// What an American keyboard has in this place.
fn key_at(place: minifb::Key) -> Option<Key> {
    use minifb::Key as Place;
    Some(match place {
        Place::Escape => Key::Esc,
        Place::NumPadEnter => Key::Enter,
        Place::LeftShift | Place::RightShift => Key::Shift,
        Place::LeftCtrl | Place::RightCtrl => Key::Ctrl,
        Place::LeftAlt | Place::RightAlt => Key::Alt,
        Place::Apostrophe => Key::Char('\''),
        Place::Backquote => Key::Char('`'),
        Place::Backslash => Key::Char('\\'),
        Place::Comma => Key::Char(','),
        Place::Equal => Key::Char('='),
        Place::LeftBracket => Key::Char('['),
        Place::RightBracket => Key::Char(']'),
        Place::Semicolon => Key::Char(';'),
        Place::Minus | Place::NumPadMinus => Key::Char('-'),
        Place::Period | Place::NumPadDot => Key::Char('.'),
        Place::Slash | Place::NumPadSlash => Key::Char('/'),
        Place::NumPadAsterisk => Key::Char('*'),
        Place::NumPadPlus => Key::Char('+'),
        // Letters, digits, function keys and the rest have the same names on both sides.
        _ => format!("{place:?}")
            .trim_start_matches("Key")
            .trim_start_matches("NumPad")
            .parse()
            .ok()?,
    })
}
