//! Finds few numbers that prove a cell safe.

use alloc::vec::Vec;

use super::budget::Budget;
use super::counter::Counter;
use super::error::Halt;
use super::field::{CellId, Field, State};

/// Proofs of up to this many numbers are found by trying every set, so none is shorter.
const MAX_EXHAUSTIVE: usize = 4;
const STEPS_FOR_EXHAUSTIVE: u64 = 20_000_000;

/// A safe cell and the numbers that prove it.
type Found = (CellId, Vec<CellId>);

/// The shortest proof found for any of the `safe` cells, and the first of equals. `None` if each
/// needs the mine count.
pub(super) fn shortest(
    field: &Field,
    safe: &[CellId],
    budget: &mut Budget,
) -> Result<Option<Found>, Halt> {
    let short = budget.lend_half(|budget| {
        budget.lend(STEPS_FOR_EXHAUSTIVE, |budget| Prover::new(field.clone(), budget).short(safe))
    });
    if short.is_some() {
        return Ok(short);
    }
    let mut prover = Prover::new(field.clone(), budget);
    let mut best: Option<Found> = None;
    for &id in safe {
        match prover.by_growing(id) {
            Ok(numbers) => {
                let proofs = best.into_iter().chain(numbers.map(|numbers| (id, numbers)));
                best = proofs.min_by_key(|(_, numbers)| numbers.len());
            }
            Err(halt) => return best.map(Some).ok_or(halt),
        }
    }
    Ok(best)
}

pub(super) struct Prover<'a, 'b> {
    field: Field,
    counter: Counter,
    budget: &'a mut Budget<'b>,
}

impl<'a, 'b> Prover<'a, 'b> {
    /// Whatever `field` has proved is taken for granted.
    pub(super) fn new(field: Field, budget: &'a mut Budget<'b>) -> Self {
        Self { field, counter: Counter::default(), budget }
    }

    fn short(&mut self, safe: &[CellId]) -> Option<Found> {
        for size in 1..=MAX_EXHAUSTIVE {
            for &id in safe {
                let mut chosen = Vec::new();
                let mut offered = self.numbers_around(id).collect();
                if self.extend(id, size, &mut chosen, &mut offered, 0).ok()? {
                    return Some((id, chosen));
                }
            }
        }
        None
    }

    /// Tries each connected set once: a number that is passed over stays in `offered`, before
    /// `from`, and so is never offered again.
    fn extend(
        &mut self,
        id: CellId,
        size: usize,
        chosen: &mut Vec<CellId>,
        offered: &mut Vec<CellId>,
        from: usize,
    ) -> Result<bool, Halt> {
        if chosen.len() == size {
            return self.forbid(id, State::Mine, chosen);
        }
        let end = offered.len();
        for index in from..end {
            chosen.push(offered[index]);
            if chosen.len() < size {
                self.add_partners(offered[index], offered);
            }
            if self.extend(id, size, chosen, offered, index + 1)? {
                return Ok(true);
            }
            offered.truncate(end);
            chosen.pop();
        }
        Ok(false)
    }

    /// Takes in ever more distant numbers until they are a proof, and then drops all that it can.
    /// `None` if the numbers alone are no proof.
    fn by_growing(&mut self, id: CellId) -> Result<Option<Vec<CellId>>, Halt> {
        let mut numbers: Vec<CellId> = self.numbers_around(id).collect();
        let mut grown = 0;
        while !self.forbid(id, State::Mine, &numbers)? {
            let ring = grown..numbers.len();
            if ring.is_empty() {
                return Ok(None);
            }
            self.budget.spend(ring.len() * numbers.len())?;
            grown = ring.end;
            ring.for_each(|index| self.add_partners(numbers[index], &mut numbers));
        }
        Ok(Some(shrink(numbers, |fewer| self.forbid(id, State::Mine, fewer))))
    }

    /// Takes for granted, and returns, the mines that the numbers prove without the mine count.
    pub(super) fn grant_mines(&mut self) -> Result<Vec<CellId>, Halt> {
        let mut proved = self.field.clone();
        proved.apply_patterns().map_err(|_| Halt::NoLayout)?;
        self.counter.survey(&mut proved, self.budget)?;
        self.counter.prove_by_numbers(&mut proved);
        Ok(proved.all(State::Mine).inspect(|&mine| self.field.assume(mine, State::Mine)).collect())
    }

    /// Few numbers that prove `id` safe together with the mine count, and whether they do so by
    /// needing every mine that is left.
    pub(super) fn with_mine_count(&mut self, id: CellId) -> Result<(Vec<CellId>, bool), Halt> {
        let Self { field, counter, budget } = self;
        field.tidy();
        field.assume(id, State::Mine);
        let mut need_all = false;
        let mut proves = |numbers: &[CellId]| {
            counter.set_equations(field, numbers.iter().copied(), budget)?;
            let proved = has_no_layout(counter.recount(field, budget))?;
            if proved {
                need_all = counter.graph.mine_range().0 > field.mines_left;
            }
            Ok(proved)
        };
        let all = field.numbers.clone();
        let numbers = (proves(&all) == Ok(true)).then(|| shrink(all, proves));
        field.retract(id);
        Ok((numbers.ok_or(Halt::Spent)?, need_all))
    }

    /// The cells around `number` that `others` prove to be mines.
    pub(super) fn mines_around(&mut self, number: CellId, others: &[CellId]) -> Vec<CellId> {
        let cells = self.field.unknown_around(number);
        cells.filter(|&id| self.forbid(id, State::Safe, others) == Ok(true)).collect()
    }

    /// Whether `numbers`, without the mine count, rule out `state` for `id`.
    fn forbid(&mut self, id: CellId, state: State, numbers: &[CellId]) -> Result<bool, Halt> {
        self.field.assume(id, state);
        let stated = self.counter.set_equations(&self.field, numbers.iter().copied(), self.budget);
        self.field.retract(id);
        stated?;
        has_no_layout(self.counter.graph.build(&self.counter.equations, self.budget))
    }

    fn numbers_around(&self, id: CellId) -> impl Iterator<Item = CellId> {
        self.field.around(id).into_iter().filter(|&near| self.field.state(near) == State::Open)
    }

    /// Adds the numbers that share a cell with `number`.
    fn add_partners(&self, number: CellId, list: &mut Vec<CellId>) {
        for partner in self.field.unknown_around(number).flat_map(|id| self.numbers_around(id)) {
            if !list.contains(&partner) {
                list.push(partner);
            }
        }
    }
}

fn has_no_layout<T: Copy>(counted: Result<T, Halt>) -> Result<bool, Halt> {
    match counted {
        Ok(_) => Ok(false),
        Err(Halt::NoLayout) => Ok(true),
        Err(Halt::Spent) => Err(Halt::Spent),
    }
}

/// Drops numbers, last first, while the rest still prove it. It is a proof wherever it stops.
fn shrink(
    mut numbers: Vec<CellId>,
    mut proves: impl FnMut(&[CellId]) -> Result<bool, Halt>,
) -> Vec<CellId> {
    for index in (0..numbers.len()).rev() {
        let dropped = numbers.remove(index);
        let verdict = proves(&numbers);
        if verdict != Ok(true) {
            numbers.insert(index, dropped);
        }
        if verdict.is_err() {
            break;
        }
    }
    numbers
}
