//! What a terminal's mouse reports mean.

use game_shell::input::{Button, Input};
use game_shell::scene::Point;

/// The middle of a character, counted from 0.
pub(super) fn middle_of(column: u16, row: u16) -> Point {
    Point { x: f32::from(column) + 0.5, y: f32::from(row) + 0.5 }
}

pub(super) fn press(button: Button, point: Point, shift: bool) -> Input {
    if shift && button == Button::Left {
        Input::ShiftPress(point)
    } else {
        Input::Press(button, point)
    }
}

/// A notch to the right or down. Shift turns it sideways, and Ctrl makes it zoom.
pub(super) fn wheel((right, down): (i8, i8), shift: bool, ctrl: bool) -> Input {
    if ctrl && down != 0 {
        Input::Zoom(-down)
    } else if shift {
        Input::Scroll(right + down, 0)
    } else {
        Input::Scroll(right, down)
    }
}

/// Reads xterm's reports.
#[cfg(unix)]
#[derive(Debug, Default)]
pub(super) struct Mouse {
    /// The older reports do not say which button went up.
    last_pressed: Option<Button>,
}

#[cfg(unix)]
impl Mouse {
    /// `x` and `y` count from 1.
    pub(super) fn translate(&mut self, [code, x, y]: [u32; 3], released: bool) -> Option<Input> {
        const MODIFIERS: u32 = 0b1_1100;
        const SHIFT: u32 = 0b100;
        const CTRL: u32 = 0b1_0000;
        let index = |place: u32| u16::try_from(place.saturating_sub(1)).unwrap_or(u16::MAX);
        let point = middle_of(index(x), index(y));
        let shift = code & SHIFT != 0;
        Some(match code & !MODIFIERS {
            number @ 0..=2 => {
                let button = [Button::Left, Button::Middle, Button::Right][number as usize];
                if released {
                    self.last_pressed = None;
                    Input::Release(button, point)
                } else {
                    self.last_pressed = Some(button);
                    press(button, point, shift)
                }
            }
            3 => Input::Release(self.last_pressed.take()?, point),
            32..=35 => Input::Pointer(point),
            number @ 64..=67 => {
                let notch = [(0, -1), (0, 1), (-1, 0), (1, 0)][number as usize - 64];
                wheel(notch, shift, code & CTRL != 0)
            }
            _ => return None,
        })
    }
}
