//! What the window reports on every system.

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
    #[cfg_attr(windows, expect(dead_code, reason = "there the window shows it again by itself"))]
    Exposed,
    /// Cmd-V, which is no key of the shell's.
    #[cfg(target_os = "macos")]
    Paste,
    FocusLost,
    Closed,
}

impl Event {
    /// Notches of the wheel, to the right and down. Shift turns it sideways, and Ctrl makes it zoom.
    pub(super) fn wheel((right, down): (i8, i8), shift: bool, ctrl: bool) -> Self {
        if down == 0 {
            Self::Scroll(right, 0)
        } else if ctrl {
            Self::Zoom(down.saturating_neg())
        } else if shift {
            Self::Scroll(down, 0)
        } else {
            Self::Scroll(right, down)
        }
    }
}
