//! The rules of a fair game, in which every opening waits until the mines have had their chance to move.
//!
//! Clicks that come meanwhile wait their turn, so a slow search loses none of them.

use alloc::collections::BTreeMap;
use alloc::vec;
use alloc::vec::Vec;

use super::Mines;
use crate::mines::mouse::Gesture;
use crate::mines::{Cell, Event, Source};

impl Mines {
    /// Whether a click in a fair game waits for [`Action::MoveMines`](crate::mines::Action::MoveMines).
    pub fn is_awaiting_mines(&self) -> bool {
        self.outcome.is_none() && !self.waiting.is_empty()
    }

    /// The cells that the waiting click will open: one, or those of a chord.
    pub fn awaited_cells(&self) -> Vec<Cell> {
        match self.waiting.front() {
            Some(&(gesture, cell)) if self.outcome.is_none() => self.opened_by(gesture, cell),
            _ => Vec::new(),
        }
    }

    /// The cell that the waiting click was made on.
    pub(crate) fn awaited_click(&self) -> Option<Cell> {
        self.waiting.front().map(|&(_, cell)| cell)
    }

    pub(super) fn must_wait(&self, gesture: Gesture, cell: Cell) -> bool {
        self.config.source == Source::Fair
            && self.layout.is_some()
            && (!self.waiting.is_empty() || !self.opened_by(gesture, cell).is_empty())
    }

    fn opened_by(&self, gesture: Gesture, cell: Cell) -> Vec<Cell> {
        let mut cells = if gesture == Gesture::Flag {
            Vec::new()
        } else if !self.is_chord(gesture, cell) {
            vec![cell]
        } else if self.number(cell).map(usize::from) == Some(self.flags_around(cell)) {
            self.size().neighbours(cell).collect()
        } else {
            Vec::new()
        };
        cells.retain(|&cell| self.can_open(cell));
        cells
    }

    /// Carries out the waiting click, and those after it up to the next that opens something.
    pub(super) fn move_mines(&mut self, cells: &[Cell], tell: &mut dyn FnMut(Event)) {
        if !self.would_go_unseen(cells) {
            return;
        }
        let Some(layout) = &mut self.layout else { return };
        let Some((gesture, cell)) = self.waiting.pop_front() else { return };
        for &cell in cells {
            layout.flip(cell);
        }
        self.carry_out(gesture, cell, tell);
        while let Some(&(gesture, cell)) = self.waiting.front()
            && self.outcome.is_none()
            && self.opened < self.config.spec.safe_cells()
            && self.opened_by(gesture, cell).is_empty()
        {
            self.waiting.pop_front();
            self.carry_out(gesture, cell, tell);
        }
    }

    /// Whether flipping `cells` would leave the mine count and every open number as they are.
    fn would_go_unseen(&self, cells: &[Cell]) -> bool {
        let Some(layout) = &self.layout else { return false };
        let mut changes = BTreeMap::new();
        for &cell in cells {
            let change = if layout.is_mine(cell) { -1 } else { 1 };
            let is_covered = self.size().contains(cell) && self.number(cell).is_none();
            if !is_covered || changes.insert(cell, change).is_some() {
                return false;
            }
        }
        let change_around = |number| -> i32 {
            self.size().neighbours(number).filter_map(|near| changes.get(&near)).sum()
        };
        let mut touched = cells.iter().flat_map(|&cell| self.size().neighbours(cell));
        changes.values().sum::<i32>() == 0
            && touched.all(|near| self.number(near).is_none() || change_around(near) == 0)
    }
}
