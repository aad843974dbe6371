//! What training needs of the solver's insides: a board played one argument at a time, and one guess weighed.

use alloc::vec::Vec;

use super::analysis::{Analysis, Odds};
use super::budget::Budget;
use super::field::{Field, State};
use super::hidden::HiddenMines;
use super::proof::{self, Step};
use super::review::{GuessKind, judge};
use crate::mines::{Cell, Layout, Position};

/// A board played as a person would. All that one number proves is always opened or flagged.
pub(in crate::mines) struct Stepwise<'a> {
    layout: &'a Layout,
    hidden: HiddenMines,
    field: Field,
}

impl<'a> Stepwise<'a> {
    /// `first` must be safe.
    pub(in crate::mines) fn new(layout: &'a Layout, first: Cell) -> Self {
        let field = Field::new(layout.spec());
        let mut board = Self { layout, hidden: HiddenMines::new(layout, &field), field };
        board.settle(&[first], &[]);
        board
    }

    /// Opens `safe` and flags `mines`, which must be right, and goes on by single numbers.
    pub(in crate::mines) fn settle(&mut self, safe: &[Cell], mines: &[Cell]) {
        for (cells, state) in [(safe, State::Safe), (mines, State::Mine)] {
            for &cell in cells {
                let id = self.field.id(cell);
                if self.field.state(id) == State::Unknown {
                    self.field.prove(id, state);
                }
            }
        }
        _ = self.hidden.open_by_single_numbers(&mut self.field, &mut Budget::new(u64::MAX));
    }

    pub(in crate::mines) fn pair_steps(&self) -> Vec<Step> {
        proof::pair_steps(&self.field)
    }

    /// How many cells are neither open nor flagged.
    pub(in crate::mines) fn unknown(&self) -> usize {
        self.field.unknown
    }

    pub(in crate::mines) fn position(&self) -> Position {
        let is_open = |cell| self.field.state(self.field.id(cell)) == State::Open;
        let number = |cell| if is_open(cell) { self.layout.number(cell) } else { None };
        Position::from_fn(self.layout.spec(), number)
    }

    pub(in crate::mines) fn flags(&self) -> Vec<Cell> {
        self.field.cells(self.field.all(State::Mine))
    }
}

/// The odds of a covered `cell`, and what a review would call opening it. `None` if it is provably safe.
pub(in crate::mines) fn weigh_guess(
    position: &Position,
    cell: Cell,
    budget: &mut Budget,
) -> Option<(Odds, GuessKind)> {
    let judgement = judge(&mut Analysis::unsettled(Field::showing(position)), cell, budget)?;
    Some((judgement.odds, judgement.kind))
}
