//! From a browser's key events to the shell's keys.

use std::collections::BTreeMap;

use game_shell::input::{Input, Key, KeyboardLayout, Stroke};

/// The codes of the keys that are neither letters nor digits, with what an American keyboard has there.
const SIGNS: [(&str, char); 11] = [
    ("Backquote", '`'),
    ("Minus", '-'),
    ("Equal", '='),
    ("BracketLeft", '['),
    ("BracketRight", ']'),
    ("Backslash", '\\'),
    ("Semicolon", ';'),
    ("Quote", '\''),
    ("Comma", ','),
    ("Period", '.'),
    ("Slash", '/'),
];

/// A key that went down.
#[derive(Clone, Copy, Default)]
pub(crate) struct KeyDown<'a> {
    /// Where it is, such as `KeyZ`.
    pub(crate) code: &'a str,
    /// What it types or is called, such as `y` or `ArrowLeft`.
    pub(crate) name: &'a str,
    pub(crate) shift: bool,
    /// Ctrl, Alt or the command key is down, and is no key of the game in play.
    pub(crate) is_shortcut: bool,
}

#[derive(Default)]
pub(crate) struct Keyboard {
    /// Shift may change while a key is held, and its release must still name the same key.
    held: BTreeMap<String, Key>,
    /// What has been typed in each place without Shift. Few browsers tell the layout beforehand.
    learned: BTreeMap<char, Key>,
    has_new_layout: bool,
}

impl Keyboard {
    /// `None` for a key that is left to the browser.
    pub(crate) fn press(&mut self, event: KeyDown) -> Option<Input> {
        if let Some(&held) = self.held.get(event.code) {
            return Some(Input::Key(held, Stroke::Repeat));
        }
        let key = self.key(event)?;
        let is_modifier = matches!(key, Key::Shift | Key::Ctrl | Key::Alt);
        // Shift and Tab is the way out of the page for one who has no mouse.
        let is_the_browsers = (event.is_shortcut && !is_modifier)
            || (event.shift && key == Key::Tab)
            || matches!(key, Key::F(5 | 6 | 11 | 12));
        if is_the_browsers {
            return None;
        }
        self.held.insert(event.code.to_owned(), key);
        Some(Input::Key(key, Stroke::Down))
    }

    pub(crate) fn release(&mut self, code: &str) -> Option<Input> {
        self.held.remove(code).map(|key| Input::Key(key, Stroke::Up))
    }

    /// Releases the keys that are down, which will go up where the page cannot see it.
    pub(crate) fn let_go(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.held)
            .into_values()
            .map(|key| Input::Key(key, Stroke::Up))
            .collect()
    }

    /// The layout, if the last key has shown more of it.
    pub(crate) fn take_layout(&mut self) -> Option<KeyboardLayout> {
        let layout = || KeyboardLayout::from_fn(|place| self.learned.get(&place).copied());
        let layout = self.has_new_layout.then(layout);
        self.has_new_layout = false;
        layout
    }

    fn key(&mut self, KeyDown { code, name, shift, .. }: KeyDown) -> Option<Key> {
        let Ok(character) = name.parse::<char>() else {
            let name = name.trim_start_matches("Arrow").replace("Escape", "Esc");
            return name.replace("Control", "Ctrl").parse().ok();
        };
        let typed = Key::typed(character);
        match place_of(code) {
            Some(place) if !shift => {
                let known = self.learned.insert(place, typed).unwrap_or(Key::Char(place));
                self.has_new_layout |= known != typed;
            }
            // Shift is a play key, and is often down while these are pressed.
            Some(place @ (',' | '.')) => {
                return Some(self.learned.get(&place).copied().unwrap_or(Key::Char(place)));
            }
            _ => {}
        }
        Some(typed)
    }
}

/// The character that an American keyboard has in the place of the key with this code.
fn place_of(code: &str) -> Option<char> {
    match code.strip_prefix("Key").or(code.strip_prefix("Digit")) {
        Some(sign) => sign.to_ascii_lowercase().parse().ok(),
        None => SIGNS.iter().find(|&&(name, _)| name == code).map(|&(_, sign)| sign),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn down<'a>(code: &'a str, name: &'a str) -> KeyDown<'a> {
        KeyDown { code, name, ..KeyDown::default() }
    }

    fn pressed(event: KeyDown) -> Option<String> {
        match Keyboard::default().press(event)? {
            Input::Key(key, Stroke::Down) => Some(key.to_string()),
            other => panic!("{other:?}"),
        }
    }

    #[test]
    fn keys_have_the_names_of_the_settings() {
        for (name, expected) in [
            ("ArrowLeft", "Left"),
            (" ", "Space"),
            ("Escape", "Esc"),
            ("Control", "Ctrl"),
            ("я", "Z"),
        ] {
            assert_eq!(pressed(down("", name)).as_deref(), Some(expected));
        }
        assert_eq!(pressed(down("Quote", "Dead")), None);
    }

    #[test]
    fn the_browser_keeps_its_shortcuts() {
        assert_eq!(pressed(KeyDown { is_shortcut: true, ..down("KeyR", "r") }), None);
        assert_eq!(pressed(KeyDown { shift: true, ..down("Tab", "Tab") }), None);
        assert_eq!(pressed(down("F5", "F5")), None);
    }

    #[test]
    fn shift_leaves_the_play_keys_alone_and_still_types_a_question_mark() {
        assert_eq!(pressed(KeyDown { shift: true, ..down("Comma", "<") }).unwrap(), ",");
        assert_eq!(pressed(KeyDown { shift: true, ..down("Slash", "?") }).unwrap(), "?");
    }

    #[test]
    fn a_held_key_keeps_its_name() {
        let mut keyboard = Keyboard::default();
        let key = |stroke| Some(Input::Key(Key::Char('?'), stroke));
        assert_eq!(
            keyboard.press(KeyDown { shift: true, ..down("Slash", "?") }),
            key(Stroke::Down)
        );
        assert_eq!(keyboard.press(down("Slash", "/")), key(Stroke::Repeat));
        assert_eq!(keyboard.release("Slash"), key(Stroke::Up));
        assert_eq!(keyboard.release("Slash"), None);
        keyboard.press(down("Slash", "?"));
        assert_eq!(keyboard.let_go(), [key(Stroke::Up).unwrap()]);
    }

    #[test]
    fn the_layout_is_learned_from_the_first_press_of_a_key_that_has_moved() {
        let mut keyboard = Keyboard::default();
        keyboard.press(down("KeyX", "x"));
        assert_eq!(keyboard.take_layout(), None);
        keyboard.press(down("KeyZ", "y"));
        let qwertz = KeyboardLayout::from_fn(|place| (place == 'z').then_some(Key::Char('y')));
        assert_eq!(keyboard.take_layout(), Some(qwertz));
        assert_eq!(keyboard.take_layout(), None);
    }
}
