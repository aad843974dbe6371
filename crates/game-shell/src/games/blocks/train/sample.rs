//! An exercise for the command line.

use game_core::blocks::Piece;
use game_core::blocks::training::Goal;
use serde_json::json;

use super::stored::{StoredMove, letters};
use super::{making, words};
use crate::app::{Request, Sample};

pub(super) fn sample(request: Request) -> Option<Sample> {
    let exercise = making::assignment(request)?.exercise;
    let goal = match exercise.goal() {
        Goal::Spin(_) => "spin",
        Goal::Combo | Goal::Dig(_) => "lines",
        Goal::PerfectClear => "perfect_clear",
        _ => "shape",
    };
    let (well, queue) = (exercise.well().to_string(), letters(exercise.queue()));
    let rows: String = well.split_terminator('/').flat_map(|row| [row, "\n"]).collect();
    let order: Vec<Piece> = exercise.solution().iter().map(|it| it.pose.piece).collect();
    let task = words::task(exercise.goal());
    let text = format!("{rows}{task}, with {queue}. One order: {}\n", letters(&order));
    let solution: Vec<_> = exercise.solution().iter().copied().map(StoredMove::of).collect();
    let json = json!({ "well": well, "queue": queue, "goal": goal, "solution": solution });
    Some(Sample { json, text })
}
