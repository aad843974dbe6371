//! 50/50s: two sets of cells that could trade their mines without any number showing it.
//!
//! Only a cell that touches more of one set than of the other can tell them apart. If all such
//! *witnesses* are mines, half of those layouts are lost whatever the player does. A guess that is
//! part of the 50/50 spends that luck and may learn something by it, where any other guess adds its
//! own risk on top.

use alloc::vec;
use alloc::vec::Vec;

use super::budget::Budget;
use super::counter::Counter;
use super::error::Halt;
use super::field::{CellId, Field, State};
use super::supposer::{ROUNDING, Supposer};

/// A 50/50 that cannot be likelier than this is not worth a count.
const NEGLIGIBLE: f64 = 0.01;
const MAX_CHAIN: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct FiftyFifties {
    /// Cells that are a mine only as one side of a 50/50. Nothing is gained by putting them off.
    pub unavoidable: Vec<CellId>,
    /// By cell id: the share of a safe guess there that the 50/50s leave to be won.
    pub spared: Vec<f64>,
}

pub(super) fn find(supposer: &mut Supposer, budget: &mut Budget) -> Result<FiftyFifties, Halt> {
    let field = &supposer.field;
    budget.spend(field.squares.len() * 10)?;
    let unknown: Vec<CellId> = field.all(State::Unknown).collect();
    let mut fifty_fifties = FiftyFifties::none(field);
    for (side_a, side_b) in chains(field) {
        fifty_fifties.weigh(supposer, [&side_a, &side_b], &unknown, budget)?;
    }
    for &id in &unknown {
        let field = &supposer.field;
        let [right, below, across] =
            [(1, 0), (0, 1), (1, 1)].map(|(dx, dy)| field.shifted(id, dx, dy));
        // Away from edges and proved cells, too many witnesses would have to be mines.
        if [id, right, below, across].iter().all(|&id| field.squares[id].unknown == u8::MAX) {
            continue;
        }
        fifty_fifties.weigh(supposer, [&[id], &[right]], &unknown, budget)?;
        fifty_fifties.weigh(supposer, [&[id], &[below]], &unknown, budget)?;
        fifty_fifties.weigh(supposer, [&[id, across], &[right, below]], &unknown, budget)?;
    }
    Ok(fifty_fifties)
}

/// Whether the unknown cell `id` is a mine only as one side of a 50/50. It tries every pair that the cell
/// is in, where [`find`] tries only those that are common.
pub(super) fn is_unavoidable(
    supposer: &mut Supposer,
    id: CellId,
    budget: &mut Budget,
) -> Result<bool, Halt> {
    let field = &supposer.field;
    budget.spend(field.squares.len())?;
    let mut sides = chains(field);
    sides.retain(|(side_a, side_b)| side_a.contains(&id) || side_b.contains(&id));
    sides.extend(field.within_two(id).map(|other| (vec![id], vec![other])));
    for (dx, dy) in [(-1, -1), (-1, 1), (1, -1), (1, 1)] {
        let beside = vec![field.shifted(id, dx, 0), field.shifted(id, 0, dy)];
        sides.push((vec![id, field.shifted(id, dx, dy)], beside));
    }
    let mut found = FiftyFifties::none(field);
    for (side_a, side_b) in &sides {
        found.weigh(supposer, [side_a, side_b], &[], budget)?;
    }
    Ok(found.unavoidable.contains(&id))
}

impl FiftyFifties {
    pub(super) fn none(field: &Field) -> Self {
        Self { unavoidable: Vec::new(), spared: vec![1.0; field.squares.len()] }
    }

    fn weigh(
        &mut self,
        supposer: &mut Supposer,
        sides @ [side_a, side_b]: [&[CellId]; 2],
        unknown: &[CellId],
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let members = || side_a.iter().chain(side_b).copied();
        if members().any(|id| supposer.field.state(id) != State::Unknown) {
            return Ok(());
        }
        let Some(witnesses) = witnesses(&supposer.field, &supposer.now, sides) else {
            return Ok(());
        };
        let mined = || side_a.iter().chain(&witnesses).copied();
        mined().for_each(|id| supposer.field.assume(id, State::Mine));
        for &id in side_b {
            supposer.field.assume(id, State::Safe);
        }
        let counted = supposer.then.count(&supposer.field, budget);
        mined().chain(side_b.iter().copied()).for_each(|id| supposer.field.retract(id));

        let lost = supposer.chance(counted)?;
        if lost == 0.0 {
            return Ok(());
        }
        budget.spend(unknown.len())?;
        let is_all_its_risk = |&id: &CellId| lost > supposer.now.risk(id) * (1.0 - ROUNDING);
        self.unavoidable.extend(members().filter(is_all_its_risk));
        let untouched: Vec<_> = members().chain(mined()).map(|id| (id, self.spared[id])).collect();
        for &id in unknown {
            let safety_ratio = (1.0 - supposer.then.risk(id)) / (1.0 - supposer.now.risk(id));
            self.spared[id] *= 1.0 - lost * safety_ratio;
        }
        for (id, spared) in untouched {
            self.spared[id] = spared;
        }
        Ok(())
    }
}

/// The unknown cells that could tell the sides apart, or `None` if a number already does or they
/// are too unlikely to be mines.
fn witnesses(
    field: &Field,
    now: &Counter,
    [side_a, side_b]: [&[CellId]; 2],
) -> Option<Vec<CellId>> {
    let mut witnesses = Vec::new();
    let mut likelihood = side_a.iter().chain(side_b).map(|&id| now.risk(id)).fold(0.5, f64::min);
    for near in side_a.iter().chain(side_b).flat_map(|&id| field.around(id)) {
        let state = field.state(near);
        if matches!(state, State::Mine | State::Margin) {
            continue;
        }
        let touching = |side: &[CellId]| side.iter().filter(|&&id| field.touch(id, near)).count();
        if touching(side_a) == touching(side_b)
            || [side_a, side_b, &witnesses].iter().any(|list| list.contains(&near))
        {
            continue;
        }
        if state != State::Unknown {
            return None;
        }
        likelihood *= now.risk(near);
        if likelihood < NEGLIGIBLE {
            return None;
        }
        witnesses.push(near);
    }
    Some(witnesses)
}

/// The two sides of each run of four or more cells that numbers join in pairs of one mine and one
/// safe cell.
fn chains(field: &Field) -> Vec<(Vec<CellId>, Vec<CellId>)> {
    let partners = |id: CellId| {
        let is_link = |&number: &CellId| {
            field.state(number) == State::Open && field.squares[number].unknown.count_ones() == 2
        };
        let links = field.around(id).into_iter().filter(is_link);
        links.flat_map(|number| field.unknown_around(number)).filter(move |&other| other != id)
    };
    let mut seen = vec![false; field.squares.len()];
    let mut chains = Vec::new();
    for start in field.numbers.iter().flat_map(|&number| field.unknown_around(number)) {
        if seen[start] || partners(start).next().is_none() {
            continue;
        }
        let mut side_a = Vec::new();
        let mut side_b = Vec::new();
        let mut waiting = vec![(start, true)];
        while let Some((id, is_on_a)) = waiting.pop() {
            if !core::mem::replace(&mut seen[id], true) {
                if is_on_a { &mut side_a } else { &mut side_b }.push(id);
                waiting.extend(partners(id).map(|other| (other, !is_on_a)));
            }
        }
        let is_a_square = side_a.len() == 2
            && field.touch(side_a[0], side_a[1])
            && side_b.iter().all(|&b| side_a.iter().all(|&a| field.touch(a, b)));
        if side_a.len() == side_b.len()
            && (2..=MAX_CHAIN / 2).contains(&side_a.len())
            && !is_a_square
        {
            chains.push((side_a, side_b));
        }
    }
    chains
}
