//! Asks minifb for a window, and says why there is none.

use minifb::{ScaleMode, WindowOptions};
use pixel_paint::Size;

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
#[error("{cause}; play in the terminal instead, with `cargo run -p term-ui` or `sweepstack`")]
pub(crate) struct NoWindow {
    cause: String,
}

impl NoWindow {
    pub(super) fn because(cause: impl Into<String>) -> Self {
        Self { cause: cause.into() }
    }
}

/// With `transparency` the window has an alpha channel.
pub(super) fn create(size: Size, transparency: bool) -> Result<minifb::Window, NoWindow> {
    let options = WindowOptions {
        resize: true,
        transparency,
        borderless: transparency,
        scale_mode: ScaleMode::UpperLeft,
        ..Default::default()
    };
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
