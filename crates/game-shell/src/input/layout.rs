//! Where the keys of a keyboard are.

use super::Key;

/// The keys of an American keyboard that type something.
const AMERICAN: &str = "`1234567890-=qwertyuiop[]\\asdfghjkl;'zxcvbnm,./";

/// What each key of the player's keyboard types. The default is the American layout.
///
/// Keys that are chosen for the fingers, such as Z and X to turn a piece, move with it.
///
/// ```
/// use game_shell::input::{Key, KeyboardLayout};
///
/// let qwertz = KeyboardLayout::from_fn(|american| match american {
///     'z' => Some(Key::Char('y')),
///     'y' => Some(Key::Char('z')),
///     other => Some(Key::Char(other)),
/// });
/// assert_ne!(qwertz, KeyboardLayout::default());
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct KeyboardLayout {
    /// Each American key that types something else here, and what it types.
    moved: Vec<(Key, Key)>,
}

impl KeyboardLayout {
    /// Asks `typed_at` what is typed, without Shift, by the key in the place of each American key.
    /// It answers `None` where it cannot tell.
    pub fn from_fn(mut typed_at: impl FnMut(char) -> Option<Key>) -> Self {
        let moved = AMERICAN
            .chars()
            .filter_map(|american| Some((Key::Char(american), typed_at(american)?)))
            .filter(|(american, typed)| american != typed)
            .collect();
        Self { moved }
    }

    /// The key that stands where `american` stands on an American keyboard.
    pub(crate) fn in_place_of(&self, american: Key) -> Key {
        let moved = self.moved.iter().find(|&&(place, _)| place == american);
        moved.map_or(american, |&(_, typed)| typed)
    }
}
