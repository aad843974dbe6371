//! Hints for the piece in play.

use alloc::vec::Vec;

use crate::blocks::Rules;
use crate::blocks::engine::{Bot, Movement, PerfectClear, Placement, View};

const BOT_STEPS: u32 = 1000;
const PERFECT_CLEAR_STEPS: u64 = 5_000_000;

/// Whether the engine knows these rules, and with it the bot and the coach.
pub fn serves(rules: &Rules) -> bool {
    Movement::of(rules).is_some()
}

/// The bot's choice, which may need a hold first. `None` if the piece cannot move, or once `cancelled`
/// returns true.
pub fn best_placement(view: &View, cancelled: &dyn Fn() -> bool) -> Option<Placement> {
    let mut bot = Bot::new();
    bot.see(view);
    for _ in 0..BOT_STEPS {
        if cancelled() {
            return None;
        }
        if !bot.think(1) {
            break;
        }
    }
    bot.choices().first().map(|choice| choice.placement)
}

/// The placements of the lowest perfect clear that the pieces in view can make. There are none if no
/// clear is found in a second or so, or once `cancelled` returns true.
pub fn perfect_clear(view: &View, cancelled: &dyn Fn() -> bool) -> Vec<Placement> {
    PerfectClear::hint_unless(view, PERFECT_CLEAR_STEPS, cancelled).unwrap_or_default()
}
