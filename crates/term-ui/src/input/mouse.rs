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
            64 if code & CTRL != 0 => Input::Zoom(1),
            65 if code & CTRL != 0 => Input::Zoom(-1),
            wheel @ 64..=67 => {
                let step = if wheel % 2 == 0 { -1 } else { 1 };
                if wheel >= 66 || shift { Input::Scroll(step, 0) } else { Input::Scroll(0, step) }
            }
            _ => return None,
        })
    }
}
