//! From the window's events to the shell's input.

use game_shell::input::{Input, Key, Stroke};
use game_shell::scene::Point;

use super::Event;

/// Remembers which keys are down, and as what.
#[derive(Default)]
pub(crate) struct Translator {
    /// Shift or the layout may change while a key is held; its release must still name the same key.
    held: Vec<(u32, Key)>,
}

impl Translator {
    /// `None` for events that only concern the frontend.
    pub(crate) fn translate(&mut self, event: Event, per_column: u16) -> Option<Input> {
        let column = f32::from(per_column);
        let point = |x: i32, y: i32| Point {
            x: (x as f32 + 0.5) / column,
            y: (y as f32 + 0.5) / column / 2.0,
        };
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
            Event::Pointer(x, y) => Input::Pointer(point(x, y)),
            Event::Button { button, down: true, x, y } => Input::Press(button, point(x, y)),
            Event::Button { button, down: false, x, y } => Input::Release(button, point(x, y)),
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
    use super::*;

    fn check(events: &[Event], expected: &[Input]) {
        let mut translator = Translator::default();
        let inputs: Vec<_> = events.iter().filter_map(|&e| translator.translate(e, 10)).collect();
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

    #[test]
    fn the_pointer_is_in_the_middle_of_its_pixel() {
        check(&[Event::Pointer(12, 2)], &[Input::Pointer(Point { x: 1.25, y: 0.125 })]);
    }
}
