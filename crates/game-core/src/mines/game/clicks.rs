//! What each action does to the board.

use alloc::vec;
use alloc::vec::Vec;

use super::{Look, Mines};
use crate::Outcome;
use crate::mines::mouse::{Gesture, Mouse};
use crate::mines::{Action, Cell, Event, Layout, Spot};

impl Mines {
    pub(super) fn act(&mut self, action: &Action, tell: &mut dyn FnMut(Event)) {
        if let Action::Point(spot)
        | Action::Press(_, spot)
        | Action::Release(_, spot)
        | Action::ShiftPress(spot) = action
        {
            self.point_at(*spot);
        }
        let under = self.under_pointer();
        match *action {
            Action::Press(button, _) => {
                let can_mark = under.is_some_and(|cell| self.can_mark(cell));
                if let Some(gesture) = self.mouse.press(button, can_mark) {
                    self.make(gesture, under, tell);
                }
            }
            Action::Release(button, _) => {
                if let Some(gesture) = self.mouse.release(button) {
                    self.make(gesture, under, tell);
                }
            }
            Action::Open(cell) => self.make(Gesture::Open, Some(cell), tell),
            Action::Flag(cell) => self.make(Gesture::Flag, Some(cell), tell),
            Action::Chord(cell) => {
                self.make(Gesture::Chord { takes_back_right: false }, Some(cell), tell);
            }
            Action::Point(_)
            | Action::Friend(..)
            | Action::FriendWaits(_)
            | Action::GiveUp
            | Action::FriendGivesUp => {}
            Action::Assists(_) if self.config.ranked => {}
            Action::Assists(assists) => self.config.assists = assists,
            Action::ShiftPress(_) => self.mouse.shift_press(),
            Action::LetGo => {
                self.mouse = Mouse::default();
                self.odometer.lift();
            }
            Action::QuestionMarks(on) => self.config.question_marks = on,
            Action::Lay(ref layout) => self.lay(layout, tell),
            Action::MoveMines(ref cells) => self.move_mines(cells, tell),
        }
    }

    #[inline]
    pub(super) fn point_at(&mut self, spot: Option<Spot>) {
        if let Some(spot) = spot
            && self.size().contains(spot.cell())
        {
            self.pointer = Some(spot);
            self.odometer.move_to(spot, self.started.is_some());
        } else {
            self.pointer = None;
        }
    }

    fn make(&mut self, gesture: Gesture, cell: Option<Cell>, tell: &mut dyn FnMut(Event)) {
        self.count(gesture, cell.is_some_and(|cell| self.size().contains(cell)));
        let Some(cell) = cell else { return };
        if self.must_wait(gesture, cell) {
            self.waiting.push_back((gesture, cell));
        } else {
            self.carry_out(gesture, cell, tell);
        }
    }

    pub(super) fn carry_out(&mut self, gesture: Gesture, cell: Cell, tell: &mut dyn FnMut(Event)) {
        let opened_before = self.opened;
        match gesture {
            Gesture::Flag => self.cycle_mark(cell, tell),
            _ if self.is_chord(gesture, cell) => self.chord(cell, tell),
            _ => self.open(cell, tell),
        }
        self.count_effect(gesture, cell, self.opened > opened_before);
    }

    fn count_effect(&mut self, gesture: Gesture, cell: Cell, has_opened: bool) {
        match gesture {
            Gesture::Open => self.effective.left += u32::from(has_opened),
            Gesture::Chord { .. } => {
                self.effective.double += u32::from(has_opened || self.outcome.is_some());
            }
            Gesture::Flag => {
                if self.stored(cell) == Some(Look::Flagged) && self.ever_flagged.insert(cell) {
                    let is_mine = self.layout.as_ref().is_some_and(|layout| layout.is_mine(cell));
                    self.effective.right += u32::from(is_mine);
                }
            }
        }
    }

    /// Whether an opening `gesture` on `cell` is meant for the cells around it.
    pub(super) fn is_chord(&self, gesture: Gesture, cell: Cell) -> bool {
        gesture != Gesture::Open
            || (self.config.assists.click_chords && self.number(cell).is_some())
    }

    pub(super) fn flags_around(&self, cell: Cell) -> usize {
        self.size()
            .neighbours(cell)
            .filter(|&near| self.stored(near) == Some(Look::Flagged))
            .count()
    }

    fn count(&mut self, gesture: Gesture, on_board: bool) {
        match gesture {
            Gesture::Open => self.clicks.left += 1,
            Gesture::Flag => self.clicks.right += 1,
            Gesture::Chord { takes_back_right } => {
                self.clicks.double += u32::from(on_board && self.has_started());
                self.clicks.right -= u32::from(takes_back_right);
            }
        }
    }

    fn lay(&mut self, layout: &Layout, tell: &mut dyn FnMut(Event)) {
        if self.layout.is_none() && layout.spec() == self.config.spec {
            self.layout = Some(layout.clone());
            let early_flags = self.ever_flagged.iter().filter(|&&cell| layout.is_mine(cell));
            self.effective.right = early_flags.count() as u32;
            if let Some(first) = self.first.take() {
                self.carry_out(Gesture::Open, first, tell);
            }
        }
    }

    fn open(&mut self, cell: Cell, tell: &mut dyn FnMut(Event)) {
        if !self.can_open(cell) {
            return;
        }
        let Some(layout) = &self.layout else {
            self.first.get_or_insert(cell);
            return;
        };
        self.started.get_or_insert(self.now);
        let size = layout.size();
        let Some(number) = layout.number(cell) else {
            self.cells[size.index(cell)] = Look::Detonated;
            self.outcome = Some(Outcome::Lost);
            tell(Event::Detonated(cell));
            return;
        };
        self.cells[size.index(cell)] = Look::Open(number);
        let mut spread = vec![cell];
        let mut visited = 0;
        while let Some(&from) = spread.get(visited) {
            visited += 1;
            if layout.number(from) != Some(0) {
                continue;
            }
            for near in size.neighbours(from) {
                if let (true, Some(number)) = (self.can_open(near), layout.number(near)) {
                    self.cells[size.index(near)] = Look::Open(number);
                    spread.push(near);
                }
            }
        }
        self.opened += spread.len() as u32;
        tell(Event::Opened { cell, spread });
    }

    fn chord(&mut self, cell: Cell, tell: &mut dyn FnMut(Event)) {
        let Some(number) = self.number(cell).map(usize::from) else { return };
        let flagged = self.flags_around(cell);
        let covered: Vec<Cell> =
            self.size().neighbours(cell).filter(|&near| self.can_open(near)).collect();
        if flagged == number {
            for near in covered {
                self.open(near, tell);
            }
        } else if self.config.assists.chord_flags && flagged + covered.len() == number {
            for near in covered {
                self.mark(near, Look::Flagged, tell);
            }
        }
    }

    fn cycle_mark(&mut self, cell: Cell, tell: &mut dyn FnMut(Event)) {
        let next = match self.stored(cell) {
            // A flag on the cell that is waiting to open would leave the board without its start.
            _ if self.first == Some(cell) => return,
            Some(Look::Covered) => Look::Flagged,
            Some(Look::Flagged) if self.config.question_marks => Look::Questioned,
            Some(Look::Flagged | Look::Questioned) => Look::Covered,
            _ => return,
        };
        self.mark(cell, next, tell);
    }

    fn mark(&mut self, cell: Cell, look: Look, tell: &mut dyn FnMut(Event)) {
        let index = self.size().index(cell);
        self.flags = self.flags + u32::from(look == Look::Flagged)
            - u32::from(self.cells[index] == Look::Flagged);
        self.has_flagged |= look == Look::Flagged;
        self.cells[index] = look;
        tell(Event::Marked(cell));
    }
}
