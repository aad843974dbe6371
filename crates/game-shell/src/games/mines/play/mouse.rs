//! From the mouse to actions.

use game_core::mines::{Action, Button, Mines};

use super::board::Board;
use crate::input;
use crate::ui::Event;

#[derive(Default)]
pub(in crate::games::mines) struct Mouse {
    /// The buttons that the game has been told are down.
    held: Vec<Button>,
}

fn of_game(button: input::Button) -> Button {
    match button {
        input::Button::Left => Button::Left,
        input::Button::Right => Button::Right,
        input::Button::Middle => Button::Middle,
    }
}

impl Mouse {
    pub(crate) fn action(&mut self, event: Event, board: &Board, game: &Mines) -> Option<Action> {
        let action = self.any_action(event, board)?;
        let Action::Point(spot) = action else { return Some(action) };
        let matters = game.has_started() || !self.held.is_empty();
        (matters && spot != game.pointer()).then_some(action)
    }

    /// The same with every move of the pointer, for where no replay has to hold them.
    pub(crate) fn any_action(&mut self, event: Event, board: &Board) -> Option<Action> {
        match event {
            Event::Pointer(point) => Some(Action::Point(board.spot(point))),
            Event::Press(button, point) => {
                let (button, spot) = (of_game(button), board.spot(point));
                self.press(button, spot.is_some()).then_some(Action::Press(button, spot))
            }
            Event::ShiftPress(point) => {
                let spot = board.spot(point);
                self.press(Button::Left, spot.is_some()).then_some(Action::ShiftPress(spot))
            }
            Event::Release(button, point) => {
                let place = self.held.iter().position(|&held| held == of_game(button))?;
                Some(Action::Release(self.held.remove(place), board.spot(point)))
            }
            _ => None,
        }
    }

    /// Returns whether the press counts. One that begins off the board is none of the game's business.
    fn press(&mut self, button: Button, is_on_board: bool) -> bool {
        let counts = is_on_board || !self.held.is_empty();
        if counts && !self.held.contains(&button) {
            self.held.push(button);
        }
        counts
    }
}
