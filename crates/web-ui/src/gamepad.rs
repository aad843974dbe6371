//! From the state of gamepads, which a browser only tells when asked, to presses and releases.

use game_shell::input::{Input, PadButton, Stroke};

/// By their numbers in the standard layout. The triggers do as the shoulders do.
const BUTTONS: [(usize, PadButton); 14] = [
    (0, PadButton::South),
    (1, PadButton::East),
    (2, PadButton::West),
    (3, PadButton::North),
    (4, PadButton::LeftShoulder),
    (5, PadButton::RightShoulder),
    (6, PadButton::LeftShoulder),
    (7, PadButton::RightShoulder),
    (8, PadButton::Select),
    (9, PadButton::Start),
    (12, PadButton::Up),
    (13, PadButton::Down),
    (14, PadButton::Left),
    (15, PadButton::Right),
];
/// How far the left stick must be pushed to count as a direction.
const PUSHED: f64 = 0.6;
/// In milliseconds, for menus. A game repeats its own keys.
const FIRST_REPEAT: f64 = 400.0;
const REPEAT: f64 = 90.0;

/// The buttons that are down on one gamepad. Its left stick gives one direction at most, as up is a
/// hard drop, which a push to the side must not make.
pub(crate) fn buttons_down(pressed: &[bool], [across, down]: [f64; 2]) -> Vec<PadButton> {
    let is_pressed = |&&(number, _): &&(usize, PadButton)| pressed.get(number) == Some(&true);
    let stick = match (across.abs() >= down.abs(), across > 0.0, down > 0.0) {
        (true, true, _) => PadButton::Right,
        (true, false, _) => PadButton::Left,
        (false, _, true) => PadButton::Down,
        (false, _, false) => PadButton::Up,
    };
    let stick = (across.abs().max(down.abs()) > PUSHED).then_some(stick);
    BUTTONS.iter().filter(is_pressed).map(|&(_, button)| button).chain(stick).collect()
}

/// All gamepads count as one.
#[derive(Default)]
pub(crate) struct Gamepads {
    /// Each with the time of its next repeat.
    held: Vec<(PadButton, f64)>,
}

impl Gamepads {
    /// What has happened since the last call, given the buttons that are `down` at the time `now`.
    pub(crate) fn inputs(&mut self, down: &[PadButton], now: f64) -> Vec<Input> {
        let released = self.held.extract_if(.., |(button, _)| !down.contains(button));
        let mut inputs: Vec<_> =
            released.map(|(button, _)| Input::Pad(button, Stroke::Up)).collect();
        for &button in down {
            match self.held.iter_mut().find(|(held, _)| *held == button) {
                Some((_, repeat)) if *repeat <= now => {
                    *repeat = now + REPEAT;
                    inputs.push(Input::Pad(button, Stroke::Repeat));
                }
                Some(_) => {}
                None => {
                    self.held.push((button, now + FIRST_REPEAT));
                    inputs.push(Input::Pad(button, Stroke::Down));
                }
            }
        }
        inputs
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_stick_that_is_pushed_aslant_gives_only_the_stronger_direction() {
        assert_eq!(buttons_down(&[true], [0.75, -0.7]), [PadButton::South, PadButton::Right]);
        assert_eq!(buttons_down(&[], [0.3, -0.5]), []);
    }

    #[test]
    fn a_held_button_is_pressed_once_and_then_repeats() {
        let mut pads = Gamepads::default();
        let mut at = |now, down: &[PadButton]| pads.inputs(down, now);
        let left = |stroke| [Input::Pad(PadButton::Left, stroke)];
        assert_eq!(at(0.0, &[PadButton::Left, PadButton::Left]), left(Stroke::Down));
        assert_eq!(at(100.0, &[PadButton::Left]), []);
        assert_eq!(at(400.0, &[PadButton::Left]), left(Stroke::Repeat));
        assert_eq!(at(410.0, &[]), left(Stroke::Up));
    }
}
