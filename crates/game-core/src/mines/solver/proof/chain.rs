//! Proves cells in order of the effort that their whole proofs take, so that each gets a short one.

use alloc::collections::{BTreeSet, BinaryHeap};
use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::super::budget::{Budget, Spent};
use super::super::field::{CellId, Field, State};
use super::deduction::{Deduction, Rule};

/// The effort of a longer proof is not added up in full, which keeps a long chain from taking square time.
const MOST_STEPS_WEIGHED: usize = 100;
/// A flagged mine that takes this much more than the easiest goal may still lead to an easier one.
const EFFORT_THAT_FLAGS_SAVE: u32 = 30;
const STEPS_PER_NUMBER: usize = 20;
const STEPS_PER_PARTNER: usize = 20;
const STEPS_PER_DEDUCTION: usize = 150;

struct Link {
    deduction: Deduction,
    /// Of the deduction and all that it rests on.
    effort: u32,
}

pub(super) struct Chain<'a> {
    /// With every cell that is proved so far.
    pub field: Field,
    uses_pairs: bool,
    /// The player's flags. A mine under one takes no effort to use, once it is proved.
    flags: &'a BTreeSet<CellId>,
    links: Vec<Link>,
    /// By cell id: the link that proved it.
    sources: Vec<u32>,
    /// The efforts and indices of the links that hold but are not applied yet.
    waiting: BinaryHeap<Reverse<(u32, u32)>>,
    /// The pairs of numbers that have given a link. A number alone is paired with itself.
    used: BTreeSet<(CellId, CellId)>,
    /// The numbers that have changed since they were last tried.
    changed: Vec<CellId>,
}

impl<'a> Chain<'a> {
    /// `field` must have nothing proved.
    pub(super) fn new(field: Field, uses_pairs: bool, flags: &'a BTreeSet<CellId>) -> Self {
        Self {
            uses_pairs,
            flags,
            links: Vec::new(),
            sources: vec![0; field.squares.len()],
            waiting: BinaryHeap::new(),
            used: BTreeSet::new(),
            changed: field.numbers.iter().rev().copied().collect(),
            field,
        }
    }

    /// Proves cells until it has the easiest of `goals` and any that may be as easy, and returns those.
    /// There are none if nothing more follows.
    pub(super) fn reach(
        &mut self,
        goals: &BTreeSet<CellId>,
        budget: &mut Budget,
    ) -> Result<Vec<CellId>, Spent> {
        let mut reached = Vec::new();
        let mut limit = u32::MAX;
        let slack = if self.flags.is_empty() { 0 } else { EFFORT_THAT_FLAGS_SAVE };
        while reached.len() < goals.len() {
            if let Err(spent) = self.try_changed(budget) {
                return if reached.is_empty() { Err(spent) } else { Ok(reached) };
            }
            let Some(Reverse((effort, index))) = self.waiting.pop() else { break };
            if effort > limit {
                break;
            }
            self.reduce_by_flags(index as usize);
            for &(id, state) in &self.links[index as usize].deduction.claims {
                if self.field.state(id) != State::Unknown {
                    continue;
                }
                self.field.assume(id, state);
                self.sources[id] = index;
                self.changed.extend(self.field.numbers_around(id));
                if goals.contains(&id) {
                    reached.push(id);
                    limit = limit.min(effort.saturating_add(slack));
                }
            }
        }
        Ok(reached)
    }

    /// A player takes flags off the numbers before looking for a pattern, so the step must do so too.
    fn reduce_by_flags(&mut self, index: usize) {
        let rule = &self.links[index].deduction.rule;
        if !matches!(rule, Rule::One(_)) {
            let around = rule.numbers().into_iter().flat_map(|number| self.field.around(number));
            let flagged: Vec<CellId> = around.filter(|&id| self.is_flagged_mine(id)).collect();
            self.links[index].deduction.rely_on(flagged);
        }
    }

    fn is_flagged_mine(&self, id: CellId) -> bool {
        self.field.state(id) == State::Mine && self.flags.contains(&id)
    }

    fn try_changed(&mut self, budget: &mut Budget) -> Result<(), Spent> {
        while let Some(number) = self.changed.pop() {
            let mut steps = STEPS_PER_NUMBER;
            if let Some(deduction) = Deduction::by_one(&self.field, number) {
                steps += self.add_once((number, number), deduction);
            } else if self.uses_pairs && self.field.squares[number].unknown != 0 {
                let is_live = |&id: &CellId| {
                    self.field.state(id) == State::Open && self.field.squares[id].unknown != 0
                };
                let partners: Vec<CellId> = self.field.within_two(number).filter(is_live).collect();
                for pair in
                    partners.into_iter().flat_map(|other| [(number, other), (other, number)])
                {
                    steps += STEPS_PER_PARTNER;
                    if let Some(deduction) = Deduction::by_two(&self.field, pair.0, pair.1) {
                        steps += self.add_once(pair, deduction);
                    }
                }
            }
            budget.spend(steps)?;
        }
        Ok(())
    }

    /// Returns the steps that it took.
    fn add_once(&mut self, numbers: (CellId, CellId), deduction: Deduction) -> usize {
        if !self.used.insert(numbers) {
            return STEPS_PER_PARTNER;
        }
        let effort = self.add(deduction) as usize;
        STEPS_PER_DEDUCTION + STEPS_PER_PARTNER * effort.min(MOST_STEPS_WEIGHED)
    }

    /// Offers a deduction whose premises are proved, and returns the effort of its whole proof.
    pub(super) fn add(&mut self, deduction: Deduction) -> u32 {
        let effort = self.effort_of_all(&deduction.premises).saturating_add(deduction.effort());
        self.waiting.push(Reverse((effort, self.links.len() as u32)));
        self.links.push(Link { deduction, effort });
        effort
    }

    /// The effort of the whole proof of a proved cell.
    pub(super) fn effort_of(&self, id: CellId) -> u32 {
        self.links[self.sources[id] as usize].effort
    }

    /// The effort of proving all of `cells`, with each step counted once.
    fn effort_of_all(&self, cells: &[CellId]) -> u32 {
        let mut counted = Vec::new();
        let mut needed = cells.to_vec();
        let mut total = 0;
        let mut hardest = 0;
        while let Some(id) = needed.pop()
            && counted.len() < MOST_STEPS_WEIGHED
        {
            let index = self.sources[id];
            if !self.is_flagged_mine(id) && !counted.contains(&index) {
                counted.push(index);
                let link = &self.links[index as usize];
                total += link.deduction.effort();
                hardest = hardest.max(link.effort);
                needed.extend(&link.deduction.premises);
            }
        }
        total.max(hardest)
    }

    /// The deductions that prove `goal`, each straight after those that it rests on.
    pub(super) fn deductions_for(&self, goal: CellId) -> Vec<Deduction> {
        let mut ordered = Vec::new();
        let mut begun = BTreeSet::new();
        let mut stack = vec![(self.sources[goal], false)];
        while let Some((index, is_ready)) = stack.pop() {
            let deduction = &self.links[index as usize].deduction;
            if is_ready {
                ordered.push(deduction.clone());
            } else if begun.insert(index) {
                stack.push((index, true));
                stack.extend(deduction.premises.iter().rev().map(|&id| (self.sources[id], false)));
            }
        }
        ordered
    }
}
