//! From buttons to moves, by the tournament rules.

use super::Button;

/// What a button meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Gesture {
    Open,
    Flag,
    Chord {
        /// The right press that began it changed nothing, so it was never a click of its own.
        takes_back_right: bool,
    },
}

/// What the held buttons are doing to the cells under the pointer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pressure {
    OneCell,
    Neighbourhood,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Left {
    #[default]
    Up,
    Down,
    /// Still down after serving a chord, so its release opens nothing.
    Spent,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
enum Right {
    #[default]
    Up,
    Down,
    /// Down, and the press changed nothing.
    Idle,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Mouse {
    left: Left,
    right: Right,
    middle: bool,
    /// The next release of left or right chords.
    armed: bool,
}

impl Mouse {
    /// `can_mark` tells whether a flag could be put on, or taken off, the cell under the pointer.
    pub(super) fn press(&mut self, button: Button, can_mark: bool) -> Option<Gesture> {
        match button {
            Button::Left => {
                self.left = Left::Down;
                self.armed = self.right != Right::Up;
            }
            Button::Right if self.left == Left::Up => {
                self.right = if can_mark { Right::Down } else { Right::Idle };
                return Some(Gesture::Flag);
            }
            Button::Right => {
                self.right = Right::Down;
                self.armed = true;
            }
            Button::Middle => self.middle = true,
        }
        None
    }

    pub(super) fn shift_press(&mut self) {
        self.left = Left::Down;
        self.armed = true;
    }

    pub(super) fn release(&mut self, button: Button) -> Option<Gesture> {
        let before = *self;
        match button {
            Button::Left => self.left = Left::Up,
            Button::Right => self.right = Right::Up,
            Button::Middle => {
                self.middle = false;
                return Some(Gesture::Chord { takes_back_right: false });
            }
        }
        if !before.armed {
            return (button == Button::Left && before.left == Left::Down).then_some(Gesture::Open);
        }
        self.armed = false;
        if self.left == Left::Down {
            self.left = Left::Spent;
        }
        if self.right == Right::Idle {
            self.right = Right::Down;
        }
        Some(Gesture::Chord { takes_back_right: before.right == Right::Idle })
    }

    pub(super) fn pressure(self) -> Option<Pressure> {
        if self.armed || self.middle {
            Some(Pressure::Neighbourhood)
        } else {
            (self.left == Left::Down).then_some(Pressure::OneCell)
        }
    }
}
