//! Counters as red digits of seven segments, on black.

use game_shell::scene::Rgb;

use crate::area::Area;
use crate::colour::BLACK;
use crate::draw_list::DrawList;
use crate::mask::Mask;

const LIT: Rgb = Rgb(255, 0, 0);
const UNLIT: Rgb = Rgb(58, 0, 0);
/// The segments of each digit, from the lowest bit: clockwise from the top, and then the middle.
const DIGITS: [u8; 10] = [0x3f, 0x06, 0x5b, 0x4f, 0x66, 0x6d, 0x7d, 0x07, 0x7f, 0x6f];
const MIDDLE: u8 = 0x40;

/// The sizes of a display, in whole pixels so that the segments are sharp.
#[derive(Clone, Copy, Hash)]
struct Sizes {
    stroke: i32,
    width: i32,
    height: i32,
    gap: i32,
}

impl Sizes {
    fn new(em: f32) -> Self {
        let pixels = |share: f32| ((share * em) as i32).max(1);
        let stroke = pixels(0.18);
        let height = 2 * pixels(0.48) + stroke;
        Self { stroke, width: pixels(0.65), height, gap: pixels(0.12) }
    }

    fn advance(self, character: char) -> i32 {
        self.gap + if segments(character).is_some() { self.width } else { self.stroke }
    }

    /// The segments of one digit. Each is a bar with pointed ends.
    fn mask(self, segments: u8) -> Mask {
        let half = self.stroke as f32 / 2.0;
        let (left, right) = (half, self.width as f32 - half);
        let (top, middle, bottom) = (half, self.height as f32 / 2.0, self.height as f32 - half);
        Mask::from_fn(Area::new(0, 0, self.width, self.height), |x, y| {
            let (x, y) = (x as f32 + 0.5, y as f32 + 0.5);
            let bar = |along: f32, from: f32, to: f32, off_axis: f32| {
                let from_end = (along - from).min(to - along);
                off_axis.abs() < half.min(from_end - 0.2 * half)
            };
            let bars = [
                bar(x, left, right, y - top),
                bar(y, top, middle, x - right),
                bar(y, middle, bottom, x - right),
                bar(x, left, right, y - bottom),
                bar(y, middle, bottom, x - left),
                bar(y, top, middle, x - left),
                bar(x, left, right, y - middle),
            ];
            f32::from((0..).zip(bars).any(|(bit, is_in)| is_in && segments >> bit & 1 == 1))
        })
    }
}

/// `None` for what takes less room than a digit.
fn segments(character: char) -> Option<u8> {
    match character {
        '-' | '−' => Some(MIDDLE),
        ' ' => Some(0),
        _ => character.to_digit(10).map(|digit| DIGITS[digit as usize]),
    }
}

pub(crate) fn can_show(text: &str) -> bool {
    !text.is_empty() && text.chars().all(|it| segments(it).is_some() || matches!(it, '.' | ':'))
}

/// The width of the display, in pixels.
pub(crate) fn width(text: &str, em: f32) -> i32 {
    let sizes = Sizes::new(em);
    sizes.gap + text.chars().map(|character| sizes.advance(character)).sum::<i32>()
}

impl DrawList<'_> {
    /// Draws the display in the middle of `room`.
    pub(crate) fn leds(&mut self, room: Area, text: &str, em: f32) {
        let sizes = Sizes::new(em);
        let Sizes { stroke, height, gap, .. } = sizes;
        let display = room.middle(width(text, em), height + 2 * gap);
        self.fill(display, BLACK);
        let top = display.top + gap;
        let mut left = display.left + gap;
        for character in text.chars() {
            let dot = |down: i32| Area::new(left, top + down, stroke, stroke);
            if let Some(lit) = segments(character) {
                for (shown, colour) in [(!lit, UNLIT), (lit, LIT)] {
                    let key = ("digit", sizes, shown);
                    self.stencil(key, (left, top), colour, 1.0, || sizes.mask(shown));
                }
            } else if character == ':' {
                self.fill(dot(height / 4), LIT);
                self.fill(dot(height - height / 4 - stroke), LIT);
            } else {
                self.fill(dot(height - stroke), LIT);
            }
            left += sizes.advance(character);
        }
    }
}
