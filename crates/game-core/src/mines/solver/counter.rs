//! Complete logic and exact odds for a field, with the buffers that they reuse.

use alloc::vec;

use super::Halt;
use super::budget::Budget;
use super::field::{Field, Plot, State};
use super::graph::Graph;
use super::tally::{Rest, Risks, Tally};
use super::web::Web;
use super::weight::{MAX_CELLS_FOR_F64, Wide};

const STEPS_PER_NUMBER: usize = 30;

#[derive(Clone, Debug, Default)]
pub(super) struct Counter {
    pub web: Web,
    pub graph: Graph,
    pub risks: Risks,
    narrow: Tally<f64>,
    wide: Tally<Wide>,
}

impl Counter {
    /// Counts the layouts of `field` and returns the logarithm of their number.
    pub(super) fn count(&mut self, field: &Field, budget: &mut Budget) -> Result<f64, Halt> {
        self.weave(field, field.numbers.iter().copied(), budget)?;
        self.recount(field, budget)
    }

    pub(super) fn weave(
        &mut self,
        field: &Field,
        numbers: impl Iterator<Item = Plot>,
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        budget.spend(1 + numbers.size_hint().0 * STEPS_PER_NUMBER)?;
        self.web.weave(field, numbers);
        Ok(())
    }

    /// Like [`Counter::count`], for the web as it stands.
    pub(super) fn recount(&mut self, field: &Field, budget: &mut Budget) -> Result<f64, Halt> {
        self.graph.build(&self.web, budget)?;
        self.tally(field, budget)
    }

    fn tally(&mut self, field: &Field, budget: &mut Budget) -> Result<f64, Halt> {
        let rest = self.rest(field);
        if !self.graph.whole {
            Err(Halt::Spent)
        } else if field.unknown <= MAX_CELLS_FOR_F64 {
            self.narrow.count(&self.graph, rest, &mut self.risks, budget)
        } else {
            self.wide.count(&self.graph, rest, &mut self.risks, budget)
        }
    }

    pub(super) fn rest(&self, field: &Field) -> Rest {
        Rest { inland: field.unknown - self.web.cells.len(), mines: field.mines_left }
    }

    /// The risk of a cell that was unknown at the last count.
    pub(super) fn risk(&self, plot: Plot) -> f64 {
        self.web.group_of(plot).map_or(self.risks.inland, |group| self.risks.of_group[group])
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
        let (Rest { inland, mines }, (fewest, most)) = (self.rest(field), self.graph.mine_range());
        let count_is_slack = most < mines && mines - fewest < inland as isize;
        if count_is_slack && self.graph.whole {
            self.prove_by_numbers(field);
            return Ok(());
        }
        self.prove_all(field, budget)
    }

    /// Frees all but the risks.
    pub(super) fn drop_workings(&mut self) {
        (self.graph, self.narrow, self.wide) = Default::default();
    }

    pub(super) fn survey(&mut self, field: &mut Field, budget: &mut Budget) -> Result<(), Halt> {
        budget.spend(field.numbers.len())?;
        field.tidy();
        self.weave(field, field.numbers.iter().copied(), budget)?;
        self.graph.build(&self.web, budget)
    }

    fn prove_all(&mut self, field: &mut Field, budget: &mut Budget) -> Result<(), Halt> {
        let counted = self.tally(field, budget);
        match counted {
            Ok(_) => self.prove_counted(field),
            Err(_) => self.prove_by_numbers(field),
        }
        counted.map(drop)
    }

    fn prove_counted(&self, field: &mut Field) {
        let prove = |field: &mut Field, plot| match self.risk(plot) {
            0.0 => field.prove(plot, State::Safe),
            1.0 => field.prove(plot, State::Mine),
            _ => {}
        };
        let inland_is_certain =
            self.rest(field).inland > 0 && matches!(self.risks.inland, 0.0 | 1.0);
        if inland_is_certain {
            for plot in 0..field.squares.len() {
                if field.state(plot) == State::Unknown {
                    prove(field, plot);
                }
            }
        } else {
            self.web.cells.iter().for_each(|&plot| prove(field, plot));
        }
    }

    /// Proves what the surveyed numbers do without the mine count.
    pub(super) fn prove_by_numbers(&self, field: &mut Field) {
        let mut proved = vec![None; self.web.group_count()];
        self.graph.certain_groups(|group, mined| {
            proved[group] = Some(if mined { State::Mine } else { State::Safe });
        });
        for &plot in &self.web.cells {
            if let Some(state) = self.web.group_of(plot).and_then(|group| proved[group]) {
                field.prove(plot, state);
            }
        }
    }
}

/// A rough risk for when counting is beyond the budget: the gravest of what each number around
/// says alone, or else the density of the mines left.
pub(super) fn rough_risk(field: &Field, plot: Plot) -> f64 {
    let around = field.around(plot).map(|near| field.squares[near]);
    let numbers = around.iter().filter(|square| square.state == State::Open);
    let shares =
        numbers.map(|square| f64::from(square.owed) / f64::from(square.unknown.count_ones()));
    let density = field.mines_left as f64 / field.unknown as f64;
    shares.reduce(f64::max).unwrap_or(density).clamp(0.01, 0.99)
}
