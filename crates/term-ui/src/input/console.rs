//! What the events of a Windows console mean. It reports every release, but no bare Shift or Ctrl.

use crossterm::event::{
    self, KeyCode, KeyEvent, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};
use game_shell::input::{Button, Input, Key, Stroke};

use super::keyboard::{KeyReport, Keyboard};
use super::{Event, middle_of};

pub(super) fn translate(event: &event::Event, keyboard: &mut Keyboard) -> Option<Event> {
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
    let pressed = keyboard.holds(key).map_or(Stroke::Down, |_| Stroke::Repeat);
    let stroke = if event.kind == event::KeyEventKind::Release { Stroke::Up } else { pressed };
    // AltGr shows as Ctrl and Alt together.
    let ctrl = event.modifiers - KeyModifiers::SHIFT == KeyModifiers::CONTROL;
    Some(KeyReport { place: key, key, stroke, ctrl })
}

fn mouse_input(event: MouseEvent) -> Input {
    let point = middle_of(event.column, event.row);
    let named = |button| match button {
        MouseButton::Left => Button::Left,
        MouseButton::Right => Button::Right,
        MouseButton::Middle => Button::Middle,
    };
    match event.kind {
        MouseEventKind::Down(button) => Input::Press(named(button), point),
        MouseEventKind::Up(button) => Input::Release(named(button), point),
        MouseEventKind::Drag(_) | MouseEventKind::Moved => Input::Pointer(point),
        MouseEventKind::ScrollUp => Input::Scroll(0, -1),
        MouseEventKind::ScrollDown => Input::Scroll(0, 1),
        MouseEventKind::ScrollLeft => Input::Scroll(-1, 0),
        MouseEventKind::ScrollRight => Input::Scroll(1, 0),
    }
}
