//! What a frontend reports.
//!
//! Each [`Input`] goes to [`Session::input`](crate::Session::input) with the time at which it happened.
//!
//! ```
//! use game_shell::input::{Input, Key, Stroke};
//!
//! // A platform that cannot tell when keys go up reports taps.
//! let typed = Input::Key(Key::typed(' '), Stroke::Tap);
//! assert_eq!(typed, Input::Key(Key::Space, Stroke::Tap));
//! ```

mod key;
mod layout;

pub use key::{Key, UnknownKey};
pub use layout::KeyboardLayout;

use crate::scene::{Point, Viewport};

/// Something that happened to the keyboard, the pointer or the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum Input {
    /// A key did something.
    Key(Key, Stroke),
    /// The pointer moved. A terminal reports the middle of the character.
    Pointer(Point),
    /// A button went down, with the pointer here.
    Press(Button, Point),
    /// A button went up, with the pointer here.
    Release(Button, Point),
    /// The wheel turned by these notches: right and down are positive.
    Scroll(i8, i8),
    /// The room to draw in changed.
    Resize(Viewport),
    /// The player looked away: the window lost focus, or the program is about to be suspended.
    FocusLost,
    /// Ctrl-C in a terminal, or the window was closed.
    Quit,
    /// The left button went down with Shift held. Its release is an ordinary one.
    ShiftPress(Point),
    /// The wheel turned with Ctrl held, by these notches: closer is positive.
    Zoom(i8),
    /// A finger did something here. The number tells it from the others that are down.
    Finger(u32, Contact, Point),
    /// A button of a gamepad did something.
    Pad(PadButton, Stroke),
}

/// What a finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Contact {
    /// It touched the screen.
    Down,
    /// It moved on it.
    Moved,
    /// It left it.
    Up,
    /// The system took it for a gesture of its own.
    Cancelled,
}

/// A button of a gamepad. The four under the right thumb go by their places, as their names differ.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum PadButton {
    Left,
    Right,
    Up,
    Down,
    South,
    East,
    West,
    North,
    LeftShoulder,
    RightShoulder,
    Select,
    Start,
}

/// What a key did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    /// It went down, and an [`Up`](Self::Up) will follow.
    Down,
    /// It is still down, and the system repeated it.
    Repeat,
    /// It went up.
    Up,
    /// It was pressed or repeated, and no release will be reported.
    Tap,
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the names say it")]
pub enum Button {
    Left,
    Right,
    Middle,
}
