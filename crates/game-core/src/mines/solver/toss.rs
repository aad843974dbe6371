//! Coin tosses: two sets of cells that could trade their mines without any number showing it.
//!
//! Only a cell that touches more of one set than of the other can tell them apart. If all such
//! *witnesses* are mines, half of those layouts are lost whatever the player does. A guess that is
//! part of the toss spends that luck and may learn something by it, where any other guess adds its
//! own risk on top.

use alloc::vec;
use alloc::vec::Vec;

use super::Halt;
use super::budget::Budget;
use super::counter::Counter;
use super::field::{Field, Plot, State};
use super::guess::{Dilemma, ROUNDING};

/// A toss that cannot be likelier than this is not worth a count.
const NEGLIGIBLE: f64 = 0.01;
const MAX_CHAIN: usize = 16;

#[derive(Clone, Debug, Default)]
pub(super) struct Tosses {
    /// Cells that are a mine only as one side of a toss. Nothing is gained by putting them off.
    pub unavoidable: Vec<Plot>,
    /// By plot: the share of a safe guess there that the tosses leave to be won.
    pub spared: Vec<f64>,
}

pub(super) fn find(dilemma: &mut Dilemma, budget: &mut Budget) -> Result<Tosses, Halt> {
    let field = &dilemma.field;
    budget.spend(field.squares.len() * 10)?;
    let unknown: Vec<Plot> = field.all(State::Unknown).collect();
    let mut tosses = Tosses { unavoidable: Vec::new(), spared: vec![1.0; field.squares.len()] };
    for (heads, tails) in chains(field) {
        tosses.weigh(dilemma, [&heads, &tails], &unknown, budget)?;
    }
    for &plot in &unknown {
        let field = &dilemma.field;
        let [right, below, across] =
            [(1, 0), (0, 1), (1, 1)].map(|(dx, dy)| field.shifted(plot, dx, dy));
        // Away from edges and proved cells, too many witnesses would have to be mines.
        if [plot, right, below, across].iter().all(|&plot| field.squares[plot].unknown == u8::MAX) {
            continue;
        }
        tosses.weigh(dilemma, [&[plot], &[right]], &unknown, budget)?;
        tosses.weigh(dilemma, [&[plot], &[below]], &unknown, budget)?;
        tosses.weigh(dilemma, [&[plot, across], &[right, below]], &unknown, budget)?;
    }
    Ok(tosses)
}

impl Tosses {
    fn weigh(
        &mut self,
        dilemma: &mut Dilemma,
        sides @ [heads, tails]: [&[Plot]; 2],
        unknown: &[Plot],
        budget: &mut Budget,
    ) -> Result<(), Halt> {
        let members = || heads.iter().chain(tails).copied();
        if members().any(|plot| dilemma.field.state(plot) != State::Unknown) {
            return Ok(());
        }
        let Some(witnesses) = witnesses(&dilemma.field, &dilemma.now, sides) else { return Ok(()) };
        let mined = || heads.iter().chain(&witnesses).copied();
        mined().for_each(|plot| dilemma.field.assume(plot, State::Mine));
        for &plot in tails {
            dilemma.field.assume(plot, State::Safe);
        }
        let counted = dilemma.then.count(&dilemma.field, budget);
        mined().chain(tails.iter().copied()).for_each(|plot| dilemma.field.retract(plot));

        let lost = dilemma.chance(counted)?;
        if lost == 0.0 {
            return Ok(());
        }
        budget.spend(unknown.len())?;
        let is_all_its_risk = |&plot: &Plot| lost > dilemma.now.risk(plot) * (1.0 - ROUNDING);
        self.unavoidable.extend(members().filter(is_all_its_risk));
        let untouched: Vec<_> =
            members().chain(mined()).map(|plot| (plot, self.spared[plot])).collect();
        for &plot in unknown {
            let safety_ratio = (1.0 - dilemma.then.risk(plot)) / (1.0 - dilemma.now.risk(plot));
            self.spared[plot] *= 1.0 - lost * safety_ratio;
        }
        for (plot, spared) in untouched {
            self.spared[plot] = spared;
        }
        Ok(())
    }
}

/// The unknown cells that could tell the sides apart, or `None` if a number already does or they
/// are too unlikely to be mines.
fn witnesses(field: &Field, now: &Counter, [heads, tails]: [&[Plot]; 2]) -> Option<Vec<Plot>> {
    let mut witnesses = Vec::new();
    let mut likelihood = heads.iter().chain(tails).map(|&plot| now.risk(plot)).fold(0.5, f64::min);
    for near in heads.iter().chain(tails).flat_map(|&plot| field.around(plot)) {
        let state = field.state(near);
        if matches!(state, State::Mine | State::Margin) {
            continue;
        }
        let touching = |side: &[Plot]| side.iter().filter(|&&plot| field.touch(plot, near)).count();
        if touching(heads) == touching(tails)
            || [heads, tails, &witnesses].iter().any(|list| list.contains(&near))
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
fn chains(field: &Field) -> Vec<(Vec<Plot>, Vec<Plot>)> {
    let partners = |plot: Plot| {
        let is_link = |&number: &Plot| {
            field.state(number) == State::Open && field.squares[number].unknown.count_ones() == 2
        };
        let links = field.around(plot).into_iter().filter(is_link);
        links.flat_map(|number| field.unknown_around(number)).filter(move |&other| other != plot)
    };
    let mut seen = vec![false; field.squares.len()];
    let mut chains = Vec::new();
    for start in field.numbers.iter().flat_map(|&number| field.unknown_around(number)) {
        if seen[start] || partners(start).next().is_none() {
            continue;
        }
        let (mut heads, mut tails) = (Vec::new(), Vec::new());
        let mut waiting = vec![(start, true)];
        while let Some((plot, is_head)) = waiting.pop() {
            if !core::mem::replace(&mut seen[plot], true) {
                if is_head { &mut heads } else { &mut tails }.push(plot);
                waiting.extend(partners(plot).map(|other| (other, !is_head)));
            }
        }
        let is_a_square = heads.len() == 2
            && field.touch(heads[0], heads[1])
            && tails.iter().all(|&tail| heads.iter().all(|&head| field.touch(head, tail)));
        if heads.len() == tails.len() && (2..=MAX_CHAIN / 2).contains(&heads.len()) && !is_a_square
        {
            chains.push((heads, tails));
        }
    }
    chains
}
