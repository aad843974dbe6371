//! Putting a price on each gap between clicks.

use alloc::collections::BTreeSet;
use alloc::vec::Vec;
use core::cmp::Reverse;

use super::clicks::{self, Click, Effect};
use super::delay::{Delay, Kind};
use super::pause;
use crate::Millis;
use crate::mines::Mines;
use crate::replay::Replay;

const MOST_PAUSES: usize = 5;
/// A pause costs at least this much, and at least twice the usual time for a move.
const LEAST_PAUSE: Millis = 300;

/// The five longest pauses of `replay` and every other delay, the costliest first.
///
/// The usual time for a move is the median between those that changed the board. A pause or a trip costs
/// what it took beyond that. A needless click costs the time since the click before it, up to the usual.
pub fn find(replay: &Replay<Mines>, cancelled: &dyn Fn() -> bool) -> Vec<Delay> {
    let clicks = clicks::of(replay);
    let moves: Vec<&Click> = clicks.iter().filter(|it| it.effect != Effect::EmptyChord).collect();
    let usual = usual_gap(&moves);
    let mut delays = Vec::new();

    let mut gaps: Vec<[&Click; 2]> = moves.array_windows().copied().collect();
    gaps.sort_by_key(|&[last, next]| Reverse(gap(last, next)));
    for (place, [last, next]) in gaps.into_iter().enumerate() {
        let cost = gap(last, next).saturating_sub(usual);
        if place < MOST_PAUSES && cost >= LEAST_PAUSE.max(usual.saturating_mul(2)) {
            let game = replay.until(next.before).play_out();
            let seen = pause::seen(&game, last.cell, next.cell, cancelled);
            delays.push(between(last, next, Kind::Pause(seen), cost));
        } else if let Some(passed) = next.passed {
            delays.push(between(last, next, Kind::Trip(passed), cost));
        }
    }

    let priced: BTreeSet<usize> = delays.iter().map(|delay| delay.from.moves).collect();
    let mut is_in_priced_gap = false;
    for [last, next] in clicks.array_windows() {
        if last.effect != Effect::EmptyChord {
            is_in_priced_gap = priced.contains(&last.after().moves);
        }
        let kind = match next.effect {
            Effect::Useful => continue,
            Effect::UnusedFlag => Kind::UnusedFlag,
            // Its time is a part of the pause or the trip that it was made in.
            Effect::EmptyChord if is_in_priced_gap => continue,
            Effect::EmptyChord => Kind::EmptyChord,
        };
        delays.push(between(last, next, kind, gap(last, next).min(usual)));
    }
    delays.retain(|delay| delay.cost > 0);
    delays.sort_by_key(|delay| (Reverse(delay.cost), delay.to));
    delays
}

fn gap(last: &Click, next: &Click) -> Millis {
    next.timer - last.timer
}

/// Moves in one instant are left out, as they only set up a position.
fn usual_gap(moves: &[&Click]) -> Millis {
    let gaps = moves.array_windows().map(|[last, next]| gap(last, next));
    let mut gaps: Vec<Millis> = gaps.filter(|&gap| gap > 0).collect();
    gaps.sort_unstable();
    gaps.get(gaps.len().saturating_sub(1) / 2).copied().unwrap_or_default()
}

fn between(last: &Click, next: &Click, kind: Kind, cost: Millis) -> Delay {
    Delay {
        kind,
        cost,
        from: last.after(),
        to: next.before,
        timer: last.timer,
        start: last.cell,
        cell: next.cell,
    }
}
