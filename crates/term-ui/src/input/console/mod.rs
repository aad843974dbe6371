//! What the records of a Windows console mean.
//!
//! Consoles differ in their releases, and none says which kind it is:
//!
//! - One that is fed text, as over SSH, sends a release together with each press. Those are taps.
//! - Some send none while Shift or Ctrl is down. Until one has come, those keys let go of all others.

mod paste;
pub(super) mod record;
#[cfg(test)]
mod tests;

use std::time::Instant;

use game_shell::input::{Button, Input, Key, Stroke};

use self::paste::Paste;
use self::record::{KeyRecord, Modifiers, MouseChange, MouseRecord, Record, is_modifier};
use super::event::Event;
use super::keyboard::{KeyReport, Keyboard};
use super::mouse;

#[derive(Debug, Default)]
pub(super) struct Console {
    keyboard: Keyboard,
    paste: Paste,
    buttons: [bool; 3],
    /// A key has gone down without going up at once.
    has_held_keys: bool,
    /// A key has gone up while Shift or Ctrl was down.
    releases_under_modifiers: bool,
}

impl Console {
    /// Translates the records that were all waiting at `at`. Pasted text is kept, and not played.
    pub(super) fn translate(&mut self, at: Instant, batch: &[Record]) -> Vec<Event> {
        self.keyboard.expect_releases();
        let is_paste = self.paste.absorb(at, batch, self.has_held_keys);
        let mut events = Vec::new();
        for (index, &record) in batch.iter().enumerate() {
            match record {
                Record::Key(key) if is_paste && key.is_down => {}
                Record::Key(key) if is_paste => {
                    events.extend(self.keyboard.let_go(|held| held == key.place()));
                }
                Record::Key(key) => self.key(key, &batch[index + 1..], &mut events),
                Record::Mouse(mouse) => self.mouse(mouse, &mut events),
                Record::Resized => events.push(Event::Repaint),
                Record::FocusLost => events.push(self.keyboard.lose_focus()),
            }
        }
        events
    }

    /// When to ask for [`take_pasted`](Self::take_pasted) if nothing else happens.
    pub(super) fn deadline(&self) -> Option<Instant> {
        self.paste.ends()
    }

    /// The text of a paste that has ended, once.
    pub(super) fn take_pasted(&mut self, now: Instant) -> Option<String> {
        self.paste.take(now)
    }

    /// `later` is the rest of its batch.
    fn key(&mut self, record: KeyRecord, later: &[Record], events: &mut Vec<Event>) {
        let Modifiers { shift, ctrl, alt } = record.modifiers;
        let place = record.place();
        if !record.is_down {
            self.releases_under_modifiers |= (shift || ctrl) && !record.is_modifier();
            events.extend(self.keyboard.let_go(|held| held == place));
            return;
        }
        let may_lose_release = (shift || ctrl) && !self.releases_under_modifiers;
        events.extend(self.keyboard.let_go(|held| match held {
            // Their own releases can be lost too.
            Key::Shift => !shift,
            Key::Ctrl => !ctrl,
            _ => may_lose_release && !is_modifier(held),
        }));

        let goes_up = |other| record.is_released_by(other);
        let stroke = if self.keyboard.holds(place).is_some() {
            Stroke::Repeat
        } else if record.is_modifier() {
            // A console that is fed text makes these up, around a capital or a control character.
            if later.iter().any(goes_up) {
                return;
            }
            Stroke::Down
        } else if may_lose_release || later.first().is_some_and(goes_up) {
            Stroke::Tap
        } else {
            Stroke::Down
        };
        self.has_held_keys |= stroke == Stroke::Down;
        let report = record.key().map(|key| KeyReport { place, key, stroke, ctrl: ctrl && !alt });
        events.extend(report.and_then(|report| self.keyboard.translate(report)));
    }

    fn mouse(&mut self, record: MouseRecord, events: &mut Vec<Event>) {
        const BUTTONS: [Button; 3] = [Button::Left, Button::Middle, Button::Right];
        let point = mouse::middle_of(record.column, record.row);
        let Modifiers { shift, ctrl, .. } = record.modifiers;
        let mut report = |input| events.push(Event::Input(input));
        match record.change {
            MouseChange::Wheel(right, down) => report(mouse::wheel((right, down), shift, ctrl)),
            MouseChange::Buttons(buttons) if buttons == self.buttons => {
                report(Input::Pointer(point));
            }
            MouseChange::Buttons(buttons) => {
                for (index, button) in BUTTONS.into_iter().enumerate() {
                    match (self.buttons[index], buttons[index]) {
                        (false, true) => report(mouse::press(button, point, shift)),
                        (true, false) => report(Input::Release(button, point)),
                        _ => {}
                    }
                }
                self.buttons = buttons;
            }
        }
    }
}
