//! From a browser's mouse and wheel events to the shell's input.

use game_shell::input::{Button, Input};
use game_shell::scene::Point;

/// Each with its bit in an event's `buttons`.
const BUTTONS: [(Button, u16); 3] = [(Button::Left, 1), (Button::Right, 2), (Button::Middle, 4)];

#[derive(Default)]
pub(crate) struct Mouse {
    held: u16,
    /// What a touchpad has scrolled that has not yet come to a notch, across and down.
    rest: [f64; 2],
}

impl Mouse {
    /// A browser reports only the first button of a chord as a press, and the others as moves.
    /// So every event is read by the buttons that are down after it.
    pub(crate) fn inputs(&mut self, buttons: u16, shift: bool, at: Point) -> Vec<Input> {
        let changed = std::mem::replace(&mut self.held, buttons) ^ buttons;
        let input = |&(button, bit): &(Button, u16)| match (buttons & bit != 0, button) {
            (true, Button::Left) if shift => Input::ShiftPress(at),
            (true, _) => Input::Press(button, at),
            (false, _) => Input::Release(button, at),
        };
        let inputs: Vec<_> =
            BUTTONS.iter().filter(|(_, bit)| changed & bit != 0).map(input).collect();
        if inputs.is_empty() { vec![Input::Pointer(at)] } else { inputs }
    }

    /// The wheel has turned by these shares of a notch, across and down.
    pub(crate) fn turn(&mut self, notches: [f64; 2], zooms: bool) -> Option<Input> {
        let [right, down] = [0, 1].map(|axis| {
            let sum = self.rest[axis] + notches[axis];
            self.rest[axis] = sum.fract();
            sum as i8
        });
        match (right, down) {
            (0, 0) => None,
            _ if zooms => Some(Input::Zoom(down.saturating_neg())),
            _ => Some(Input::Scroll(right, down)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_button_of_a_chord_goes_down_and_up_by_itself() {
        let (mut mouse, at) = (Mouse::default(), Point::default());
        let inputs = [1, 3, 3, 2, 0, 4].map(|buttons| mouse.inputs(buttons, false, at)).concat();
        let expected = [
            Input::Press(Button::Left, at),
            Input::Press(Button::Right, at),
            Input::Pointer(at),
            Input::Release(Button::Left, at),
            Input::Release(Button::Right, at),
            Input::Press(Button::Middle, at),
        ];
        assert_eq!(inputs, expected);
    }

    #[test]
    fn a_touchpads_small_steps_add_up() {
        let mut mouse = Mouse::default();
        let inputs = [0.4, 0.4, 0.4].map(|down| mouse.turn([0.0, down], false));
        assert_eq!(inputs, [None, None, Some(Input::Scroll(0, 1))]);
        assert_eq!(mouse.turn([0.0, -2.5], true), Some(Input::Zoom(2)));
    }
}
