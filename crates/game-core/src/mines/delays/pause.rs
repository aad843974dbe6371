//! What there was to be seen during a pause.

use alloc::vec::Vec;

use super::delay::Seen;
use super::trip;
use crate::mines::solver::{Budget, Explanation, Hint, Odds, Pattern, explain, hint_with_flags};
use crate::mines::{Cell, Mines};

/// The steps for each question to the solver.
const STEPS: u64 = 16_000_000;

/// `game` is the board as it stood between a move at `start` and one at `played`.
pub(super) fn seen(game: &Mines, start: Cell, played: Cell, cancelled: &dyn Fn() -> bool) -> Seen {
    let budget = || Budget::new(STEPS).cancel_when(cancelled);
    let (position, flags): (_, Vec<Cell>) = (game.position(), game.flagged().collect());
    // A far move may have been slow for the way there, whatever its logic.
    if start.steps_to(played) < trip::LONG
        && let Ok(Explanation::Certain(proof)) = explain(&position, &flags, played, &mut budget())
        && proof.pattern() > Some(Pattern::Filled)
    {
        return Seen::Solved(proof);
    }
    match hint_with_flags(&position, &flags, start, &mut budget()) {
        Ok(Hint::Safe(proof) | Hint::WrongFlag(proof)) => Seen::Safe(proof),
        Ok(Hint::Guess { odds: Odds::Exact(_), .. }) => Seen::Guess,
        _ => Seen::Unsettled,
    }
}
