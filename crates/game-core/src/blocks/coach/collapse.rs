//! A run of mistakes, as one mark where it began.

use alloc::vec::Vec;

use super::marks::{Mark, Severity};
use super::turns::Transcript;

/// This many mistakes one after another are a collapse, even if the player recovers.
const SHORTEST_RUN: usize = 3;
/// On the way to a full well, mistakes belong together if no more pieces than this lie between them.
const WIDEST_GAP: u32 = 1;
/// From this height on, no move is expected to save a game that was then lost.
const HOPELESS_HEIGHT: usize = 16;

/// `marks`, which are in order of play, with each collapse as its first mark.
pub(super) fn merge(transcript: &Transcript, mut marks: Vec<Mark>) -> Vec<Mark> {
    for end in (0..transcript.turns.len()).filter(|&index| transcript.tops_out(index)) {
        let run = fatal_run(transcript, &marks, end);
        if let Some(mut mark) = joined(&marks[run.clone()]) {
            mark.severity = Severity::Losing;
            marks.splice(run, [mark]);
        }
    }
    let follows = |one: &Mark, other: &Mark| {
        other.piece == one.piece + 1 && one.severity.max(other.severity) < Severity::Losing
    };
    let mut merged = Vec::new();
    for run in marks.chunk_by(follows) {
        if run.len() >= SHORTEST_RUN {
            merged.extend(joined(run));
        } else {
            merged.extend_from_slice(run);
        }
    }
    merged
}

/// The places in `marks` of the mistakes that led to the well filling up with turn number `end`.
fn fatal_run(transcript: &Transcript, marks: &[Mark], end: usize) -> core::ops::Range<usize> {
    let last = &transcript.turns[end];
    let stop = marks.partition_point(|mark| mark.piece <= last.piece);
    let mut start = stop;
    let mut gap = 0;
    for (index, turn) in transcript.turns[..=end].iter().enumerate().rev() {
        let is_hopeless = turn.position.well.stack_height() >= HOPELESS_HEIGHT;
        if (index < end && transcript.tops_out(index)) || (turn.cleared > 0 && !is_hopeless) {
            break;
        }
        if marks[..start].last().is_some_and(|mark| mark.piece == turn.piece) {
            start -= 1;
            gap = 0;
        } else if !is_hopeless {
            gap += 1;
        }
        if gap > WIDEST_GAP {
            break;
        }
    }
    start..stop
}

fn joined(run: &[Mark]) -> Option<Mark> {
    // A run may open with a slip that did no harm, just before the move that did.
    let mut opening = run.iter().take(SHORTEST_RUN);
    let start = opening.position(|mark| mark.severity >= Severity::Grave).unwrap_or_default();
    let run = &run[start..];
    let mut first = run.first()?.clone();
    first.moves = run.len();
    first.cost.amount = run.iter().map(|mark| mark.cost.amount).sum();
    first.severity = first.severity.max(Severity::Grave);
    Some(first)
}
