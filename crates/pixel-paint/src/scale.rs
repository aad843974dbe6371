//! How many pixels a unit of the scene gets, and how large a new window is.

use game_shell::scene::{Extent, Look, Viewport};

use crate::area::Area;

/// The width of a column at a scale of 100%, in a window of the usual size.
const USUAL_COLUMN: f32 = 10.0;
/// The room in a window of the usual size.
const USUAL: Extent = Extent { columns: 80.0, rows: 36.0 };

/// In the pixels of a page: the narrowest column that is still pleasant to read, that of a small
/// phone, and the least side of anything to touch.
const LEAST_COLUMN: f32 = 7.5;
const PHONE_COLUMN: f32 = 9.0;
const FINGERTIP: f32 = 44.0;
const PHONE_COLUMNS: f32 = 40.0;

/// A window that opened smaller than this could be overlooked.
const SMALLEST: Size = Size { width: 320, height: 240 };

/// A size in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    /// From left to right.
    pub width: u32,
    /// From top to bottom.
    pub height: u32,
}

impl Size {
    /// The screen that is assumed when there is none to ask.
    pub const FULL_HD: Self = Self { width: 1920, height: 1080 };

    /// All of a picture of this size.
    pub fn area(self) -> Area {
        Area::new(0, 0, self.width as i32, self.height as i32)
    }

    /// No larger than `screen`, less some room for the title bar and the desktop's own panels.
    fn within(self, screen: Self) -> Self {
        Self {
            width: self.width.min(screen.width * 19 / 20).max(1),
            height: self.height.min(screen.height * 9 / 10).max(1),
        }
    }

    /// The widest column with which `extent` fits.
    fn column_for(self, extent: Extent) -> f32 {
        (self.width as f32 / extent.columns).min(self.height as f32 / extent.rows / 2.0)
    }
}

/// The room that a web page has.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Screen {
    /// In the screen's own pixels.
    pub size: Size,
    /// How many of those make a pixel of the page.
    pub density: f32,
    /// Whether a finger is the main way to point.
    pub is_touched: bool,
}

impl Screen {
    /// The width of a column, and the size of a fingertip if it is laid out for fingers. A small
    /// window is too, as that layout needs no tiny letters.
    pub(crate) fn layout(self, mut look: Look) -> (u16, Option<u16>) {
        let is_small = self.size.column_for(Viewport::ENOUGH) < LEAST_COLUMN * self.density;
        if !is_small && !self.is_touched {
            look.scale = (f32::from(look.scale) * self.density) as u16;
            return (per_column(self.size, look), None);
        }
        let shorter_side = self.size.width.min(self.size.height) as f32 / self.density;
        let usual = (shorter_side / PHONE_COLUMNS).clamp(PHONE_COLUMN, USUAL_COLUMN);
        let wanted = usual * self.density * f32::from(look.scale) / 100.0;
        let column = wanted.min(self.size.column_for(Viewport::ENOUGH_FOR_FINGERS));
        ((column as u16).max(1), Some((FINGERTIP * self.density).ceil() as u16))
    }
}

fn wanted_column(look: Look) -> f32 {
    USUAL_COLUMN * f32::from(look.scale) / 100.0
}

/// Text grows half as fast as the window, which leaves most of the new room to the board.
pub(crate) fn per_column(window: Size, look: Look) -> u16 {
    let column = wanted_column(look).midpoint(window.column_for(USUAL)).round();
    (column.min(window.column_for(Viewport::ENOUGH)) as u16).max(1)
}

/// The size of a window that holds `preferred`, or as much of it as `screen` does.
pub fn opening_size(preferred: Extent, look: Look, screen: Size) -> Size {
    let density = (screen.width / Size::FULL_HD.width).min(screen.height / Size::FULL_HD.height);
    let usual = USUAL_COLUMN * density as f32;
    let column = if density > 1 { wanted_column(look).max(usual) } else { wanted_column(look) };
    let width = preferred.columns.max(Viewport::ENOUGH.columns) * column;
    let height = preferred.rows.max(Viewport::ENOUGH.rows) * 2.0 * column;
    Size { width: width.ceil() as u32, height: height.ceil() as u32 }.within(screen)
}

/// The size of a window that the player once gave the size `chosen`, perhaps on a larger screen.
pub fn reopening_size(chosen: Size, screen: Size) -> Size {
    let width = chosen.width.max(SMALLEST.width);
    let height = chosen.height.max(SMALLEST.height);
    let size = Size { width, height };
    if width <= screen.width && height <= screen.height { size } else { size.within(screen) }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn look(scale: u16) -> Look {
        let mut look = Look::default();
        look.scale = scale;
        look
    }

    #[test]
    fn columns_follow_the_window_and_the_scale() {
        let check = |width, height, scale| per_column(Size { width, height }, look(scale));
        assert_eq!(check(640, 480, 100), 8);
        assert_eq!(check(800, 720, 100), 10);
        assert_eq!(check(1920, 1080, 100), 13);
        assert_eq!(check(3840, 2160, 100), 20);
        assert_eq!(check(3840, 2160, 200), 25);
        assert_eq!(check(1600, 1440, 200), 20);
    }

    #[test]
    fn a_page_has_the_same_room_at_any_density_and_a_phone_is_laid_out_for_fingers() {
        let check = |width: f32, height: f32, density: f32, is_touched| {
            let size = Size { width: (width * density) as u32, height: (height * density) as u32 };
            Screen { size, density, is_touched }.layout(look(100))
        };
        assert_eq!(check(800.0, 720.0, 1.0, false), (10, None));
        assert_eq!(check(800.0, 720.0, 2.0, false), (20, None));
        assert_eq!(check(360.0, 640.0, 3.0, true), (27, Some(132)));
        assert_eq!(check(390.0, 844.0, 1.0, false), (9, Some(44)));
        assert_eq!(check(1180.0, 820.0, 2.0, true), (20, Some(88)));
    }

    #[test]
    fn every_screen_fits_at_every_scale() {
        for (width, height) in (80..4000).step_by(97).zip((48..2200).step_by(211).cycle()) {
            for scale in [50, 100, 150, 400] {
                let column = per_column(Size { width, height }, look(scale));
                let Extent { columns, rows } = Viewport::pixels(width, height, column).extent;
                assert!(columns >= 80.0 && rows >= 24.0, "{width}x{height} at {scale}%");
            }
        }
    }

    #[test]
    fn a_window_opens_as_preferred_but_within_the_screen() {
        let check = |columns, rows, (width, height)| {
            let size = opening_size(Extent { columns, rows }, look(100), Size { width, height });
            (size.width, size.height)
        };
        assert_eq!(check(104.0, 36.0, (1920, 1080)), (1040, 720));
        assert_eq!(check(104.0, 36.0, (3840, 2160)), (2080, 1440));
        assert_eq!(check(3000.0, 1500.0, (1280, 720)), (1216, 648));
    }

    #[test]
    fn a_window_opens_again_as_it_was_unless_that_is_too_large_or_tiny() {
        let check = |width, height| {
            let size = reopening_size(Size { width, height }, Size::FULL_HD);
            (size.width, size.height)
        };
        assert_eq!(check(1920, 1050), (1920, 1050));
        assert_eq!(check(u32::MAX, 2000), (1824, 972));
        assert_eq!(check(0, 1), (320, 240));
    }
}
