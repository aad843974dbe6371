//! Long ways from one move to the next, past work that was at hand.

use crate::mines::{Cell, Layout, Look, Mines};

/// The least steps from one move to the next that make a trip.
pub(super) const LONG: u16 = 7;
/// A cell within this many steps of the goal is no better a place to go.
const NEAR_THE_GOAL: u16 = 4;

/// The first plainly safe cell on the way from `start` to `goal` or beside it, if that way is long.
pub(super) fn passed(game: &Mines, start: Cell, goal: Cell) -> Option<Cell> {
    let (layout, steps) = (game.layout()?, start.steps_to(goal));
    if steps < LONG {
        return None;
    }
    let on_the_way = |step: u16| {
        let between = |from: u16, to: u16| {
            let span = i32::from(to) - i32::from(from);
            (i32::from(from) + span * i32::from(step) / i32::from(steps)) as u16
        };
        Cell::new(between(start.x, goal.x), between(start.y, goal.y))
    };
    let way = (0..steps - NEAR_THE_GOAL).map(on_the_way);
    let mut beside = way.flat_map(|cell| game.size().neighbours(cell));
    beside.find(|&cell| is_plainly_safe(cell, game, layout))
}

/// Whether `cell` is covered, beside a number each of whose mines is flagged or fills another number.
fn is_plainly_safe(cell: Cell, game: &Mines, layout: &Layout) -> bool {
    let around = |cell| game.size().neighbours(cell);
    let is_filled = |number: Cell| {
        game.number(number).is_some()
            && around(number).all(|near| game.number(near).is_some() || layout.is_mine(near))
    };
    let is_plain = |mine: Cell| game.look(mine) == Look::Flagged || around(mine).any(is_filled);
    let is_satisfied = |number: Cell| {
        game.number(number).is_some()
            && around(number).filter(|&near| layout.is_mine(near)).all(is_plain)
    };
    game.look(cell) == Look::Covered && !layout.is_mine(cell) && around(cell).any(is_satisfied)
}
