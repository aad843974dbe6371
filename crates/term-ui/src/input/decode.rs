//! Cuts the bytes from a terminal into keys, reports and pasted text, however they are split between reads.

use std::mem;
use std::time::Duration;

use game_shell::input::{Input, Key, Stroke};

use super::LONGEST_PASTE;
use super::event::Event;
use super::fields::Fields;
use super::keyboard::{KeyReport, Keyboard};
use super::keys;
use super::mouse::Mouse;

const ESC: u8 = 0x1b;
const END_OF_PASTE: &[u8] = b"\x1b[201~";

/// No report is this long, so what is has been typed.
const LONGEST: usize = 64;

/// How long an escape byte waits for the rest of a sequence, before it is taken for the Esc key.
const WAIT_AFTER_ESC: Duration = Duration::from_millis(100);
/// How long `ESC [` and `ESC O` wait. Alt with those two keys sends the same, but that is rare.
const WAIT_AFTER_PREFIX: Duration = Duration::from_secs(2);

#[derive(Debug, Default)]
pub(super) struct Decoder {
    keyboard: Keyboard,
    mouse: Mouse,
    /// The start of a sequence whose end has not come.
    unfinished: Vec<u8>,
    is_in_paste: bool,
    /// The last paste, or as much of it as has come.
    pasted: Vec<u8>,
    /// The last byte was an escape, which waited in vain and was taken for the Esc key.
    gave_up_on_esc: bool,
}

impl Decoder {
    /// Takes the bytes of one read.
    pub(super) fn feed(&mut self, bytes: &[u8], events: &mut Vec<Event>) {
        if self.is_in_paste && is_ctrl_c(bytes) {
            // There must be a way out even if the end of a paste never comes.
            events.push(Event::Input(Input::Quit));
            return;
        }
        // Nobody types two keys in one read, so this is the rest of a very late sequence.
        if mem::take(&mut self.gave_up_on_esc) && matches!(bytes, [b'[' | b'O', _, ..]) {
            self.unfinished.push(ESC);
        }
        // Alt sends its escape together with the key. One that came alone was Esc.
        if self.may_hold_esc_key() && !matches!(bytes, [] | [b'[' | b'O', ..]) {
            self.unfinished.clear();
            events.extend(self.tap(Key::Esc, false));
        }

        let mut waiting = mem::take(&mut self.unfinished);
        waiting.extend_from_slice(bytes);
        let mut used = 0;
        while let Some((length, event)) = self.first(&waiting[used..]) {
            used += length;
            events.extend(event);
        }
        waiting.drain(..used);
        self.unfinished = waiting;
    }

    /// The text of a paste that has ended, once.
    pub(super) fn take_pasted(&mut self) -> Option<String> {
        let has_one = !self.is_in_paste && !self.pasted.is_empty();
        has_one.then(|| String::from_utf8_lossy(&mem::take(&mut self.pasted)).into_owned())
    }

    /// How long to wait for more bytes before [`time_out`](Self::time_out). There is a limit only
    /// where the bytes so far could also be a whole key.
    pub(super) fn time_limit(&self) -> Option<Duration> {
        if self.is_in_paste || self.keyboard.reports_releases() {
            return None;
        }
        match self.unfinished[..] {
            [ESC] => Some(WAIT_AFTER_ESC),
            [ESC, _] => Some(WAIT_AFTER_PREFIX),
            _ => None,
        }
    }

    /// Nothing followed in time, so a lone escape was the Esc key.
    pub(super) fn time_out(&mut self) -> Option<Event> {
        self.gave_up_on_esc = self.may_hold_esc_key();
        self.unfinished.clear();
        if self.gave_up_on_esc { self.tap(Key::Esc, false) } else { None }
    }

    /// Under the kitty protocol Esc has a sequence of its own, so a bare escape is never a key.
    fn may_hold_esc_key(&self) -> bool {
        self.unfinished == [ESC] && !self.is_in_paste && !self.keyboard.reports_releases()
    }

    /// The length and meaning of the first thing in `bytes`, unless it is unfinished.
    fn first(&mut self, bytes: &[u8]) -> Option<(usize, Option<Event>)> {
        if self.is_in_paste {
            return Some((self.read_pasted(bytes)?, None));
        }
        Some(match *bytes {
            [] | [ESC] | [ESC, b'O'] | [ESC, b'[', b'['] => return None,
            [ESC, b'O', last @ b'A'..=b'Z', ..] => {
                (3, keys::from_letter(last).and_then(|key| self.tap(key, false)))
            }
            // The Linux console's first function keys.
            [ESC, b'[', b'[', last @ b'A'..=b'E', ..] => (4, self.tap(Key::F(last - b'@'), false)),
            [ESC, b'[', b'M', ref rest @ ..] => {
                let numbers = rest.first_chunk()?.map(|byte| byte.saturating_sub(32).into());
                (6, self.mouse.translate(numbers, false).map(Event::Input))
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
            [ESC, ESC, ..] if !self.keyboard.reports_releases() => (1, self.tap(Key::Esc, false)),
            // This is Alt, which leaves the key that follows as it is.
            [ESC, ..] => (1, None),
            [control @ (..b' ' | 0x7f), ..] => {
                let (key, ctrl) = keys::from_control(control);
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

    /// How many bytes it has used, unless all that is left may be the start of the paste's end.
    fn read_pasted(&mut self, bytes: &[u8]) -> Option<usize> {
        if bytes.starts_with(END_OF_PASTE) {
            self.is_in_paste = false;
            Some(END_OF_PASTE.len())
        } else if END_OF_PASTE.starts_with(bytes) {
            None
        } else {
            if self.pasted.len() < LONGEST_PASTE {
                self.pasted.push(bytes[0]);
            }
            Some(1)
        }
    }

    fn tap(&mut self, key: Key, ctrl: bool) -> Option<Event> {
        self.keyboard.translate(KeyReport { place: key, key, stroke: Stroke::Tap, ctrl })
    }

    /// A control sequence: `ESC [`, then `body`, then `last`.
    fn sequence(&mut self, body: &[u8], last: u8) -> Option<Event> {
        const REPORTS_RELEASES: u32 = 0b10;
        let three = |body| {
            let fields = Fields(body);
            Some([fields.get(0, 0)?, fields.get(1, 0)?, fields.get(2, 0)?])
        };
        match (body, last) {
            ([], b'O') => Some(self.keyboard.lose_focus()),
            (b"200", b'~') => {
                self.is_in_paste = true;
                self.pasted.clear();
                None
            }
            ([b'?', flags @ ..], b'u') => {
                if Fields(flags).get(0, 0)? & REPORTS_RELEASES != 0 {
                    self.keyboard.expect_releases();
                }
                None
            }
            ([b'<', body @ ..], b'M' | b'm') => {
                self.mouse.translate(three(body)?, last == b'm').map(Event::Input)
            }
            (_, b'M') => {
                let [code, x, y] = three(body)?;
                self.mouse.translate([code.checked_sub(32)?, x, y], false).map(Event::Input)
            }
            ([b'<'..=b'?', ..], _) => None,
            _ => self.keyboard.translate(keys::report(Fields(body), last)?),
        }
    }
}

/// Whether `bytes` are a press of Ctrl-C and nothing else.
fn is_ctrl_c(bytes: &[u8]) -> bool {
    Decoder::default().first(bytes) == Some((bytes.len(), Some(Event::Input(Input::Quit))))
}
