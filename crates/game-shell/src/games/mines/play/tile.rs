//! How a cell of a game looks.

use game_core::mines::{Cell, Look, Mines};

use crate::scene::Tile;

pub(in crate::games::mines) fn of(game: &Mines, cell: Cell) -> Tile {
    if game.is_pressed(cell) || game.awaiting_layout() == Some(cell) {
        Tile::Pressed
    } else {
        unpressed(game, cell)
    }
}

/// The same, whatever buttons are held.
pub(in crate::games::mines) fn unpressed(game: &Mines, cell: Cell) -> Tile {
    match game.look(cell) {
        Look::Open(number) => Tile::Number(number),
        Look::Flagged => Tile::Flag,
        Look::Questioned => Tile::Question,
        Look::Mine => Tile::Mine,
        Look::WrongFlag => Tile::WrongFlag,
        Look::Detonated => Tile::Detonated,
        _ => Tile::Covered,
    }
}
