//! The names that players give to arguments from two numbers.

use alloc::vec;
use alloc::vec::Vec;

use super::super::field::{CellId, Field, State};
use super::step::Pattern;
use crate::mines::Cell;

/// The pattern of a pair that has these `shared` cells, and its numbers beyond the pair.
pub(super) fn name_pair(
    field: &Field,
    safe_side: CellId,
    mine_side: CellId,
    shared: &[Cell],
) -> (Pattern, Vec<CellId>) {
    let from = field.cell(safe_side);
    let (dx, dy) = offset(from, field.cell(mine_side));
    let has_cell_on = |side: isize| {
        shared
            .iter()
            .map(|&cell| offset(from, cell))
            .any(|(x, y)| (x * dy - y * dx).signum() == side)
    };
    let is_between_cells = (dx == 0 || dy == 0) && has_cell_on(-1) && has_cell_on(1);
    let pattern = match (field.squares[safe_side].owed, field.squares[mine_side].owed) {
        _ if shared.len() == 3 && !is_straight(shared) => Pattern::Triangle,
        (one, other) if one == other && is_between_cells => Pattern::Hole,
        (1, 1) => Pattern::OneOne,
        (1, 2) if dx.abs() + dy.abs() == 1 => return name_row(field, mine_side, dx, dy),
        (1, 2) => Pattern::OneTwo,
        _ => Pattern::TwoNumbers,
    };
    (pattern, Vec::new())
}

/// Names a 1-2 by the numbers that follow its `two` in the direction of `dx` and `dy`.
fn name_row(field: &Field, two: CellId, dx: isize, dy: isize) -> (Pattern, Vec<CellId>) {
    let needs = |id, mines| field.state(id) == State::Open && field.squares[id].owed == mines;
    let faces_a_wall = |id| {
        let cells = field.cells(field.unknown_around(id));
        cells.len() == 3 && is_straight(&cells)
    };
    let third = field.shifted(two, dx, dy);
    let fourth = field.shifted(third, dx, dy);
    if faces_a_wall(two) && needs(third, 1) {
        (Pattern::OneTwoOne, vec![third])
    } else if faces_a_wall(two) && needs(third, 2) && faces_a_wall(third) && needs(fourth, 1) {
        (Pattern::OneTwoTwoOne, vec![third, fourth])
    } else {
        (Pattern::OneTwo, Vec::new())
    }
}

fn offset(from: Cell, to: Cell) -> (isize, isize) {
    (to.x as isize - from.x as isize, to.y as isize - from.y as isize)
}

fn is_straight(cells: &[Cell]) -> bool {
    cells.iter().all(|cell| cell.x == cells[0].x) || cells.iter().all(|cell| cell.y == cells[0].y)
}
