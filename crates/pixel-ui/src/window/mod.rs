//! The window itself: opening it, waiting for what happens to it, and showing pixels in it.
//!
//! minifb opens it everywhere. Its way of reading input loses short clicks and cannot sleep, so on X11
//! the events are read from the connection instead; other systems are polled. Both offer one `Window`.

mod input;
#[cfg(not(x11))]
mod polled;
#[cfg(x11)]
mod x11;

use game_shell::input::{Button, Key};
pub(crate) use input::Translator;
use minifb::{ScaleMode, WindowOptions};
#[cfg(not(x11))]
pub(crate) use polled::Window;
#[cfg(x11)]
pub(crate) use x11::Window;

use crate::scale::Size;

/// Something that happened to the window. Places are in pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    /// A key went down or repeated. `code` names the key on the keyboard, whatever it types.
    KeyDown {
        code: u32,
        key: Key,
        ctrl: bool,
    },
    KeyUp {
        code: u32,
    },
    Pointer(i32, i32),
    Button {
        button: Button,
        down: bool,
        x: i32,
        y: i32,
    },
    Scroll(i8, i8),
    /// The window has another size.
    Resized,
    /// What was shown is gone, and must be shown again.
    Exposed,
    FocusLost,
    Closed,
}

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
#[error("{cause}; play in the terminal instead, with `cargo run -p term-ui` or `sweepstack`")]
pub(crate) struct NoWindow {
    cause: String,
}

impl NoWindow {
    fn because(cause: impl Into<String>) -> Self {
        Self { cause: cause.into() }
    }
}

fn create(size: Size) -> Result<minifb::Window, NoWindow> {
    let options =
        WindowOptions { resize: true, scale_mode: ScaleMode::UpperLeft, ..Default::default() };
    minifb::Window::new("Sweepstack", size.width as usize, size.height as usize, options).map_err(
        |error| {
            let reason = match error {
                minifb::Error::WindowCreate(reason) => reason,
                other => other.to_string(),
            };
            NoWindow::because(format!("no window could be opened on the display ({reason})"))
        },
    )
}
