//! Asks minifb for a window, and says why there is none.

use minifb::{ScaleMode, WindowOptions};
use pixel_paint::Size;

/// Why there is no window.
#[derive(Debug, thiserror::Error)]
#[error(
    "{cause}; play in the terminal instead, with `cargo run -p term-ui` or `sweepstack`, \
     or in a browser, with `cargo xtask web --serve`"
)]
pub(crate) struct NoWindow {
    cause: String,
}

impl NoWindow {
    pub(super) fn because(cause: impl Into<String>) -> Self {
        Self { cause: cause.into() }
    }

    /// On a Wayland desktop the real cause is that it has no X server.
    #[cfg(x11)]
    pub(super) fn without_x11(cause: &str) -> Self {
        let variable = |name| std::env::var_os(name).unwrap_or_default();
        if variable("WAYLAND_DISPLAY").is_empty() && variable("XDG_SESSION_TYPE") != "wayland" {
            return Self::because(cause);
        }
        Self::because("the window needs XWayland, which this Wayland desktop does not offer")
    }
}

/// With `transparency` the window has an alpha channel.
pub(super) fn create(size: Size, transparency: bool) -> Result<minifb::Window, NoWindow> {
    let options = WindowOptions {
        resize: true,
        transparency,
        borderless: transparency,
        // Only on macOS does minifb present, and it takes a Retina picture for too large unless it may stretch.
        scale_mode: ScaleMode::Stretch,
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
