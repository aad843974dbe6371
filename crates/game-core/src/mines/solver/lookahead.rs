//! Ranks the safer guesses by looking one move ahead, at every number that each could show.
//!
//! A guess has a *cost*: how much it lowers the logarithm of the chance to win. The weights below
//! were fitted by least squares to expert games played on from each of several rival guesses.

use alloc::vec;
use alloc::vec::Vec;
use core::mem;

use super::budget::Budget;
use super::counter::Counter;
use super::error::Halt;
use super::field::{CellId, Field, State, bits};
use super::fifty_fifty::FiftyFifties;
use super::patterns::{offset, window};
use super::supposer::{ROUNDING, Supposer};

/// How much of a 50/50's loss is really saved by guessing in it now.
const FIFTY_FIFTY_WEIGHT: f64 = 0.88;
/// The weights of the three lowest risks afterwards, by how many useful cells are proved safe.
const NEXT_RISK_WEIGHTS: [[f64; 3]; 3] = [[0.62, 0.34, 0.34], [0.37, 0.0, 0.0], [0.13, 0.0, 0.0]];
/// The cost of proving only cells that are unlikely to settle their neighbours in turn.
const STALL_COST: f64 = 0.035;
/// What an opening saves, for each untouched cell that it opens and for each unit of risk.
const OPENING_WEIGHT: f64 = 0.056;
/// About the most that an opening can save.
const MAX_OPENING_SAVING: f64 = 0.02;
/// The cost of a guess that can show only one number, and so teaches nothing.
const DEAD_COST: f64 = 0.7;

/// Cells whose risk costs this much more than the least are not looked into.
const WORTH_A_LOOK: f64 = 0.15;
const MAX_CANDIDATES: usize = 60;

#[derive(Clone, Copy, Debug)]
pub(super) struct Candidate {
    pub id: CellId,
    /// The cost of its own risk, and of the 50/50s that it leaves.
    pub cost: f64,
}

/// The average cost of the position after a guess.
pub(super) struct Onward {
    pub cost: f64,
    /// Whether the guess can show only one number.
    pub is_dead: bool,
}

/// A guess that has been looked into.
#[derive(Clone, Copy, Debug)]
pub(super) struct Judged {
    pub guess: Candidate,
    /// Its own cost and that of the position after it.
    pub cost: f64,
    pub is_dead: bool,
}

/// The best guess and its close rivals.
pub(super) struct Ranking {
    /// Best first, and only one of any that cost the same.
    pub guesses: Vec<Judged>,
    /// The risk of the safest guess that was considered.
    pub least_risk: f64,
}

/// The best guess that the budget allows to be judged, and its cost.
pub(super) fn best(
    supposer: &mut Supposer,
    fifty_fifties: &FiftyFifties,
    budget: &mut Budget,
) -> Option<(CellId, f64)> {
    let best = *rank(supposer, fifty_fifties, 0.0, budget).guesses.first()?;
    Some((best.guess.id, best.cost))
}

/// The best guess that the budget allows to be judged, and those that cost up to `leeway` more.
pub(super) fn rank(
    supposer: &mut Supposer,
    fifty_fifties: &FiftyFifties,
    leeway: f64,
    budget: &mut Budget,
) -> Ranking {
    let candidates = candidates(supposer, fifty_fifties);
    let least_risk = candidates.iter().map(|rival| supposer.now.risk(rival.id)).fold(1.0, f64::min);
    let mut guesses: Vec<Judged> = Vec::new();
    let mut limit = f64::INFINITY;
    for guess in candidates {
        if guess.cost - MAX_OPENING_SAVING >= limit {
            break;
        }
        let Ok(onward) = onward(supposer, guess.id, least_risk, limit - guess.cost, budget) else {
            break;
        };
        let cost = guess.cost + if onward.is_dead { DEAD_COST } else { onward.cost };
        // Mirror images differ only by rounding, which should not choose between them.
        if guesses.iter().all(|other| (cost - other.cost).abs() > 1e-9) {
            guesses.push(Judged { guess, cost, is_dead: onward.is_dead });
            limit = limit.min(cost + leeway);
        }
    }
    guesses.retain(|judged| judged.cost <= limit);
    guesses.sort_by(|a, b| a.cost.total_cmp(&b.cost));
    Ranking { guesses, least_risk }
}

/// The cost of a guess that was played. [`DEAD_COST`] only serves to rank, so it is not charged.
pub(super) fn cost_of(
    supposer: &mut Supposer,
    fifty_fifties: &FiftyFifties,
    id: CellId,
    least_risk: f64,
    budget: &mut Budget,
) -> Result<f64, Halt> {
    let onward = onward(supposer, id, least_risk, f64::INFINITY, budget)?;
    Ok(own_cost(&supposer.now, fifty_fifties, id) + onward.cost)
}

fn own_cost(now: &Counter, fifty_fifties: &FiftyFifties, id: CellId) -> f64 {
    -libm::log(1.0 - now.risk(id)) - FIFTY_FIFTY_WEIGHT * libm::log(fifty_fifties.spared[id])
}

/// The cells to look into, best first.
pub(super) fn candidates(
    Supposer { field, now, .. }: &Supposer,
    fifty_fifties: &FiftyFifties,
) -> Vec<Candidate> {
    let candidate = |id| Candidate { id, cost: own_cost(now, fifty_fifties, id) };
    let neighbours = |id: CellId| field.squares[id].unknown.count_ones();
    let mut all: Vec<Candidate> =
        fifty_fifties.unavoidable.iter().copied().map(candidate).collect();
    if all.is_empty() {
        let mut is_remote = vec![true; field.squares.len()];
        for &id in &now.equations.cells {
            is_remote[id] = false;
            for near in field.around(id) {
                is_remote[near] = false;
            }
        }
        // Far from the numbers, cells differ only in how many neighbours they have.
        let mut remote_seen = [false; 9];
        for id in field.all(State::Unknown) {
            if !is_remote[id] || !mem::replace(&mut remote_seen[neighbours(id) as usize], true) {
                all.push(candidate(id));
            }
        }
    }
    let least = all.iter().map(|rival| rival.cost).fold(f64::INFINITY, f64::min);
    all.retain(|rival| rival.cost <= least + WORTH_A_LOOK);
    all.sort_by(|a, b| a.cost.total_cmp(&b.cost).then(neighbours(a.id).cmp(&neighbours(b.id))));
    all.truncate(MAX_CANDIDATES);
    all
}

/// The position once `id` has proved safe. It stops with a lower bound when the cost reaches `limit`.
pub(super) fn onward(
    supposer: &mut Supposer,
    id: CellId,
    least_risk: f64,
    limit: f64,
    budget: &mut Budget,
) -> Result<Onward, Halt> {
    supposer.field.assume(id, State::Open);
    let onward = average_over_numbers(supposer, id, least_risk, limit, budget);
    supposer.field.retract(id);
    onward
}

fn average_over_numbers(
    supposer: &mut Supposer,
    id: CellId,
    least_risk: f64,
    limit: f64,
    budget: &mut Budget,
) -> Result<Onward, Halt> {
    let Supposer { field, now, then, .. } = supposer;
    let safety = 1.0 - now.risk(id);
    let opening_saving = opening_saving(field, now, id, least_risk);
    // It starts out owing nothing, as if it showed only the mines already proved around it.
    let known_mines = mem::take(&mut field.squares[id].owed);
    let stated = then.set_equations(field, field.numbers.iter().copied().chain([id]), budget);
    field.squares[id].owed = known_mines;
    stated?;
    let mut cost = 0.0;
    let mut unseen = 1.0;
    for more_mines in 0..=field.squares[id].unknown.count_ones() {
        if more_mines > 0 {
            supposer.then.equations.raise_last();
        }
        let counted = supposer.then.recount(&supposer.field, budget);
        let chance = supposer.chance(counted)? / safety;
        if chance > 1.0 - ROUNDING {
            return Ok(Onward {
                cost: next_move_cost(&supposer.field, &supposer.then),
                is_dead: true,
            });
        }
        if chance > 0.0 {
            cost += chance * next_move_cost(&supposer.field, &supposer.then);
            unseen -= chance;
        }
        if more_mines == 0 {
            cost -= chance * opening_saving;
        }
        if cost >= limit || unseen < ROUNDING {
            break;
        }
    }
    Ok(Onward { cost, is_dead: false })
}

/// What it saves if no unknown cell around `id` is a mine.
pub(super) fn opening_saving(field: &Field, now: &Counter, id: CellId, least_risk: f64) -> f64 {
    let untouched = field.unknown_around(id).filter(|&near| now.equations.group_of(near).is_none());
    OPENING_WEIGHT * least_risk * untouched.count() as f64
}

/// The cost of a position, from its safest cells that can teach something.
pub(super) fn next_move_cost(field: &Field, counter: &Counter) -> f64 {
    let in_doubt = |id| !matches!(counter.risk(id), 0.0 | 1.0);
    let interior = counter.rest(field).interior;
    let mut lowest =
        [0, 1, 2].map(|rank| if rank < interior { counter.risks.interior.min(0.5) } else { 0.5 });
    let mut safe = 0;
    let mut settling = 0.0;
    for &id in &counter.equations.cells {
        let risk = counter.risk(id);
        if risk >= lowest[2] && risk > 0.0 || is_dead(field, counter, id) {
            continue;
        }
        if risk > 0.0 {
            lowest[2] = risk;
            lowest.sort_by(f64::total_cmp);
        } else {
            safe += 1;
            // The chance that its neighbours are all safe or all mines, as if they were independent.
            let risks = field
                .unknown_around(id)
                .filter(|&near| in_doubt(near))
                .map(|near| counter.risk(near));
            let (none, all) =
                risks.fold((1.0, 1.0), |(none, all), risk| (none * (1.0 - risk), all * risk));
            settling += none + all;
        }
    }
    let interior_in_doubt = interior > 0 && !matches!(counter.risks.interior, 0.0 | 1.0);
    if !interior_in_doubt && !counter.equations.cells.iter().any(|&id| in_doubt(id)) {
        return 0.0;
    }
    let weights = NEXT_RISK_WEIGHTS.get(safe).unwrap_or(&[0.0; 3]);
    let stall = if safe == 0 { 0.0 } else { STALL_COST * libm::exp(-settling) };
    stall + weights.iter().zip(lowest).map(|(weight, risk)| weight * risk).sum::<f64>()
}

/// Whether the numbers around `id` already add up to what it would show.
pub(super) fn is_dead(field: &Field, counter: &Counter, id: CellId) -> bool {
    if field.unknown_around(id).any(|near| counter.equations.group_of(near).is_none()) {
        return false;
    }
    let in_doubt = |cells: u64| {
        let doubtful = bits(cells).filter(|&place| {
            let (dx, dy) = offset(place);
            (dx, dy) != (0, 0) && !matches!(counter.risk(field.shifted(id, dx, dy)), 0.0 | 1.0)
        });
        doubtful.fold(0, |set, place| set | 1_u64 << place)
    };
    let mut unexplained = in_doubt(window(field.squares[id].unknown, 0, 0));
    for (dx, dy) in (-2..=2).flat_map(|dy| (-2..=2).map(move |dx| (dx, dy))) {
        let square = field.squares[field.shifted(id, dx, dy)];
        let cells = window(square.unknown, dx, dy);
        if square.state == State::Open && cells & unexplained != 0 {
            let cells = in_doubt(cells);
            if cells & !unexplained == 0 {
                unexplained ^= cells;
            }
        }
    }
    unexplained == 0
}
