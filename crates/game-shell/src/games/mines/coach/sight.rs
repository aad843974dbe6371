//! What a player sees of a board.

use game_core::mines::{Cell, Mines, Position};
use serde::{Deserialize, Serialize};

use crate::scene::Tile;

#[derive(Clone, Serialize, Deserialize)]
pub(crate) struct Sight {
    pub(crate) position: Position,
    /// In order, so that they can be searched.
    flags: Vec<Cell>,
}

impl Sight {
    pub(crate) fn of(game: &Mines) -> Self {
        Self::new(game.position(), game.flagged().collect())
    }

    pub(crate) fn new(position: Position, mut flags: Vec<Cell>) -> Self {
        flags.sort_unstable();
        Self { position, flags }
    }

    pub(crate) fn without_flags(position: Position) -> Self {
        Self { position, flags: Vec::new() }
    }

    pub(super) fn flags(&self) -> &[Cell] {
        &self.flags
    }

    pub(super) fn is_beside_number(&self, cell: Cell) -> bool {
        self.numbers_around(cell).next().is_some()
    }

    pub(super) fn numbers_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.position.size().neighbours(cell).filter(|&near| self.position.number(near).is_some())
    }

    pub(super) fn covered_around(&self, cell: Cell) -> impl Iterator<Item = Cell> {
        self.position.size().neighbours(cell).filter(|&near| self.position.number(near).is_none())
    }

    pub(crate) fn tile(&self, cell: Cell) -> Tile {
        match self.position.number(cell) {
            Some(number) => Tile::Number(number),
            None if self.flags.binary_search(&cell).is_ok() => Tile::Flag,
            None => Tile::Covered,
        }
    }
}
