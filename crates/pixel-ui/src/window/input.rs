//! From the window's events to the shell's input.

use game_shell::input::{Input, Key, Stroke};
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
            Event::KeyDown { code, key, ctrl } => match self.place(code) {
                // Ctrl is a play key too: pressing it while C is still down must not quit.
                Some(place) => Input::Key(self.held[place].1, Stroke::Repeat),
                None if ctrl && key == Key::Char('c') => Input::Quit,
                None => {
                    self.held.push((code, key));
                    Input::Key(key, Stroke::Down)
                }
            },
            Event::KeyUp { code } => Input::Key(self.held.remove(self.place(code)?).1, Stroke::Up),
            Event::Pointer(x, y) => Input::Pointer(painter.point_at(x, y)),
            Event::Button { button, down: true, x, y } => {
                Input::Press(button, painter.point_at(x, y))
            }
            Event::Button { button, down: false, x, y } => {
                Input::Release(button, painter.point_at(x, y))
            }
            Event::Scroll(right, down) => Input::Scroll(right, down),
            Event::FocusLost => {
                self.held.clear();
                Input::FocusLost
            }
            Event::Closed => Input::Quit,
            Event::Resized | Event::Exposed => return None,
        })
    }

    fn place(&self, code: u32) -> Option<usize> {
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

    fn down(character: char, ctrl: bool) -> Event {
        Event::KeyDown { code: 61, key: Key::Char(character), ctrl }
    }

    const UP: Event = Event::KeyUp { code: 61 };

    fn key(character: char, stroke: Stroke) -> Input {
        Input::Key(Key::Char(character), stroke)
    }

    #[test]
    fn a_held_key_keeps_its_name_when_shift_is_let_go() {
        check(
            &[down('?', false), down('/', false), UP],
            &[key('?', Stroke::Down), key('?', Stroke::Repeat), key('?', Stroke::Up)],
        );
    }

    #[test]
    fn losing_focus_forgets_held_keys() {
        check(
            &[down('a', false), Event::FocusLost, UP, down('a', false)],
            &[key('a', Stroke::Down), Input::FocusLost, key('a', Stroke::Down)],
        );
    }

    #[test]
    fn ctrl_c_quits_but_c_then_ctrl_does_not() {
        check(&[down('c', true)], &[Input::Quit]);
        check(
            &[down('c', false), down('c', true)],
            &[key('c', Stroke::Down), key('c', Stroke::Repeat)],
        );
    }
}
