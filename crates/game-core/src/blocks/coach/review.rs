//! The placements of a game that cost most.

use alloc::vec::Vec;

use super::advice::serves;
use super::finesse::Fault;
use crate::Game;
use crate::blocks::engine::{Bot, Placement, View};
use crate::blocks::{Blocks, Lock, Mode, Pose};
use crate::replay::{Moment, Playback, Replay};

const STEPS: u32 = 60;
/// A long game is reviewed from this many pieces before its end.
const MOST_PIECES: usize = 1500;
/// The limit for costly moves, and again for finesse faults.
const MOST_MARKS: usize = 10;

/// A move that is worth a second look.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Mark {
    /// The start of the turn.
    pub moment: Moment,
    /// The better placement, or for a finesse fault the one that was played.
    pub pose: Pose,
    /// Why it is marked.
    pub reason: Reason,
}

/// Why a move is marked.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Reason {
    /// In a sprint, it took more keys than it needed.
    Finesse(Fault),
    /// Another placement was clearly better.
    Costly {
        /// How much better, in lines sent.
        lines: f32,
        /// How much that matters.
        severity: Severity,
        /// Whether the better placement needs a hold first.
        after_hold: bool,
    },
}

/// How much a costly move matters.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Severity {
    /// It cost a line or more. Less is a matter of taste.
    Notable,
    /// It cost four lines or more.
    Grave,
    /// It cost the game.
    Losing,
}

impl Severity {
    fn of(lines: f32) -> Option<Self> {
        match lines {
            20.0.. => Some(Self::Losing),
            4.0.. => Some(Self::Grave),
            1.0.. => Some(Self::Notable),
            _ => None,
        }
    }
}

/// The ten costliest moves of a game and, in a sprint, its first ten finesse faults, in order of play
/// and at most one a turn. Once `cancelled` returns true it gives those found so far. There are none
/// under rules that the coach does not [serve](serves).
pub fn review(replay: &Replay<Blocks>, cancelled: &dyn Fn() -> bool) -> Vec<Mark> {
    if !serves(&replay.config().rules) {
        return Vec::new();
    }
    let mut playback = Playback::new(replay.clone());
    let bot = Bot::new();
    let mut costly = Vec::new();
    let mut faults = Vec::new();
    for &[start, end] in turn_bounds(&mut playback).array_windows() {
        if cancelled() {
            break;
        }
        let Some((view, lock)) = placed_between(&mut playback, start, end) else { continue };
        if replay.config().mode == Mode::Sprint
            && let Some(fault) = Fault::of(lock)
        {
            faults.push(Mark { moment: start, pose: lock.pose, reason: Reason::Finesse(fault) });
        }
        let played = Placement { pose: lock.pose, spin: lock.clear.spin };
        if let Some(verdict) = bot.judge(&view, played, STEPS)
            && let Some(severity) = Severity::of(verdict.cost)
        {
            let pose = verdict.best.pose;
            let after_hold = view.queue.first() != Some(&pose.piece);
            let reason = Reason::Costly { lines: verdict.cost, severity, after_hold };
            costly.push((verdict.cost, Mark { moment: start, pose, reason }));
        }
    }
    costly.sort_by(|(one, _), (other, _)| other.total_cmp(one));
    let mut marks: Vec<Mark> = costly.into_iter().take(MOST_MARKS).map(|(_, mark)| mark).collect();
    marks.extend(faults.into_iter().take(MOST_MARKS));
    // The sort is stable, so a costly move is kept before a fault in the same turn.
    marks.sort_by_key(|mark| mark.moment);
    marks.dedup_by_key(|mark| mark.moment);
    marks
}

/// The moments between the turns to review. The first turn starts when the countdown ends.
fn turn_bounds(playback: &mut Playback<Blocks>) -> Vec<Moment> {
    let mut bounds = playback.turns().to_vec();
    playback.seek(bounds.first().copied().unwrap_or_default(), &mut |_| ());
    let start = playback.replay().moment_at(playback.game().now() - playback.game().timer());
    bounds.insert(0, start.min(playback.moment()));
    bounds.split_off(bounds.len().saturating_sub(MOST_PIECES))
}

/// What the player saw at `start`, and the piece locked by `end`. `None` if the turn was an undo.
fn placed_between(
    playback: &mut Playback<Blocks>,
    start: Moment,
    end: Moment,
) -> Option<(View, &Lock)> {
    playback.seek(start, &mut |_| ());
    let view = View::of(playback.game().player())?;
    let pieces_before = playback.game().player().stats().pieces;
    playback.seek(end, &mut |_| ());
    let player = playback.game().player();
    if player.stats().pieces <= pieces_before {
        return None;
    }
    Some((view, player.last_lock()?))
}
