//! Complete logic and exact odds for a field, with the buffers that they reuse.

use alloc::vec;
use alloc::vec::Vec;

use super::budget::Budget;
use super::equations::Equations;
use super::error::Halt;
use super::field::{CellId, Field, State};
use super::graph::Graph;
use super::path_count::{PathCount, Rest, Risks};
use super::weight::{MAX_CELLS_FOR_F64, Wide};
use crate::Rng;

const STEPS_PER_NUMBER: usize = 30;

#[derive(Clone, Debug, Default)]
pub(super) struct Counter {
    pub equations: Equations,
    pub graph: Graph,
    pub risks: Risks,
    narrow: PathCount<f64>,
    wide: PathCount<Wide>,
}

impl Counter {
    /// Counts the layouts of `field` and returns the logarithm of their number.
    pub(super) fn count(&mut self, field: &Field, budget: &mut Budget) -> Result<f64, Halt> {
        self.set_equations(field, field.numbers.iter().copied(), budget)?;
        self.recount(field, budget)
    }

    pub(super) fn set_equations(
        &mut self,
        field: &Field,
        numbers: impl Iterator<Item = CellId>,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        budget.spend(1 + numbers.size_hint().0 * STEPS_PER_NUMBER)?;
        self.equations.set(field, numbers);
        Ok(())
    }

    /// Like [`Counter::count`], for the equations as they stand.
    pub(super) fn recount(&mut self, field: &Field, budget: &mut Budget) -> Result<f64, Halt> {
        self.graph.build(&self.equations, budget)?;
        self.count_paths(field, budget)
    }

    fn count_paths(&mut self, field: &Field, budget: &mut Budget) -> Result<f64, Halt> {
        let rest = self.rest(field);
        if !self.graph.whole {
            Err(Halt::Spent)
        } else if field.unknown <= MAX_CELLS_FOR_F64 {
            self.narrow.count(&self.graph, rest, &mut self.risks, budget)
        } else {
            self.wide.count(&self.graph, rest, &mut self.risks, budget)
        }
    }

    /// The mines in each group, in a layout drawn from those of the last count of `field`.
    pub(super) fn draw(&self, field: &Field, rng: &mut Rng) -> Vec<u8> {
        if field.unknown <= MAX_CELLS_FOR_F64 {
            self.narrow.draw(&self.graph, rng)
        } else {
            self.wide.draw(&self.graph, rng)
        }
    }

    pub(super) fn rest(&self, field: &Field) -> Rest {
        Rest { interior: field.unknown - self.equations.cells.len(), mines: field.mines_left }
    }

    /// The risk of a cell that was unknown at the last count.
    pub(super) fn risk(&self, id: CellId) -> f64 {
        self.equations.group_of(id).map_or(self.risks.interior, |group| self.risks.of_group[group])
    }

    /// Counts the layouts of `field`, and proves every cell that can be proved. When it halts, it
    /// has proved what it could without the mine count.
    pub(super) fn settle(&mut self, field: &mut Field, budget: &mut Budget) -> Result<(), Halt> {
        self.survey(field, budget)?;
        self.prove_all(field, budget)
    }

    /// Proves as much as [`Counter::settle`], but counts only if the mine count may matter.
    pub(super) fn deduce(&mut self, field: &mut Field, budget: &mut Budget) -> Result<(), Halt> {
        self.survey(field, budget)?;
        let Rest { interior, mines } = self.rest(field);
        let (fewest, most) = self.graph.mine_range();
        let count_is_slack = most < mines && mines - fewest < interior as isize;
        if count_is_slack && self.graph.whole {
            self.prove_by_numbers(field);
            return Ok(());
        }
        self.prove_all(field, budget)
    }

    /// Frees all but the risks.
    pub(super) fn drop_workings(&mut self) {
        self.graph = Graph::default();
        self.narrow = PathCount::default();
        self.wide = PathCount::default();
    }

    pub(super) fn survey(&mut self, field: &mut Field, budget: &mut Budget) -> Result<(), Halt> {
        budget.spend(field.numbers.len())?;
        field.tidy();
        self.set_equations(field, field.numbers.iter().copied(), budget)?;
        self.graph.build(&self.equations, budget)
    }

    fn prove_all(&mut self, field: &mut Field, budget: &mut Budget) -> Result<(), Halt> {
        let counted = self.count_paths(field, budget);
        match counted {
            Ok(_) => self.prove_counted(field),
            Err(_) => self.prove_by_numbers(field),
        }
        counted.map(drop)
    }

    fn prove_counted(&self, field: &mut Field) {
        let prove = |field: &mut Field, id| match self.risk(id) {
            0.0 => field.prove(id, State::Safe),
            1.0 => field.prove(id, State::Mine),
            _ => {}
        };
        let interior_is_certain =
            self.rest(field).interior > 0 && matches!(self.risks.interior, 0.0 | 1.0);
        if interior_is_certain {
            for id in 0..field.squares.len() {
                if field.state(id) == State::Unknown {
                    prove(field, id);
                }
            }
        } else {
            self.equations.cells.iter().for_each(|&id| prove(field, id));
        }
    }

    /// Proves what the surveyed numbers do without the mine count.
    pub(super) fn prove_by_numbers(&self, field: &mut Field) {
        let mut proved = vec![None; self.equations.group_count()];
        self.graph.certain_groups(|group, mined| {
            proved[group] = Some(if mined { State::Mine } else { State::Safe });
        });
        for &id in &self.equations.cells {
            if let Some(state) = self.equations.group_of(id).and_then(|group| proved[group]) {
                field.prove(id, state);
            }
        }
    }
}

/// A rough risk for when counting is beyond the budget: the gravest of what each number around
/// says alone, or else the density of the mines left.
pub(super) fn rough_risk(field: &Field, id: CellId) -> f64 {
    let around = field.around(id).map(|near| field.squares[near]);
    let numbers = around.iter().filter(|square| square.state == State::Open);
    let shares =
        numbers.map(|square| f64::from(square.owed) / f64::from(square.unknown.count_ones()));
    let density = field.mines_left as f64 / field.unknown as f64;
    shares.reduce(f64::max).unwrap_or(density).clamp(0.01, 0.99)
}
