//! What a file can hold.

use alloc::vec::Vec;

use super::{ReadError, Recording};
use crate::mines::{Cell, Layout, Position};

/// One of the things in a file.
pub(crate) enum Entry {
    Game(Recording),
    Board(Board),
    Position(Position),
}

/// All that a file holds, which is never nothing. One that is damaged leaves the others whole.
pub(crate) type Entries = Vec<Result<Entry, ReadError>>;

/// A board without moves, with what its file tells beyond the mines.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Board {
    /// The mines.
    pub layout: Layout,
    /// The safe cell that a game on it begins with.
    pub first: Option<Cell>,
    /// What its player saw when it was saved.
    pub position: Option<Position>,
}

impl Board {
    pub(super) fn new(layout: Layout) -> Self {
        Self { layout, first: None, position: None }
    }

    /// What there is to solve: the position that was saved, or else what the first click shows.
    pub fn position_to_solve(&self) -> Option<Position> {
        self.position.clone().or_else(|| {
            let first = self.first?;
            let mut opened = Position::covered(self.layout.spec());
            opened.set(first, self.layout.number(first));
            Some(opened.play_on(self.layout.clone())?.game().position())
        })
    }
}
