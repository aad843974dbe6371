//! From the mouse to actions.

use game_core::mines::{Action, Button, Mines};

use super::board::Board;
use crate::app::Context;
use crate::input;
use crate::scene::Point;
use crate::ui::Event;

#[derive(Default)]
pub(in crate::games::mines) struct Mouse {
    /// The buttons that the game has been told are down.
    held: Vec<Button>,
    /// Whether the two have changed places, which lasts until all are up.
    is_swapped: bool,
}

/// A finger has one button, so its tap on a number is the middle one, which chords.
pub(in crate::games::mines) fn chord_by_tap(
    event: Event,
    is_number: impl Fn(Point) -> bool,
    cx: &Context,
) -> Event {
    use input::Button::{Left, Middle};

    match event {
        Event::Press(Left, at) if cx.is_by_finger && is_number(at) => Event::Press(Middle, at),
        Event::Release(Left, at) if cx.is_by_finger && is_number(at) => Event::Release(Middle, at),
        _ => event,
    }
}

impl Mouse {
    /// If `left_flags`, the two buttons change places over a covered cell.
    pub(crate) fn action(
        &mut self,
        event: Event,
        board: &Board,
        game: &Mines,
        left_flags: bool,
    ) -> Option<Action> {
        if let Event::Press(_, point) | Event::ShiftPress(point) = event
            && self.held.is_empty()
        {
            let is_covered = board.spot(point).is_some_and(|it| game.number(it.cell()).is_none());
            self.is_swapped = left_flags && is_covered && matches!(event, Event::Press(..));
        }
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
                let (button, spot) = (self.of_game(button), board.spot(point));
                self.press(button, spot.is_some()).then_some(Action::Press(button, spot))
            }
            Event::ShiftPress(point) => {
                let spot = board.spot(point);
                self.press(Button::Left, spot.is_some()).then_some(Action::ShiftPress(spot))
            }
            Event::Release(button, point) => {
                let place = self.held.iter().position(|&held| held == self.of_game(button))?;
                Some(Action::Release(self.held.remove(place), board.spot(point)))
            }
            _ => None,
        }
    }

    fn of_game(&self, button: input::Button) -> Button {
        match (button, self.is_swapped) {
            (input::Button::Left, false) | (input::Button::Right, true) => Button::Left,
            (input::Button::Right, false) | (input::Button::Left, true) => Button::Right,
            (input::Button::Middle, _) => Button::Middle,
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
