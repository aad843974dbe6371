//! A position that is being edited, and the way back.

use game_core::mines::{Cell, Level, Position, Size, Spec};

const LEVELS: [Level; 3] = [Level::Beginner, Level::Intermediate, Level::Expert];
/// A larger position is not drawn by hand. The command line reads those from a file.
pub(super) const LONGEST_SIDE: u16 = 100;
const CHANGES_KEPT: usize = 500;

pub(super) struct Draft {
    position: Position,
    earlier: Vec<Position>,
}

/// Each change returns whether it changed anything.
impl Draft {
    pub(super) fn new(position: Position) -> Self {
        Self { position, earlier: Vec::new() }
    }

    pub(super) fn position(&self) -> &Position {
        &self.position
    }

    pub(super) fn is_blank(&self) -> bool {
        self.position == Position::covered(self.position.spec())
    }

    pub(super) fn set(&mut self, cell: Cell, number: Option<u8>) -> bool {
        let mut changed = self.position.clone();
        changed.set(cell, number);
        self.replace(changed)
    }

    /// Adds columns, rows and mines. A board that shrinks keeps no more mines than it can hold.
    pub(super) fn grow(&mut self, columns: i8, rows: i8, mines: i8) -> bool {
        let (spec, size) = (self.position.spec(), self.position.size());
        let side = |side: u16, by: i8| side.saturating_add_signed(by.into()).min(LONGEST_SIDE);
        let Ok(size) = Size::new(side(size.width(), columns), side(size.height(), rows)) else {
            return false;
        };
        let mines = spec.mines().saturating_add_signed(mines.into()).min(size.area() as u32 - 1);
        Spec::new(size, mines).is_ok_and(|spec| self.replace(self.position.with_spec(spec)))
    }

    /// Covers every cell, or if all are covered, goes to the next level.
    pub(super) fn start_afresh(&mut self) -> bool {
        let mut spec = self.position.spec();
        if self.is_blank() {
            let present = LEVELS.iter().position(|level| level.spec() == spec);
            spec = LEVELS[present.map_or(0, |place| (place + 1) % LEVELS.len())].spec();
        }
        self.replace(Position::covered(spec))
    }

    pub(super) fn undo(&mut self) -> bool {
        let Some(earlier) = self.earlier.pop() else { return false };
        self.position = earlier;
        true
    }

    pub(super) fn replace(&mut self, position: Position) -> bool {
        if position == self.position {
            return false;
        }
        self.earlier.push(std::mem::replace(&mut self.position, position));
        self.earlier.drain(..self.earlier.len().saturating_sub(CHANGES_KEPT));
        true
    }
}
