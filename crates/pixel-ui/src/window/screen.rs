//! The screen that the window is on.

use game_shell::scene::Look;
use pixel_paint::Size;

/// The dots per inch at which a desktop draws at its usual size.
pub(super) const USUAL_DPI: f32 = 96.0;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Screen {
    pub(crate) size: Size,
    /// How many times larger than usual the desktop draws.
    zoom: f32,
}

impl Screen {
    /// A desktop that draws at `dpi`. Anything but a positive number means the usual.
    pub(super) fn new(size: Size, dpi: f32) -> Self {
        let zoom = if dpi > 0.0 { (dpi / USUAL_DPI).clamp(0.5, 8.0) } else { 1.0 };
        Self { size, zoom }
    }

    /// `look` with the player's scale multiplied by the desktop's.
    pub(crate) fn scaled(self, mut look: Look) -> Look {
        look.scale = (f32::from(look.scale) * self.zoom).round() as u16;
        look
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_scale_follows_any_sensible_dpi() {
        let scale = |dpi| Screen::new(Size::FULL_HD, dpi).scaled(Look::default()).scale;
        assert_eq!([96.0, 144.0, 192.0, 1.0, f32::INFINITY].map(scale), [100, 150, 200, 50, 800]);
        assert_eq!([0.0, -96.0, f32::NAN].map(scale), [100; 3]);
    }
}
