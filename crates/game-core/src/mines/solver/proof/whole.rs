//! The steps that prove one cell.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::step::{Pattern, PatternName, Step};
use crate::mines::Cell;

/// Why a cell is safe, or a mine. It prints as one sentence, which gives the reason of its last step.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Proof {
    cell: Cell,
    is_mine: bool,
    steps: Vec<Step>,
    numbers: Vec<Cell>,
    mines: Vec<Cell>,
}

impl Proof {
    pub(in crate::mines::solver) fn new(cell: Cell, is_mine: bool, steps: Vec<Step>) -> Self {
        let numbers = numbers_of(steps.iter());
        let mines = steps.iter().flat_map(|step| &step.mines).copied().collect();
        Self { cell, is_mine, steps, numbers, mines }
    }

    /// The cell that is proved.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// Whether it is proved to be a mine, which in a hint it never is.
    pub fn is_mine(&self) -> bool {
        self.is_mine
    }

    /// The steps in order; the last proves the cell, and each of the others is needed for it. There are
    /// none if the budget was enough to settle the cell, but not to say how.
    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    /// The steps that are not folded away.
    pub fn unfolded_steps(&self) -> impl DoubleEndedIterator<Item = &Step> + Clone {
        self.steps.iter().filter(|step| !step.folded)
    }

    /// Folds away the steps that are needed only for mines that have one of these `flags`, and unfolds
    /// the others. The last step always stays. A wrong flag folds nothing.
    pub fn fold(&mut self, flags: &[Cell]) {
        let flags: BTreeSet<Cell> = flags.iter().copied().collect();
        let shown: BTreeSet<&Cell> =
            self.mines.iter().filter(|mine| flags.contains(mine)).collect();
        let mut needed = BTreeSet::from([self.cell]);
        for step in self.steps.iter_mut().rev() {
            step.folded = !step.safe.iter().chain(&step.mines).any(|cell| needed.contains(cell));
            if !step.folded {
                needed.extend(step.relies_on.iter().filter(|cell| !shown.contains(cell)));
            }
        }
    }

    /// The hardest pattern among the unfolded steps.
    pub fn pattern(&self) -> Option<Pattern> {
        self.unfolded_steps().map(|step| step.pattern).max()
    }

    /// What players call that pattern, if they have a name for it.
    pub fn name(&self) -> Option<PatternName> {
        self.unfolded_steps().max_by_key(|step| (step.pattern, step.is_reduction()))?.name()
    }

    /// The open cells whose numbers prove it.
    pub fn numbers(&self) -> &[Cell] {
        &self.numbers
    }

    /// The open cells that the unfolded steps read.
    pub fn unfolded_numbers(&self) -> Vec<Cell> {
        numbers_of(self.unfolded_steps())
    }

    /// The mines that it proves on the way.
    pub fn mines(&self) -> &[Cell] {
        &self.mines
    }

    /// Whether the proof also needs the mine count.
    pub fn needs_mine_count(&self) -> bool {
        self.steps.iter().any(|step| step.count.is_some())
    }
}

/// Each once, in the order in which they are first read.
fn numbers_of<'a>(steps: impl Iterator<Item = &'a Step>) -> Vec<Cell> {
    let mut seen = BTreeSet::new();
    let read = steps.flat_map(|step| &step.numbers).map(|number| number.cell);
    read.filter(|&cell| seen.insert(cell)).collect()
}
