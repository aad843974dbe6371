//! Deductions from three numbers or more, or from the mine count, for when pairs have run out.

use alloc::vec;
use alloc::vec::Vec;

use super::super::budget::Budget;
use super::super::error::Halt;
use super::super::field::{CellId, Field, State};
use super::super::subset::{Subset, grow, shrink};
use super::chain::Chain;
use super::deduction::{Deduction, Rule};

/// Only so many goals, the first, are compared.
const GOALS_COMPARED: usize = 16;
/// Dropping numbers or premises only makes a proof shorter, so each gets no more than this.
const STEPS_TO_SHORTEN: u64 = 2_000_000;

#[derive(Default)]
pub(super) struct LongSteps {
    subset: Subset,
}

impl LongSteps {
    /// The one of `goals` that the fewest numbers prove, or the first if each needs the mine count.
    pub(super) fn easiest_goal(
        &mut self,
        field: &Field,
        goals: &[CellId],
        budget: &mut Budget,
    ) -> Option<CellId> {
        let first = goals.first().copied();
        if goals.len() == 1 {
            return first;
        }
        let Ok(all) = self.subset.read(field, &live_numbers(field), false, budget) else {
            return first;
        };
        let provable = goals.iter().copied().filter(|&goal| all.state(goal).is_some());
        let provable: Vec<CellId> = provable.take(GOALS_COMPARED).collect();
        let sizes = provable
            .into_iter()
            .filter_map(|goal| Some((goal, self.numbers_for(field, goal, budget).ok()??.len())));
        sizes.min_by_key(|&(_, size)| size).map(|(goal, _)| goal).or(first)
    }

    /// A small deduction that proves `goal`, or else a cell on the way to it.
    pub(super) fn towards(
        &mut self,
        chain: &Chain,
        goal: CellId,
        budget: &mut Budget,
    ) -> Result<Deduction, Halt> {
        let field = &chain.field;
        let mut numbers = match self.numbers_for(field, goal, budget)? {
            Some(numbers) => numbers,
            None => self.numbers_with_count_for(field, goal, budget)?,
        };
        // Whatever a part of the argument proves by itself is better said first.
        let uses_count = !self.subset.read(field, &numbers, false, budget)?.proves_any();
        if !uses_count {
            budget.lend(STEPS_TO_SHORTEN, |budget| {
                shrink(&mut numbers, |fewer| {
                    Ok(self.subset.read(field, fewer, false, budget)?.proves_any())
                });
            });
        }
        let proved = self.subset.read(field, &numbers, uses_count, budget)?.proved(field);
        let wanted = match proved.iter().find(|&&(id, _)| id == goal) {
            Some(&claim) => vec![claim],
            None if proved.is_empty() => return Err(Halt::Spent),
            None => proved,
        };
        self.with_few_premises(chain, numbers, uses_count, &wanted, budget)
    }

    /// Few numbers that prove `goal`, or `None` if the numbers alone do not.
    fn numbers_for(
        &mut self,
        field: &Field,
        goal: CellId,
        budget: &mut Budget,
    ) -> Result<Option<Vec<CellId>>, Halt> {
        let mut numbers = field.numbers_around(goal).collect();
        if !grow(field, &mut numbers, |numbers| self.proves(field, numbers, false, goal, budget))? {
            return Ok(None);
        }
        budget.lend(STEPS_TO_SHORTEN, |budget| {
            shrink(&mut numbers, |fewer| self.proves(field, fewer, false, goal, budget));
        });
        Ok(Some(numbers))
    }

    fn numbers_with_count_for(
        &mut self,
        field: &Field,
        goal: CellId,
        budget: &mut Budget,
    ) -> Result<Vec<CellId>, Halt> {
        let mut numbers = live_numbers(field);
        if !self.proves(field, &numbers, true, goal, budget)? {
            return Err(Halt::Spent);
        }
        budget.lend(STEPS_TO_SHORTEN, |budget| {
            shrink(&mut numbers, |fewer| self.proves(field, fewer, true, goal, budget));
        });
        Ok(numbers)
    }

    fn proves(
        &mut self,
        field: &Field,
        numbers: &[CellId],
        uses_count: bool,
        goal: CellId,
        budget: &mut Budget,
    ) -> Result<bool, Halt> {
        Ok(self.subset.read(field, numbers, uses_count, budget)?.state(goal).is_some())
    }

    /// The deduction of `wanted` from `numbers`, without the known cells that it can spare.
    fn with_few_premises(
        &mut self,
        chain: &Chain,
        numbers: Vec<CellId>,
        uses_count: bool,
        wanted: &[(CellId, State)],
        budget: &mut Budget,
    ) -> Result<Deduction, Halt> {
        let known = &chain.field;
        budget.spend(known.squares.len())?;
        let mut premises: Vec<CellId> = if uses_count {
            (0..known.squares.len()).collect()
        } else {
            numbers.iter().flat_map(|&number| known.around(number)).collect()
        };
        premises.retain(|&id| matches!(known.state(id), State::Safe | State::Mine));
        // The last are dropped first, so the safe cells and the hard ones go there.
        premises.sort_by_key(|&id| (known.state(id) == State::Safe, chain.effort_of(id), id));
        premises.dedup();

        let mut field = known.clone();
        for &id in &premises {
            field.retract(id);
        }
        budget.lend(STEPS_TO_SHORTEN, |budget| {
            shrink(&mut premises, |fewer| {
                budget.spend(4 * fewer.len())?;
                for &id in fewer {
                    field.assume(id, known.state(id));
                }
                let read = self.subset.read(&field, &numbers, uses_count, budget);
                for &id in fewer {
                    field.retract(id);
                }
                read.map(|read| wanted.iter().all(|&(id, _)| read.state(id).is_some()))
            });
        });
        for &id in &premises {
            field.assume(id, known.state(id));
        }
        let claims = self.subset.read(&field, &numbers, uses_count, budget)?.proved(&field);
        // A count that is short of steps leaves cells out, and a search that made no progress would not end.
        if !wanted.iter().take(1).all(|claim| claims.contains(claim)) {
            return Err(Halt::Spent);
        }
        Ok(Deduction { rule: Rule::Several { numbers, uses_count }, premises, claims })
    }
}

fn live_numbers(field: &Field) -> Vec<CellId> {
    field.numbers.iter().copied().filter(|&id| field.squares[id].unknown != 0).collect()
}
