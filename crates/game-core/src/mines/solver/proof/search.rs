//! Finds the easiest proof: by one number at a time if that will do, then by two, and only then by more.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;

use super::super::budget::Budget;
use super::super::error::Halt;
use super::super::field::{CellId, Field, State};
use super::chain::Chain;
use super::long_step::LongSteps;
use super::whole::Proof;
use super::write_up::write_up;
use crate::mines::{Cell, Position};

/// A proof of the one of `cells` that is easiest for a player with these `flags`, and the nearest to
/// `near` among equals. It is folded by the flags. The cells must be covered.
pub(in crate::mines::solver) fn easiest(
    position: &Position,
    cells: &[Cell],
    flags: &[Cell],
    near: Cell,
    budget: &mut Budget,
) -> Result<Proof, Halt> {
    let shown = Field::showing(position);
    let goals: BTreeSet<CellId> = cells.iter().map(|&cell| shown.id(cell)).collect();
    let distance = |id: CellId| shown.cell(id).squared_distance(near);
    let on_board = flags.iter().filter(|&&flag| position.size().contains(flag));
    let flagged: BTreeSet<CellId> = on_board.map(|&flag| shown.id(flag)).collect();

    let mut chain = Chain::new(shown.clone(), false, &flagged);
    let mut reached = chain.reach(&goals, budget)?;
    if reached.is_empty() {
        chain = Chain::new(shown.clone(), true, &flagged);
        reached = chain.reach(&goals, budget)?;
    }
    if reached.is_empty() {
        let mut nearest_first: Vec<CellId> = goals.iter().copied().collect();
        nearest_first.sort_by_cached_key(|&id| distance(id));
        let mut long_steps = LongSteps::default();
        let goal = budget
            .lend_half(|budget| long_steps.easiest_goal(&chain.field, &nearest_first, budget))
            .ok_or(Halt::Spent)?;
        while reached.is_empty() {
            let deduction = long_steps.towards(&chain, goal, budget)?;
            chain.add(deduction);
            reached = chain.reach(&goals, budget)?;
        }
    }

    let rank = |&id: &CellId| (chain.effort_of(id), distance(id), id);
    let goal = reached.into_iter().min_by_key(rank).ok_or(Halt::Spent)?;
    let steps = write_up(&shown, chain.deductions_for(goal), goal);
    let mut proof = Proof::new(shown.cell(goal), chain.field.state(goal) == State::Mine, steps);
    proof.fold(flags);
    Ok(proof)
}
