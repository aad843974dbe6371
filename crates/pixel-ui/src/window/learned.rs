//! The keyboard's layout as far as typing has shown it, for macOS, where minifb cannot ask.

use super::keymap::{Keymap, needs_latin_key};

const LAST_LATIN: char = '\u{24f}';

pub(super) struct LearnedKeymap {
    /// The last Latin layout. Keys that have not been typed on are taken to be American.
    pub(super) keymap: Keymap,
    /// Whether the last letter typed was a Latin one.
    is_latin: bool,
}

impl Default for LearnedKeymap {
    fn default() -> Self {
        Self { keymap: Keymap::american(), is_latin: true }
    }
}

impl LearnedKeymap {
    /// Notes what the key in `place` has typed. Returns whether that changes what it types without Shift.
    pub(super) fn learn(&mut self, place: char, shift: bool, typed: char) -> bool {
        if place.is_ascii_lowercase() && typed.is_alphabetic() {
            self.is_latin = typed <= LAST_LATIN;
        }
        if !self.is_latin && needs_latin_key(place, Some(typed)) {
            return false;
        }
        let Some(characters) = self.keymap.0.get_mut(&place) else { return false };
        if shift {
            characters.shifted = Some(typed);
            // A capital also shows what the key types without Shift.
            if !typed.is_uppercase() {
                return false;
            }
        }
        let plain = typed.to_lowercase().next();
        let guessed = std::mem::replace(&mut characters.plain, plain);
        if guessed == plain {
            return false;
        }
        // No two places may give one key, so the place that was thought to give this one swaps with it.
        for (&other, characters) in &mut self.keymap.0 {
            if other != place && characters.plain == plain {
                characters.plain = guessed;
            }
        }
        true
    }
}

#[cfg(test)]
mod tests {
    use game_shell::input::Key;

    use super::*;

    /// After the keys in `places` have typed `typed`, what the keys in `asked` are taken for.
    fn after(places: &str, typed: &str, asked: &str) -> String {
        let mut learned = LearnedKeymap::default();
        for (place, typed) in places.chars().zip(typed.chars()) {
            learned.learn(place, typed.is_uppercase(), typed);
        }
        let name = |place| learned.keymap.key(place, false).as_ref().map(Key::to_string);
        asked.chars().filter_map(name).collect()
    }

    #[test]
    fn a_latin_layout_is_learned_key_by_key() {
        assert_eq!(after("z", "y", "zxy"), "YXZ");
        assert_eq!(after("az,", "Qw;", "azq,"), "QWA;");
    }

    #[test]
    fn other_alphabets_keep_the_last_latin_layout() {
        assert_eq!(after("eqw", "ק/'", "qwe"), "QWE");
        assert_eq!(after("zz/", "yя.", "z/"), "Y/");
        assert_eq!(after("zz", "яy", "z"), "Y");
    }
}
