//! Judging the moves of an attempt.

use alloc::vec::Vec;

use super::exercise::{Exercise, Goal};
use super::route::lock;
use super::search::{Flaw, Found, Rule, State, Tries};
use crate::blocks::coach::surface::Surface;
use crate::blocks::coach::{Fault, Grade, Retry};
use crate::blocks::engine::{Field, Movement, Placement};
use crate::blocks::{Block, Lock, Point, Well};

/// One piece that a player placed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Move {
    /// Where it went.
    pub placement: Placement,
    fault: Option<Fault>,
}

impl Move {
    pub(super) fn of(lock: &Lock) -> Self {
        let placement = Placement { pose: lock.pose, spin: lock.clear.spin };
        Self { placement, fault: Fault::of(lock) }
    }
}

/// How an attempt stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Standing {
    /// These moves would reach the goal from here. There are none if the search gave up.
    UnderWay(Vec<Placement>),
    /// The goal is reached.
    Reached,
    /// The goal is out of reach.
    Missed(Miss),
}

/// The move that lost an exercise.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Miss {
    /// How many moves came before it.
    pub index: usize,
    /// The well before it.
    pub well: Well,
    /// The move.
    pub played: Placement,
    /// What is wrong with it.
    pub flaw: Flaw,
    /// The empty cells that it covers, and the better move does not.
    pub covered: Vec<Point>,
    /// A line that would have reached the goal instead. It is never empty.
    pub better: Vec<Placement>,
}

/// The rules that the moves so far have kept, each with the state that they have led to.
type Ways<'a> = Vec<(Rule<'a>, State)>;

impl Exercise {
    /// How it stands after `moves`, for a player whose pieces have this `movement`. It searches, which can
    /// take tens of milliseconds.
    pub fn judge(&self, moves: &[Move], movement: Movement) -> Standing {
        let (Some(start), [first, ..]) = (self.start(), moves) else {
            return Standing::UnderWay(self.solution.clone());
        };
        if let Some(mistake) = &self.mistake {
            let flaw = match mistake.retry(first.placement) {
                Some(retry) if is_sound(&retry) => return Standing::Reached,
                Some(retry) => Flaw::NoBetter(retry),
                None => Flaw::DeadEnd,
            };
            return self.miss(moves, 0, flaw, self.solution.clone());
        }
        let mut ways: Ways = self.rules().into_iter().map(|rule| (rule, start.clone())).collect();
        let mut earlier = Vec::new();
        for made in moves {
            let onward = self.follow(&ways, made);
            earlier.push(ways);
            match onward {
                Ok(None) => return Standing::Reached,
                Ok(Some(onward)) => ways = onward,
                Err(flaw) => return self.blame(moves, &earlier, flaw, movement),
            }
        }
        match solve(&ways, movement) {
            Found::Line(line) => Standing::UnderWay(line),
            Found::Unknown => Standing::UnderWay(Vec::new()),
            Found::NoWay => self.blame(moves, &earlier, Flaw::DeadEnd, movement),
        }
    }

    /// The ways that are left after `made`, or `None` if it reaches the goal.
    fn follow<'a>(&self, ways: &Ways<'a>, made: &Move) -> Result<Option<Ways<'a>>, Flaw> {
        let mut onward = Vec::new();
        let mut is_reached = false;
        let mut first_flaw = None;
        for (rule, state) in ways {
            match rule.after(state, made.placement) {
                Ok(None) => is_reached = true,
                Ok(Some(next)) => onward.push((*rule, next)),
                Err(flaw) => _ = first_flaw.get_or_insert(flaw),
            }
        }
        if onward.is_empty() && !is_reached {
            return Err(first_flaw.unwrap_or(Flaw::DeadEnd));
        }
        match &made.fault {
            Some(fault) if self.goal == Goal::Finesse => Err(Flaw::ExtraKeys(fault.clone())),
            _ => Ok((!is_reached).then_some(onward)),
        }
    }

    /// Blames the move after the last state that had a way on. `flaw` is that of the last move followed.
    fn blame(&self, moves: &[Move], earlier: &[Ways], flaw: Flaw, movement: Movement) -> Standing {
        let way_on = |index: usize| match solve(&earlier[index], movement) {
            Found::Line(line) => Some((index, line)),
            _ => None,
        };
        let last_good = (1..earlier.len()).rev().find_map(way_on);
        let (index, better) = last_good.unwrap_or_else(|| (0, self.solution.clone()));
        let flaw = if index + 1 == earlier.len() { flaw } else { Flaw::DeadEnd };
        self.miss(moves, index, flaw, better)
    }

    fn miss(&self, moves: &[Move], index: usize, flaw: Flaw, better: Vec<Placement>) -> Standing {
        let mut well = self.well.clone();
        for made in &moves[..index] {
            lock(&mut well, made.placement.pose);
        }
        let played = moves[index].placement;
        let mut covered = covered_with(&well, played);
        let anyway = better.first().map(|&it| covered_with(&well, it)).unwrap_or_default();
        let already = Field::of(&well).map(|it| Surface::of(&it).covered_cells(&it));
        covered.retain(|cell| !anyway.iter().chain(already.iter().flatten()).any(|it| it == cell));
        Standing::Missed(Miss { index, well, played, flaw, covered, better })
    }
}

/// To beat a blunder is not enough: the coach must have no fault to name either.
fn is_sound(retry: &Retry) -> bool {
    retry.grade == Grade::Best || (retry.grade == Grade::Better && retry.reason.is_none())
}

/// The covered cells of `well` with `placement` locked, other than by rows that it clears.
fn covered_with(well: &Well, placement: Placement) -> Vec<Point> {
    let mut well = well.clone();
    well.place(placement.pose, Block::Garbage);
    let is_full = |y: i16| well.rows().nth(y as usize).is_some_and(|row| !row.contains(&None));
    let field = Field::from_fn(|cell| !well.is_free(cell) && !is_full(cell.y));
    let mut covered = Surface::of(&field).covered_cells(&field);
    covered.retain(|cell| !is_full(cell.y));
    covered
}

/// A line with no half turn is looked for first, as many players never use one.
fn solve(ways: &Ways, movement: Movement) -> Found {
    let mut found = Found::NoWay;
    for movement in [movement.with_half_turns(false), movement] {
        for (rule, state) in ways {
            match rule.solve(state, movement, &mut Tries::default()) {
                Found::NoWay => {}
                Found::Unknown => found = Found::Unknown,
                line @ Found::Line(_) => return line,
            }
        }
    }
    found
}
