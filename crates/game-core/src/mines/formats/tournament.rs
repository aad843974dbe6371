//! Retelling a game with a mouse and no assists, which is all that other programs can play.

use alloc::vec::Vec;

use crate::mines::{Action, Assists, Button, Cell, Event, Look, Mines, Spot};
use crate::replay::{Move, Replay};
use crate::{Game, Millis};

/// Mouse actions that make the same changes to the board at the same times, under tournament rules and
/// with the mines laid from the start.
pub(super) fn moves(replay: &Replay<Mines>) -> Vec<Move<Action>> {
    let config = replay.config();
    let needs_telling = |made: &Move<Action>| {
        matches!(made.action, Action::Open(_) | Action::Flag(_) | Action::Chord(_) | Action::LetGo)
    };
    if config.assists == Assists::NONE
        && is_laid_in_time(replay)
        && !replay.moves().iter().any(needs_telling)
    {
        return replay.moves().to_vec();
    }

    let mut before = Mines::new(config, replay.seed());
    let mut after = before.clone();
    let mut mouse_moves = MouseMoves::default();
    for Move { at, action } in replay.moves() {
        let mut marked = Vec::new();
        after.apply(action, &mut |event| {
            if let Event::Marked(cell) = event {
                marked.push(cell);
            }
        });
        mouse_moves.at = *at;
        mouse_moves.tell(action, &before, &after, &marked);
        before.apply(action, &mut |_| ());
    }
    mouse_moves.moves.into_iter().flatten().collect()
}

/// Whether the first opening never had to wait for its mines.
fn is_laid_in_time(replay: &Replay<Mines>) -> bool {
    let mut game = Mines::new(replay.config(), replay.seed());
    let mut last = 0;
    for Move { at, action } in replay.moves() {
        if game.layout().is_some() {
            break;
        }
        if game.awaiting_layout().is_some() && (*at != last || !matches!(action, Action::Lay(_))) {
            return false;
        }
        game.apply(action, &mut |_| ());
        last = *at;
    }
    true
}

/// Each click becomes a press and a release in one instant, so that no button is ever held when a key
/// or an assist has to be told.
#[derive(Default)]
struct MouseMoves {
    at: Millis,
    /// `None` where a click was taken back.
    moves: Vec<Option<Move<Action>>>,
    /// Where the last right click of the mouse begins in `moves`.
    right_click: usize,
}

impl MouseMoves {
    fn tell(&mut self, action: &Action, before: &Mines, after: &Mines, marked: &[Cell]) {
        let spot = match *action {
            Action::Open(cell) | Action::Flag(cell) | Action::Chord(cell) => {
                Some(Spot::middle(cell))
            }
            Action::Point(_) | Action::QuestionMarks(_) => {
                self.push(action.clone());
                return;
            }
            Action::Lay(_) => {
                if let (Some(first), None) = (before.awaiting_layout(), after.awaiting_layout()) {
                    self.click(Button::Left, Some(Spot::middle(first)));
                }
                return;
            }
            _ => after.pointer(),
        };
        let on_number = spot.is_some_and(|spot| before.number(spot.cell()).is_some());
        let old = before.clicks();
        let new = after.clicks();
        if new.right < old.right {
            self.moves[self.right_click..][..2].fill(None);
        }
        if new.right > old.right {
            if matches!(action, Action::Press(..)) {
                self.right_click = self.moves.len();
            }
            let lands = on_number || !marked.is_empty();
            self.click(Button::Right, if lands { spot } else { None });
        } else if !marked.is_empty() {
            self.plant(marked, before);
        } else if new.left > old.left && after.layout().is_none() {
            // The first opening is told when the mines come. Clicks until then only count.
            if before.awaiting_layout() == after.awaiting_layout() {
                self.click(Button::Left, None);
            }
        } else if new.left > old.left {
            let chords = on_number && before.config().assists.click_chords;
            self.click(if chords { Button::Middle } else { Button::Left }, spot);
        } else if new.double > old.double {
            self.click(Button::Middle, spot);
        }
    }

    /// The flags that a chord planted, one by one.
    fn plant(&mut self, flags: &[Cell], before: &Mines) {
        for &cell in flags {
            if before.look(cell) == Look::Questioned {
                self.click(Button::Right, Some(Spot::middle(cell)));
            }
            self.click(Button::Right, Some(Spot::middle(cell)));
        }
    }

    fn click(&mut self, button: Button, spot: Option<Spot>) {
        self.push(Action::Press(button, spot));
        self.push(Action::Release(button, spot));
    }

    fn push(&mut self, action: Action) {
        self.moves.push(Some(Move { at: self.at, action }));
    }
}
