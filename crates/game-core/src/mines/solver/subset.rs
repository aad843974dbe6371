//! What some of the numbers prove without the others, and the search for few that are enough.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::budget::Budget;
use super::counter::Counter;
use super::error::Halt;
use super::field::{CellId, Field, State};

/// What followed from the numbers that were last read.
#[derive(Default)]
pub(super) struct Subset {
    counter: Counter,
    by_group: Vec<Option<State>>,
    /// For the cells that none of those numbers touches.
    elsewhere: Option<State>,
}

impl Subset {
    /// Reads `numbers` together, taking what `field` has proved for granted.
    pub(super) fn read(
        &mut self,
        field: &Field,
        numbers: &[CellId],
        uses_count: bool,
        budget: &mut Budget,
    ) -> Result<&Self, Halt> {
        let Self { counter, by_group, elsewhere } = self;
        counter.set_equations(field, numbers.iter().copied(), budget)?;
        by_group.clear();
        if uses_count {
            counter.recount(field, budget)?;
            by_group.extend(counter.risks.of_group.iter().copied().map(certainty));
            *elsewhere = certainty(counter.risks.interior);
        } else {
            counter.graph.build(&counter.equations, budget)?;
            by_group.resize(counter.equations.group_count(), None);
            counter.graph.certain_groups(|group, mined| {
                by_group[group] = Some(if mined { State::Mine } else { State::Safe });
            });
            *elsewhere = None;
        }
        Ok(self)
    }

    /// What they prove of a cell that was unknown.
    pub(super) fn state(&self, id: CellId) -> Option<State> {
        self.counter.equations.group_of(id).map_or(self.elsewhere, |group| self.by_group[group])
    }

    /// Whether they prove anything of the cells that they touch.
    pub(super) fn proves_any(&self) -> bool {
        self.by_group.iter().any(Option::is_some)
    }

    /// All that they prove.
    pub(super) fn proved(&self, field: &Field) -> Vec<(CellId, State)> {
        let cells = match self.elsewhere {
            Some(_) => field.all(State::Unknown).collect(),
            None => self.counter.equations.cells.clone(),
        };
        cells.into_iter().filter_map(|id| Some((id, self.state(id)?))).collect()
    }

    /// The fewest and the most mines that their cells can hold, if all could be counted.
    pub(super) fn mine_range(&self) -> Option<(isize, isize)> {
        self.counter.graph.whole.then(|| self.counter.graph.mine_range())
    }
}

fn certainty(risk: f64) -> Option<State> {
    match risk {
        0.0 => Some(State::Safe),
        1.0 => Some(State::Mine),
        _ => None,
    }
}

/// Adds to `numbers` those that share an unknown cell with them, ring by ring, until they are enough.
/// Tells whether they became so.
pub(super) fn grow(
    field: &Field,
    numbers: &mut Vec<CellId>,
    mut are_enough: impl FnMut(&[CellId]) -> Result<bool, Halt>,
) -> Result<bool, Halt> {
    let mut seen: BTreeSet<CellId> = numbers.iter().copied().collect();
    let mut grown = 0;
    while !are_enough(numbers)? {
        let ring = grown..numbers.len();
        grown = ring.end;
        for index in ring {
            let partners =
                field.unknown_around(numbers[index]).flat_map(|id| field.numbers_around(id));
            numbers.extend(partners.filter(|&partner| seen.insert(partner)));
        }
        if numbers.len() == grown {
            return Ok(false);
        }
    }
    Ok(true)
}

/// Drops items, last first, while the rest are still enough. They are enough wherever it stops, and if
/// no test fails for want of steps, none can be spared.
pub(super) fn shrink<T: Clone>(
    items: &mut Vec<T>,
    mut are_enough: impl FnMut(&[T]) -> Result<bool, Halt>,
) {
    let mut untried = items.len();
    // Long runs can often go together, so each success doubles the run that is tried next.
    let mut run = 1;
    while untried > 0 {
        let start = untried.saturating_sub(run);
        let fewer = [&items[..start], &items[untried..]].concat();
        match are_enough(&fewer) {
            Ok(true) => {
                *items = fewer;
                untried = start;
                run *= 2;
            }
            Ok(false) if untried - start == 1 => untried = start,
            Ok(false) => run = 1,
            Err(_) => return,
        }
    }
}
