//! The clicks of a replay, with what each did.

use alloc::collections::BTreeMap;
use alloc::vec::Vec;

use super::trip;
use crate::mines::{Action, Cell, Event, Look, Mines, Spot};
use crate::replay::{Moment, Replay};
use crate::{Game, Millis, Outcome};

pub(super) struct Click {
    /// Just before it.
    pub(super) before: Moment,
    pub(super) timer: Millis,
    pub(super) cell: Cell,
    pub(super) effect: Effect,
    /// A plainly safe cell that lay on a long way from the last move.
    pub(super) passed: Option<Cell>,
}

impl Click {
    pub(super) fn after(&self) -> Moment {
        Moment { moves: self.before.moves + 1, ..self.before }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Effect {
    /// It changed the board, to some purpose.
    Useful,
    UnusedFlag,
    EmptyChord,
}

/// From the first opening on, the clicks that changed the board and the chords that did not.
pub(super) fn of(replay: &Replay<Mines>) -> Vec<Click> {
    let mut game = Mines::new(replay.config(), replay.seed());
    let mut clicks: Vec<Click> = Vec::new();
    let mut last_move = None;
    // The place among the clicks of each flag that stands and has served no chord yet.
    let mut waiting_flags = BTreeMap::new();
    for (index, made) in replay.moves().iter().enumerate() {
        game.advance(made.at, &mut |_| ());
        let Some(cell) = target(&made.action, &game) else {
            game.apply(&made.action, &mut |_| ());
            continue;
        };
        let passed = last_move.and_then(|start| trip::passed(&game, start, cell));
        let is_on_number = game.number(cell).is_some();
        let chords_before = chords(&game);
        let mut has_opened = false;
        let mut has_changed = false;
        game.apply(&made.action, &mut |event| {
            has_changed = true;
            has_opened |= !matches!(event, Event::Marked(_));
        });

        let effect = if !game.has_started() {
            continue;
        } else if has_changed && game.look(cell) == Look::Flagged {
            waiting_flags.insert(cell, clicks.len());
            Effect::UnusedFlag
        } else if has_changed {
            waiting_flags.remove(&cell);
            Effect::Useful
        } else if is_on_number && chords(&game) > chords_before && !game.is_awaiting_mines() {
            Effect::EmptyChord
        } else {
            continue;
        };
        if is_on_number && has_opened {
            for place in game.size().neighbours(cell).filter_map(|it| waiting_flags.remove(&it)) {
                clicks[place].effect = Effect::Useful;
            }
        }
        if has_changed {
            last_move = Some(cell);
        }
        let before = Moment { time: made.at, moves: index };
        clicks.push(Click { before, timer: game.timer(), cell, effect, passed });
    }
    for (flag, place) in waiting_flags {
        if could_yet_be_used(flag, &game) {
            clicks[place].effect = Effect::Useful;
        }
    }
    clicks
}

/// The cell that `action` acts on, if it can act.
fn target(action: &Action, game: &Mines) -> Option<Cell> {
    let cell = match *action {
        Action::Open(cell) | Action::Flag(cell) | Action::Chord(cell) => Some(cell),
        Action::Press(_, spot) | Action::Release(_, spot) => spot.map(Spot::cell),
        Action::Lay(_) => game.awaiting_layout(),
        Action::MoveMines(_) => game.awaited_click(),
        _ => None,
    };
    cell.filter(|&cell| game.size().contains(cell))
}

/// The clicks so far that chord when they are made on a number.
fn chords(game: &Mines) -> u32 {
    let clicks = game.clicks();
    clicks.double + if game.config().assists.click_chords { clicks.left } else { 0 }
}

/// Whether a game that was not won has left work beside `flag`, which a chord might have done.
fn could_yet_be_used(flag: Cell, game: &Mines) -> bool {
    let size = game.size();
    let is_left = |cell| game.look(cell) == Look::Covered;
    let mut reach = size.neighbours(flag).flat_map(|near| size.neighbours(near));
    game.board_outcome() != Some(Outcome::Won) && reach.any(is_left)
}
