//! The search that serves each goal, behind one measure of worth.
//!
//! Worths are in lines of attack where spins pay, and otherwise in pieces. Only their differences mean
//! anything, and only between positions with as many pieces in view.

use alloc::vec::Vec;

use super::goal::Goal;
use super::position::Position;
use super::{search, stacking};
use crate::blocks::Clear;
use crate::blocks::engine::{Bot, Digger, GarbageRows, Placement, tuning};

/// How hard to think, as the number of lines that are followed at each depth.
#[derive(Clone, Copy)]
pub(super) struct Effort(u32);

impl Effort {
    /// For each piece of a line that is played out.
    pub(super) const QUICK: Self = Self(6);
    /// For a move that is judged.
    pub(super) const FULL: Self = Self(16);
    /// For a hint, of which there is only one at a time.
    pub(super) const DEEP: Self = Self(100);
}

/// The placements that the coach may ask for, best first, with their worths.
pub(super) fn rank(position: &Position, Effort(width): Effort) -> Vec<(Placement, f32)> {
    match position.goal {
        Goal::Attack | Goal::Score => {
            let mut bot = Bot::new();
            bot.see(&position.plain_view());
            bot.think(width * position.view.queue.len() as u32);
            bot.choices().iter().map(|choice| (choice.placement, choice.worth)).collect()
        }
        Goal::Dig => {
            // Its figures for two wells differ by chance unless both are searched widely.
            let steps = 3 * width * position.view.queue.len() as u32 / 2;
            let garbage = GarbageRows::of(&position.well);
            let plans = Digger::new().plans(&position.plain_view(), garbage, steps);
            plans.iter().map(|plan| (plan.placements[0], -plan.pieces)).collect()
        }
        Goal::Time | Goal::Quads | Goal::Clean => search::rank(position, width as usize),
    }
}

/// The worth of the best line from `position`.
pub(super) fn worth(position: &Position, effort: Effort) -> f32 {
    if position.is_finished() {
        return 0.0;
    }
    rank(position, effort).first().map_or(loss(position.goal), |&(_, worth)| worth)
}

/// The worth of the best line that begins with `placement`, or `None` if it cannot be made.
pub(super) fn worth_of(position: &Position, placement: Placement) -> Option<f32> {
    let (next, clear) = position.after(placement)?;
    if next.is_lost_by(placement) {
        return Some(loss(position.goal));
    }
    Some(gain(clear, &next) + worth(&next, Effort::FULL))
}

/// What a placement earns by itself, given the position that it leads to.
pub(super) fn gain(clear: Clear, next: &Position) -> f32 {
    let field = &next.view.field;
    match next.goal {
        Goal::Attack | Goal::Score => tuning::credit(clear) - stacking::upkeep(field),
        Goal::Dig => -1.0,
        _ if next.is_finished() => -1.0,
        goal => stacking::gain(goal, clear, field),
    }
}

/// The worth of a lost game.
pub(super) fn loss(goal: Goal) -> f32 {
    if goal.rewards_spins() { 2.0 * tuning::LOSS } else { search::LOSS }
}
