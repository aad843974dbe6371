//! The hidden side of a board, for playing it out. Only [`HiddenMines::open`] passes anything from it
//! to the field, so that the solver sees no more than a player would.

use alloc::vec;
use alloc::vec::Vec;

use super::budget::{Budget, Spent};
use super::counter::Counter;
use super::field::{CellId, Field};
use crate::mines::Layout;

/// The budget's steps for playing one cell by patterns.
pub(super) const STEPS_PER_CELL: usize = 30;

#[derive(Clone, Debug)]
pub(super) struct HiddenMines {
    /// By cell id.
    pub mined: Vec<bool>,
}

impl HiddenMines {
    pub(super) fn new(layout: &Layout, field: &Field) -> Self {
        let mut mined = vec![false; field.squares.len()];
        layout.mines().for_each(|mine| mined[field.id(mine)] = true);
        Self { mined }
    }

    pub(super) fn open(&self, field: &mut Field, id: CellId) {
        let number = field.around(id).iter().map(|&near| u8::from(self.mined[near])).sum();
        field.open(id, number);
    }

    /// Opens all that one number at a time proves safe.
    pub(super) fn open_by_single_numbers(
        &self,
        field: &mut Field,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        // The numbers come from a real layout, so they never contradict each other.
        while field.read_numbers().is_ok()
            && let Some(id) = field.a_safe_cell()
        {
            budget.spend(STEPS_PER_CELL)?;
            self.open(field, id);
        }
        Ok(())
    }

    /// Opens all that the patterns prove safe, and all that follows by them.
    pub(super) fn open_by_patterns(
        &self,
        field: &mut Field,
        budget: &mut Budget,
    ) -> Result<(), Spent> {
        self.open_by_single_numbers(field, budget)?;
        while field.pair_numbers() {
            self.open_by_single_numbers(field, budget)?;
        }
        Ok(())
    }

    /// Opens all that logic proves safe, and tells whether that wins.
    pub(super) fn open_by_logic(
        &self,
        field: &mut Field,
        counter: &mut Counter,
        budget: &mut Budget,
    ) -> Result<bool, Spent> {
        loop {
            self.open_by_patterns(field, budget)?;
            if field.is_solved() {
                return Ok(true);
            }
            // A part too tangled for a full allowance proves nothing, which errs on the safe side.
            // Going on after less than that would make the result depend on the budget.
            let full_allowance = budget.has(Budget::DEFAULT_STEPS);
            let deduced =
                budget.lend(Budget::DEFAULT_STEPS, |budget| counter.deduce(field, budget));
            if deduced.is_err() && !full_allowance {
                return Err(Spent);
            }
            if field.a_safe_cell().is_none() {
                return budget.spend(1).map(|()| field.is_solved());
            }
        }
    }
}
