//! What the events of a Windows console mean. It reports every release, but no bare Shift or Ctrl.

use std::time::{Duration, Instant};

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use game_shell::input::{Button, Input, Key, Stroke};

use super::event::Event;
use super::keyboard::{KeyReport, Keyboard};
use super::mouse;

/// A long paste comes in parts, which follow each other sooner than this.
const GAP_IN_PASTE: Duration = Duration::from_millis(100);

#[derive(Debug, Default)]
pub(super) struct Console {
    keyboard: Keyboard,
    last_pasted: Option<Instant>,
}

impl Console {
    /// Translates the events that were all waiting at `at`, and drops pasted text.
    ///
    /// A console does not mark a paste for a program that reads key events. What gives one away is
    /// that several characters go down and up in no time, which no fingers do.
    pub(super) fn translate(&mut self, at: Instant, batch: &[event::Event]) -> Vec<Event> {
        let instant_taps = count_instant_taps(batch);
        let follows_paste = self.last_pasted.is_some_and(|then| at - then < GAP_IN_PASTE);
        let is_paste = instant_taps > 1 || (follows_paste && batch.iter().any(is_text_press));
        if is_paste {
            self.last_pasted = Some(at);
        }
        let typed = batch.iter().filter(|event| !(is_paste && is_text_press(event)));
        typed.filter_map(|event| translate(event, &mut self.keyboard)).collect()
    }
}

/// How many presses of text are followed at once by their release.
fn count_instant_taps(batch: &[event::Event]) -> usize {
    let is_tap = |pair: &&[event::Event]| match pair {
        [press @ event::Event::Key(down), event::Event::Key(up)] => {
            is_text_press(press) && up.kind == KeyEventKind::Release && up.code == down.code
        }
        _ => false,
    };
    batch.windows(2).filter(is_tap).count()
}

fn is_text_press(event: &event::Event) -> bool {
    let Some(key) = event.as_key_press_event() else { return false };
    matches!(key.code, KeyCode::Char(_) | KeyCode::Enter | KeyCode::Tab)
}

fn translate(event: &event::Event, keyboard: &mut Keyboard) -> Option<Event> {
    keyboard.expect_releases();
    match *event {
        event::Event::Key(key) => keyboard.translate(key_report(key, keyboard)?),
        event::Event::Mouse(mouse) => Some(Event::Input(mouse_input(mouse))),
        event::Event::Resize(..) => Some(Event::Repaint),
        event::Event::FocusLost => Some(keyboard.lose_focus()),
        event::Event::FocusGained => None,
    }
}

fn key_report(event: KeyEvent, keyboard: &Keyboard) -> Option<KeyReport> {
    let key = match event.code {
        KeyCode::Char(typed) => Key::typed(typed),
        KeyCode::F(number) => Key::F(number),
        KeyCode::Enter => Key::Enter,
        KeyCode::Esc => Key::Esc,
        KeyCode::Tab | KeyCode::BackTab => Key::Tab,
        KeyCode::Backspace => Key::Backspace,
        KeyCode::Delete => Key::Delete,
        KeyCode::Insert => Key::Insert,
        KeyCode::Left => Key::Left,
        KeyCode::Right => Key::Right,
        KeyCode::Up => Key::Up,
        KeyCode::Down => Key::Down,
        KeyCode::Home => Key::Home,
        KeyCode::End => Key::End,
        KeyCode::PageUp => Key::PageUp,
        KeyCode::PageDown => Key::PageDown,
        _ => return None,
    };
    // A repeat looks like another press.
    let stroke = match event.kind {
        KeyEventKind::Release => Stroke::Up,
        _ if keyboard.holds(key).is_some() => Stroke::Repeat,
        _ => Stroke::Down,
    };
    // AltGr shows as Ctrl and Alt together.
    let ctrl = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    Some(KeyReport { place: key, key, stroke, ctrl })
}

fn mouse_input(event: MouseEvent) -> Input {
    let point = mouse::middle_of(event.column, event.row);
    let shift = event.modifiers.contains(KeyModifiers::SHIFT);
    let ctrl = event.modifiers.contains(KeyModifiers::CONTROL);
    let named = |button| match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
    };
    match event.kind {
        MouseEventKind::Down(button) => mouse::press(named(button), point, shift),
        MouseEventKind::Up(button) => Input::Release(named(button), point),
        MouseEventKind::Drag(_) | MouseEventKind::Moved => Input::Pointer(point),
        MouseEventKind::ScrollUp if ctrl => Input::Zoom(1),
        MouseEventKind::ScrollDown if ctrl => Input::Zoom(-1),
        MouseEventKind::ScrollUp => Input::Scroll(0, -1),
        MouseEventKind::ScrollDown => Input::Scroll(0, 1),
        MouseEventKind::ScrollLeft => Input::Scroll(-1, 0),
        MouseEventKind::ScrollRight => Input::Scroll(1, 0),
    }
}
