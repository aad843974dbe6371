//! Finds few numbers that prove a cell safe.

use alloc::vec::Vec;

use super::Halt;
use super::budget::Budget;
use super::counter::Counter;
use super::field::{Field, Plot, State};

/// Proofs of up to this many numbers are found by trying every set, so none is shorter.
const MAX_EXHAUSTIVE: usize = 4;
const STEPS_FOR_EXHAUSTIVE: u64 = 20_000_000;

/// A safe cell and the numbers that prove it.
type Found = (Plot, Vec<Plot>);

/// The shortest proof found for any of the `safe` cells, and the first of equals. `None` if each
/// needs the mine count.
pub(super) fn shortest(
    field: &Field,
    safe: &[Plot],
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
    for &plot in safe {
        match prover.by_growing(plot) {
            Ok(numbers) => {
                let proofs = best.into_iter().chain(numbers.map(|numbers| (plot, numbers)));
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

    fn short(&mut self, safe: &[Plot]) -> Option<Found> {
        for size in 1..=MAX_EXHAUSTIVE {
            for &plot in safe {
                let (mut chosen, mut offered) = (Vec::new(), self.numbers_around(plot).collect());
                if self.extend(plot, size, &mut chosen, &mut offered, 0).ok()? {
                    return Some((plot, chosen));
                }
            }
        }
        None
    }

    /// Tries each connected set once: a number that is passed over stays in `offered`, before
    /// `from`, and so is never offered again.
    fn extend(
        &mut self,
        plot: Plot,
        size: usize,
        chosen: &mut Vec<Plot>,
        offered: &mut Vec<Plot>,
        from: usize,
    ) -> Result<bool, Halt> {
        if chosen.len() == size {
            return self.forbid(plot, State::Mine, chosen);
        }
        let end = offered.len();
        for index in from..end {
            chosen.push(offered[index]);
            if chosen.len() < size {
                self.add_partners(offered[index], offered);
            }
            if self.extend(plot, size, chosen, offered, index + 1)? {
                return Ok(true);
            }
            offered.truncate(end);
            chosen.pop();
        }
        Ok(false)
    }

    /// Takes in ever more distant numbers until they are a proof, and then drops all that it can.
    /// `None` if the numbers alone are no proof.
    fn by_growing(&mut self, plot: Plot) -> Result<Option<Vec<Plot>>, Halt> {
        let mut numbers: Vec<Plot> = self.numbers_around(plot).collect();
        let mut grown = 0;
        while !self.forbid(plot, State::Mine, &numbers)? {
            let ring = grown..numbers.len();
            if ring.is_empty() {
                return Ok(None);
            }
            self.budget.spend(ring.len() * numbers.len())?;
            grown = ring.end;
            ring.for_each(|index| self.add_partners(numbers[index], &mut numbers));
        }
        Ok(Some(shrink(numbers, |fewer| self.forbid(plot, State::Mine, fewer))))
    }

    /// Takes for granted, and returns, the mines that the numbers prove without the mine count.
    pub(super) fn grant_mines(&mut self) -> Result<Vec<Plot>, Halt> {
        let mut proved = self.field.clone();
        proved.apply_patterns().map_err(|_| Halt::NoLayout)?;
        self.counter.survey(&mut proved, self.budget)?;
        self.counter.prove_by_numbers(&mut proved);
        Ok(proved.all(State::Mine).inspect(|&mine| self.field.assume(mine, State::Mine)).collect())
    }

    /// Few numbers that prove `plot` safe together with the mine count, and whether they do so by
    /// needing every mine that is left.
    pub(super) fn with_mine_count(&mut self, plot: Plot) -> Result<(Vec<Plot>, bool), Halt> {
        let Self { field, counter, budget } = self;
        field.tidy();
        field.assume(plot, State::Mine);
        let mut need_all = false;
        let mut proves = |numbers: &[Plot]| {
            counter.weave(field, numbers.iter().copied(), budget)?;
            let proved = has_no_layout(counter.recount(field, budget))?;
            if proved {
                need_all = counter.graph.mine_range().0 > field.mines_left;
            }
            Ok(proved)
        };
        let all = field.numbers.clone();
        let numbers = (proves(&all) == Ok(true)).then(|| shrink(all, proves));
        field.retract(plot);
        Ok((numbers.ok_or(Halt::Spent)?, need_all))
    }

    /// The cells around `number` that `others` prove to be mines.
    pub(super) fn mines_around(&mut self, number: Plot, others: &[Plot]) -> Vec<Plot> {
        let cells = self.field.unknown_around(number);
        cells.filter(|&plot| self.forbid(plot, State::Safe, others) == Ok(true)).collect()
    }

    /// Whether `numbers`, without the mine count, rule out `state` for `plot`.
    fn forbid(&mut self, plot: Plot, state: State, numbers: &[Plot]) -> Result<bool, Halt> {
        self.field.assume(plot, state);
        let woven = self.counter.weave(&self.field, numbers.iter().copied(), self.budget);
        self.field.retract(plot);
        woven?;
        has_no_layout(self.counter.graph.build(&self.counter.web, self.budget))
    }

    fn numbers_around(&self, plot: Plot) -> impl Iterator<Item = Plot> {
        self.field.around(plot).into_iter().filter(|&near| self.field.state(near) == State::Open)
    }

    /// Adds the numbers that share a cell with `number`.
    fn add_partners(&self, number: Plot, list: &mut Vec<Plot>) {
        for partner in self.field.unknown_around(number).flat_map(|plot| self.numbers_around(plot))
        {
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
    mut numbers: Vec<Plot>,
    mut proves: impl FnMut(&[Plot]) -> Result<bool, Halt>,
) -> Vec<Plot> {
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
