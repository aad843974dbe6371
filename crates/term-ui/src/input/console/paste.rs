//! Tells pasted text from typing, as a console does not mark it for a program that reads keys.
//!
//! What gives a paste away is that several characters go down and up in no time, which no fingers do.

use std::time::{Duration, Instant};

use super::record::Record;
use crate::input::LONGEST_PASTE;

/// A long paste comes in parts, which follow each other sooner than this.
const GAP: Duration = Duration::from_millis(100);

#[derive(Debug, Default)]
pub(super) struct Paste {
    /// In UTF-16.
    text: Vec<u16>,
    /// When the paste will have ended, unless more of it comes.
    ends: Option<Instant>,
}

impl Paste {
    /// Takes the text of `batch` if it is pasted, and returns whether it is.
    ///
    /// Where typed keys go down and up in no time too, a slow link can bunch a few of them, or the
    /// repeats of one. So there it takes more to make a paste.
    pub(super) fn absorb(&mut self, at: Instant, batch: &[Record], has_held_keys: bool) -> bool {
        let mut taps: Vec<u16> = batch
            .windows(2)
            .filter_map(|pair| pair[0].key().filter(|key| key.is_released_by(&pair[1])))
            .filter(|key| key.is_text_press())
            .map(|key| key.typed)
            .collect();
        if !has_held_keys {
            taps.dedup();
        }
        let least = if has_held_keys { 2 } else { 4 };
        if taps.len() < least && self.ends.is_none_or(|ends| ends <= at) {
            return false;
        }
        let presses = batch.iter().filter_map(Record::key).filter(|key| key.is_text_press());
        let room = LONGEST_PASTE - self.text.len();
        for press in presses.take(room) {
            self.text.push(press.typed);
        }
        if !taps.is_empty() {
            self.ends = Some(at + GAP);
        }
        true
    }

    pub(super) fn ends(&self) -> Option<Instant> {
        self.ends
    }

    /// The text of a paste that has ended, once.
    pub(super) fn take(&mut self, now: Instant) -> Option<String> {
        self.ends.take_if(|ends| *ends <= now)?;
        Some(String::from_utf16_lossy(&std::mem::take(&mut self.text)))
    }
}
