//! Input, as screens and widgets take it.

use crate::input::{Button, Key, Stroke};
use crate::scene::Point;
use crate::settings::Settings;
use crate::settings::general::{self, Command};

/// What a click means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Target {
    /// The same as this key.
    Key(Key),
    /// The same as this key, for as long as it is held.
    Hold {
        key: Key,
        /// Whether a thumb that slides onto it from another such button presses it.
        rolls: bool,
    },
    /// The button that shows all the keys of a screen on a phone.
    More,
    /// It only keeps clicks from what is behind it.
    Nothing,
    Row(usize),
    /// The arrow that turns a row's value up or down.
    Adjust {
        row: usize,
        up: bool,
    },
    /// One of the values that a row offers.
    Choice {
        row: usize,
        place: usize,
    },
    /// One of a group of things, both of which the screen has numbered.
    Item {
        group: u8,
        index: usize,
    },
    /// The face.
    Restart,
}

/// Input, after the clicks on buttons and rows have been recognised.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Key(Key, Stroke),
    Click(Target),
    Pointer(Point),
    Press(Button, Point),
    /// The left button went down with Shift held.
    ShiftPress(Point),
    Release(Button, Point),
    Scroll(i8, i8),
    Zoom(i8),
    /// A finger has pushed a list on by this many lines.
    Swipe(i8),
    /// Fingers have taken hold of a board here.
    Grab(Point),
    /// They have moved what they hold to here, and have spread by this factor.
    Pan(Point, f32),
}

impl Event {
    /// The key, if it was freshly pressed.
    pub(crate) fn pressed(self) -> Option<Key> {
        if let Self::Key(key, Stroke::Down | Stroke::Tap) = self { Some(key) } else { None }
    }

    /// The key, if it was pressed or is repeating.
    pub(crate) fn typed(self) -> Option<Key> {
        if let Self::Key(key, Stroke::Repeat) = self { Some(key) } else { self.pressed() }
    }

    /// What it asks for, among the commands that work everywhere.
    pub(crate) fn command(self, settings: &Settings) -> Option<Command> {
        let key = self.pressed()?;
        // However the keys are bound, Esc must be a way out.
        general::KEYS.command(settings, key).or((key == Key::Esc).then_some(Command::Pause))
    }

    /// Whether it asks to leave a screen that is not a game.
    pub(crate) fn goes_back(self, settings: &Settings) -> bool {
        matches!(self.command(settings), Some(Command::Pause | Command::Quit))
    }
}
