//! What the bytes from a terminal mean: xterm's keys and mouse, and the kitty keyboard protocol.

use game_shell::input::{Button, Input, Key, Stroke};

use super::keyboard::{KeyReport, Keyboard};
use super::{Event, middle_of};

const ESC: u8 = 0x1b;

/// No report is this long, so what is has been typed or pasted.
const LONGEST: usize = 64;

#[derive(Debug, Default)]
pub(super) struct Decoder {
    pub(super) keyboard: Keyboard,
    /// The start of a sequence whose end has not come.
    unfinished: Vec<u8>,
    /// The older mouse reports do not say which button went up.
    last_pressed: Option<Button>,
}

impl Decoder {
    pub(super) fn feed(&mut self, bytes: &[u8], events: &mut Vec<Event>) {
        let mut waiting = std::mem::take(&mut self.unfinished);
        waiting.extend_from_slice(bytes);
        let mut used = 0;
        while let Some((length, event)) = self.first(&waiting[used..]) {
            used += length;
            events.extend(event);
        }
        waiting.drain(..used);
        self.unfinished = waiting;
    }

    pub(super) fn is_in_mid_sequence(&self) -> bool {
        !self.unfinished.is_empty()
    }

    /// Nothing followed in time, so a lone escape was the Esc key and anything longer was noise.
    pub(super) fn give_up_waiting(&mut self) -> Option<Event> {
        let was_esc = std::mem::take(&mut self.unfinished) == [ESC];
        was_esc.then(|| self.tap(Key::Esc, false))?
    }

    /// The length and meaning of the first thing in `bytes`, unless it is unfinished.
    fn first(&mut self, bytes: &[u8]) -> Option<(usize, Option<Event>)> {
        Some(match *bytes {
            [] | [ESC] | [ESC, b'O'] | [ESC, b'[', b'['] => return None,
            [ESC, b'O', last, ..] => (3, lettered(last).and_then(|key| self.tap(key, false))),
            // The Linux console's first function keys.
            [ESC, b'[', b'[', last @ b'A'..=b'E', ..] => (4, self.tap(Key::F(last - b'@'), false)),
            [ESC, b'[', b'M', ref rest @ ..] => {
                let [code, x, y] = rest.first_chunk()?.map(|byte| byte.saturating_sub(32).into());
                (6, self.mouse(code, x, y, false))
            }
            [ESC, b'[', ref rest @ ..] => {
                let is_last = |byte: &u8| !matches!(byte, b' '..=b'?');
                match rest.iter().position(is_last) {
                    Some(end) if rest[end].is_ascii_graphic() => {
                        (end + 3, self.sequence(&rest[..end], rest[end]))
                    }
                    Some(end) => (end + 2, None),
                    None if rest.len() > LONGEST => (bytes.len(), None),
                    None => return None,
                }
            }
            [control @ (..b' ' | 0x7f), ..] => {
                let (key, ctrl) = controlled(control);
                (1, self.tap(key, ctrl))
            }
            _ => {
                let start = &bytes[..bytes.len().min(char::MAX_LEN_UTF8)];
                match start.utf8_chunks().next()?.valid().chars().next() {
                    Some(typed) => (typed.len_utf8(), self.tap(Key::typed(typed), false)),
                    None => (str::from_utf8(start).err()?.error_len()?, None),
                }
            }
        })
    }

    fn tap(&mut self, key: Key, ctrl: bool) -> Option<Event> {
        self.keyboard.translate(KeyReport { place: key, key, stroke: Stroke::Tap, ctrl })
    }

    /// A control sequence: `ESC [`, then `body`, then `last`.
    fn sequence(&mut self, body: &[u8], last: u8) -> Option<Event> {
        const REPORTS_RELEASES: u32 = 0b10;
        match (body, last) {
            ([], b'O') => Some(self.keyboard.lose_focus()),
            ([b'?', flags @ ..], b'u') => {
                if Numbers(flags).get(0, 0)? & REPORTS_RELEASES != 0 {
                    self.keyboard.expect_releases();
                }
                None
            }
            ([b'<', body @ ..], b'M' | b'm') => {
                let number = |field| Numbers(body).get(field, 0);
                self.mouse(number(0)?, number(1)?, number(2)?, last == b'm')
            }
            (_, b'M') => {
                let number = |field| Numbers(body).get(field, 0);
                self.mouse(number(0)?.checked_sub(32)?, number(1)?, number(2)?, false)
            }
            ([b'<'..=b'?', ..], _) => None,
            _ => self.keyboard.translate(key_report(Numbers(body), last)?),
        }
    }

    /// A mouse report; `x` and `y` count from 1.
    fn mouse(&mut self, code: u32, x: u32, y: u32, released: bool) -> Option<Event> {
        const MODIFIERS: u32 = 0b1_1100;
        const SHIFT: u32 = 0b100;
        let index = |place: u32| u16::try_from(place.saturating_sub(1)).unwrap_or(u16::MAX);
        let point = middle_of(index(x), index(y));
        let input = match code & !MODIFIERS {
            number @ 0..=2 => {
                let button = [Button::Left, Button::Middle, Button::Right][number as usize];
                self.last_pressed = (!released).then_some(button);
                if released { Input::Release(button, point) } else { Input::Press(button, point) }
            }
            3 => Input::Release(self.last_pressed.take()?, point),
            32..=35 => Input::Pointer(point),
            wheel @ 64..=67 => {
                let step = if wheel % 2 == 0 { -1 } else { 1 };
                let sideways = wheel >= 66 || code & SHIFT != 0;
                if sideways { Input::Scroll(step, 0) } else { Input::Scroll(0, step) }
            }
            _ => return None,
        };
        Some(Event::Input(input))
    }
}

/// The body of a sequence: fields between semicolons, each with parts between colons.
#[derive(Clone, Copy)]
struct Numbers<'a>(&'a [u8]);

impl Numbers<'_> {
    fn get(self, field: usize, part: usize) -> Option<u32> {
        str::from_utf8(self.0).ok()?.split(';').nth(field)?.split(':').nth(part)?.parse().ok()
    }
}

/// A key, as `code:shifted:on a US keyboard;modifiers:stroke;text` with any of them left out.
fn key_report(numbers: Numbers, last: u8) -> Option<KeyReport> {
    const SHIFT: u32 = 0b1;
    const CTRL: u32 = 0b100;
    const LAST_LATIN: char = 'ɏ';
    let modifiers = numbers.get(1, 0).unwrap_or(1).saturating_sub(1);
    let place = match last {
        b'u' => coded(numbers.get(0, 0)?)?,
        b'~' => numbered(numbers.get(0, 0)?)?,
        letter => lettered(letter)?,
    };
    let shifted = numbers.get(0, 1).filter(|_| modifiers & SHIFT != 0);
    let key = match numbers.get(2, 0).or(shifted).and_then(coded).unwrap_or(place) {
        Key::Char(typed) if typed > LAST_LATIN => {
            numbers.get(0, 2).and_then(coded).unwrap_or(Key::Char(typed))
        }
        key => key,
    };
    let stroke = match numbers.get(1, 1) {
        Some(2) => Stroke::Repeat,
        Some(3) => Stroke::Up,
        _ => Stroke::Down,
    };
    Some(KeyReport { place, key, stroke, ctrl: modifiers & CTRL != 0 })
}

/// The key that sends a control character, and whether it takes Ctrl to send it.
fn controlled(byte: u8) -> (Key, bool) {
    match byte {
        ESC => (Key::Esc, false),
        b'\r' | b'\n' => (Key::Enter, false),
        b'\t' => (Key::Tab, false),
        0x08 | 0x7f => (Key::Backspace, false),
        0 => (Key::Space, true),
        _ => (Key::typed(char::from(byte + b'@')), true),
    }
}

/// The key whose sequence ends in `letter`.
fn lettered(letter: u8) -> Option<Key> {
    Some(match letter {
        b'A' => Key::Up,
        b'B' => Key::Down,
        b'C' => Key::Right,
        b'D' => Key::Left,
        b'F' => Key::End,
        b'H' => Key::Home,
        b'P'..=b'S' => Key::F(letter - b'O'),
        b'Z' => Key::Tab,
        _ => return None,
    })
}

/// The key whose sequence is `number` and a tilde.
fn numbered(number: u32) -> Option<Key> {
    const FUNCTION_KEYS: [u32; 20] =
        [11, 12, 13, 14, 15, 17, 18, 19, 20, 21, 23, 24, 25, 26, 28, 29, 31, 32, 33, 34];
    Some(match number {
        1 | 7 => Key::Home,
        2 => Key::Insert,
        3 => Key::Delete,
        4 | 8 => Key::End,
        5 => Key::PageUp,
        6 => Key::PageDown,
        _ => Key::F(FUNCTION_KEYS.iter().position(|&key| key == number)? as u8 + 1),
    })
}

/// The key with this number in the kitty protocol: its character, or one from a private range.
fn coded(code: u32) -> Option<Key> {
    const KEYPAD_TEXT: &[u8] = b"0123456789./*-+\r=,";
    const KEYPAD_MOVES: [Key; 10] = [
        Key::Left,
        Key::Right,
        Key::Up,
        Key::Down,
        Key::PageUp,
        Key::PageDown,
        Key::Home,
        Key::End,
        Key::Insert,
        Key::Delete,
    ];
    Some(match code {
        1..32 | 0x7f => controlled(code as u8).0,
        57376..=57387 => Key::F((code - 57376) as u8 + 13),
        57399..=57416 => coded(KEYPAD_TEXT[code as usize - 57399].into())?,
        57417..=57426 => KEYPAD_MOVES[code as usize - 57417],
        57441 | 57447 => Key::Shift,
        57442 | 57448 => Key::Ctrl,
        57443 | 57449 => Key::Alt,
        0 | 57344..=63743 => return None,
        _ => Key::typed(char::from_u32(code)?),
    })
}
