//! From the window's events to the shell's input.

use game_shell::input::{Button, Input, Key, Stroke};
use pixel_paint::Painter;

use super::event::Event;

/// Remembers which keys are down, and as what.
#[derive(Default)]
pub(crate) struct Translator {
    /// Shift or the layout may change while a key is held; its release must still name the same key.
    held: Vec<(u32, Key)>,
}

impl Translator {
    /// `None` for events that only concern the frontend.
    pub(crate) fn translate(&mut self, event: Event, painter: &Painter) -> Option<Input> {
        Some(match event {
            Event::KeyDown { code, key } => {
                if let Some(index) = self.index_of(code) {
                    let (_, held) = self.held[index];
                    return Some(Input::Key(held, Stroke::Repeat));
                }
                self.held.push((code, key));
                Input::Key(key, Stroke::Down)
            }
            Event::KeyUp { code } => {
                let (_, key) = self.held.remove(self.index_of(code)?);
                Input::Key(key, Stroke::Up)
            }
            Event::Pointer(x, y) => Input::Pointer(painter.point_at(x, y)),
            Event::Button { button: Button::Left, down: true, shift: true, x, y } => {
                Input::ShiftPress(painter.point_at(x, y))
            }
            Event::Button { button, down: true, x, y, .. } => {
                Input::Press(button, painter.point_at(x, y))
            }
            Event::Button { button, down: false, x, y, .. } => {
                Input::Release(button, painter.point_at(x, y))
            }
            Event::Scroll(right, down) => Input::Scroll(right, down),
            Event::Zoom(notches) => Input::Zoom(notches),
            Event::FocusLost => {
                self.held.clear();
                Input::FocusLost
            }
            Event::Closed => Input::Quit,
            #[cfg(target_os = "macos")]
            Event::Paste => return None,
            Event::LayoutChanged | Event::Resized | Event::Exposed => return None,
        })
    }

    fn index_of(&self, code: u32) -> Option<usize> {
        self.held.iter().position(|&(held, _)| held == code)
    }
}

#[cfg(test)]
mod tests {
    use game_shell::scene::Look;

    use super::*;

    fn check(events: &[Event], expected: &[Input]) {
        let painter = Painter::new(80, 48, Look::default());
        let mut translator = Translator::default();
        let inputs: Vec<_> =
            events.iter().filter_map(|&e| translator.translate(e, &painter)).collect();
        assert_eq!(inputs, expected);
    }

    fn down(character: char) -> Event {
        Event::KeyDown { code: 61, key: Key::Char(character) }
    }

    const UP: Event = Event::KeyUp { code: 61 };

    fn key(character: char, stroke: Stroke) -> Input {
        Input::Key(Key::Char(character), stroke)
    }

    #[test]
    fn a_held_key_keeps_its_name_when_shift_is_let_go() {
        check(
            &[down('?'), down('/'), UP],
            &[key('?', Stroke::Down), key('?', Stroke::Repeat), key('?', Stroke::Up)],
        );
    }

    #[test]
    fn losing_focus_forgets_held_keys() {
        check(
            &[down('a'), Event::FocusLost, UP, down('a')],
            &[key('a', Stroke::Down), Input::FocusLost, key('a', Stroke::Down)],
        );
    }

    #[test]
    fn ctrl_with_c_is_two_keys() {
        check(
            &[Event::KeyDown { code: 37, key: Key::Ctrl }, down('c')],
            &[Input::Key(Key::Ctrl, Stroke::Down), key('c', Stroke::Down)],
        );
    }
}
