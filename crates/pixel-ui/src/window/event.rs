//! What both kinds of window report.

use game_shell::input::{Button, Key};

/// Something that happened to the window. Places are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// A key went down or repeated. `code` names the key on the keyboard, whatever it types.
    KeyDown {
        code: u32,
        key: Key,
    },
    KeyUp {
        code: u32,
    },
    Pointer(i32, i32),
    Button {
        button: Button,
        down: bool,
        shift: bool,
        x: i32,
        y: i32,
    },
    Scroll(i8, i8),
    /// The wheel turned with Ctrl held. Away from the player is positive.
    Zoom(i8),
    /// The keyboard may have another layout.
    LayoutChanged,
    /// The window has another size.
    Resized,
    /// What was shown is gone, and must be shown again.
    Exposed,
    FocusLost,
    Closed,
}
