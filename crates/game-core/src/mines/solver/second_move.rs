//! Chooses between guesses that are close after one move, by looking at the move after that too.

use super::budget::Budget;
use super::counter::Counter;
use super::error::Halt;
use super::field::{CellId, State};
use super::fifty_fifty::FiftyFifties;
use super::lookahead::{self, Judged, Ranking};
use super::supposer::{ROUNDING, Supposer};

/// A guess that costs this much more than the best after one move is seldom better after two.
pub(super) const LEEWAY: f64 = 0.012;
const MOST_RIVALS: usize = 4;
/// The weight of the cost after two moves. Both costs are estimates, so the one after one move has the rest.
const SECOND_MOVE_WEIGHT: f64 = 0.6;
/// The second moves that are tried after each number, if one is safe and if none is.
const SAFE_REPLIES: usize = 2;
const RISKY_REPLIES: usize = 5;
/// A number that is less likely than this is not followed further.
const RARE: f64 = 0.01;
/// An expert board needs far fewer. The limit keeps a guess on a huge board quick.
const STEPS: u64 = 3_000_000;
/// Finding the second moves to try looks at the whole board.
const STEPS_PER_SQUARE: usize = 5;

/// The best guess that the budget allows to be judged.
pub(super) fn best(
    supposer: &mut Supposer,
    fifty_fifties: &FiftyFifties,
    budget: &mut Budget,
) -> Option<CellId> {
    let Ranking { mut guesses, least_risk } =
        lookahead::rank(supposer, fifty_fifties, LEEWAY, budget);
    let mut best = guesses.first()?.guess.id;
    guesses.retain(|judged| !judged.is_dead);
    guesses.truncate(MOST_RIVALS);
    let is_too_large = (supposer.field.squares.len() * STEPS_PER_SQUARE) as u64 > STEPS;
    if guesses.len() < 2 || is_too_large {
        return Some(best);
    }
    let mut sequel = Sequel::new(supposer, least_risk);
    let mut least_cost = f64::INFINITY;
    budget.lend(STEPS, |budget| {
        for Judged { guess, cost: after_one, .. } in guesses {
            let Ok(onward) = sequel.cost_after(guess.id, budget) else { break };
            let after_two = guess.cost + onward;
            let cost = after_one + SECOND_MOVE_WEIGHT * (after_two - after_one);
            if cost < least_cost {
                best = guess.id;
                least_cost = cost;
            }
        }
    });
    Some(best)
}

/// A position, and one that follows a guess in it.
struct Sequel<'a> {
    before: &'a Supposer,
    after: Supposer,
    least_risk: f64,
    /// The guess has paid for the 50/50s, so the second move is not charged for them again.
    no_fifty_fifties: FiftyFifties,
}

impl<'a> Sequel<'a> {
    fn new(before: &'a Supposer, least_risk: f64) -> Self {
        let after = Supposer {
            field: before.field.clone(),
            now: Counter::default(),
            ln_layouts: before.ln_layouts,
            then: Counter::default(),
        };
        Self { before, after, least_risk, no_fifty_fifties: FiftyFifties::none(&before.field) }
    }

    /// The average cost of the best second move, once `id` has proved safe.
    fn cost_after(&mut self, id: CellId, budget: &mut Budget) -> Result<f64, Halt> {
        self.after.field.assume(id, State::Open);
        self.after.field.numbers.push(id);
        let cost = self.average_over_numbers(id, budget);
        self.after.field.numbers.pop();
        self.after.field.retract(id);
        self.after.field.squares[id] = self.before.field.squares[id];
        cost
    }

    fn average_over_numbers(&mut self, id: CellId, budget: &mut Budget) -> Result<f64, Halt> {
        let Supposer { field, now, .. } = self.before;
        let safety = 1.0 - now.risk(id);
        let mut cost = 0.0;
        let mut unseen = 1.0;
        for more_mines in 0..=field.squares[id].unknown.count_ones() {
            self.after.field.squares[id].owed = more_mines as i8;
            let counted = self.after.now.count(&self.after.field, budget);
            let chance = self.before.chance(counted)? / safety;
            let Ok(ln_layouts) = counted else { continue };
            self.after.ln_layouts = ln_layouts;
            let estimate = lookahead::next_move_cost(&self.after.field, &self.after.now);
            let is_followed = estimate > 0.0 && chance > RARE;
            let reply = if is_followed { self.best_reply(budget)? } else { None };
            cost += chance * reply.unwrap_or(estimate);
            if more_mines == 0 {
                cost -= chance * lookahead::opening_saving(field, now, id, self.least_risk);
            }
            unseen -= chance;
            if unseen < ROUNDING {
                break;
            }
        }
        Ok(cost)
    }

    /// The cost of the best second move, unless none that was tried teaches anything.
    fn best_reply(&mut self, budget: &mut Budget) -> Result<Option<f64>, Halt> {
        let after = &mut self.after;
        budget.spend(after.field.squares.len() * STEPS_PER_SQUARE)?;
        let mut replies = lookahead::candidates(after, &self.no_fifty_fifties);
        replies.retain(|reply| {
            after.now.risk(reply.id) < 1.0
                && !lookahead::is_dead(&after.field, &after.now, reply.id)
        });
        let least_risk = replies.first().map_or(0.0, |reply| after.now.risk(reply.id));
        replies.truncate(if least_risk == 0.0 { SAFE_REPLIES } else { RISKY_REPLIES });
        let mut least_cost = f64::INFINITY;
        for reply in replies {
            if reply.cost >= least_cost {
                break;
            }
            let onward =
                lookahead::onward(after, reply.id, least_risk, least_cost - reply.cost, budget)?;
            if !onward.is_dead {
                least_cost = least_cost.min(reply.cost + onward.cost);
            }
        }
        Ok(least_cost.is_finite().then_some(least_cost))
    }
}
