//! `blocks pc`.

use std::io::Write;

use game_core::blocks::engine::{Field, PerfectClear, PerfectClearError, Placement, View};
use game_core::blocks::fumen::Fumen;
use game_core::blocks::{Point, WellSize};
use serde_json::json;

use super::placements::{Listed, draw};
use super::question::Question;
use crate::cli::tools::json::write_json;
use crate::cli::tools::progress::Progress;
use crate::error::Error;

pub(super) fn answer(question: &Question, json: bool, out: &mut impl Write) -> Result<(), Error> {
    let Question { search, field, pattern } = question;
    if let Some(queue) = pattern.single() {
        return solve(*search, &View::new(*field, queue), json, out);
    }
    let total = pattern.queues();
    let mut progress = Progress::new("queues");
    let solved =
        search.solved(field, pattern, move |done| progress.show(done, total)).map_err(refusal)?;
    if json {
        return write_json(out, &json!({ "solved": solved, "total": total }));
    }
    let percent = 100.0 * solved as f64 / total as f64;
    Ok(writeln!(out, "{solved} of {total} queues make a perfect clear ({percent:.2}%)")?)
}

fn solve(search: PerfectClear, view: &View, json: bool, out: &mut impl Write) -> Result<(), Error> {
    let solution = search.solution(view).map_err(refusal)?;
    let poses: Vec<_> = solution.iter().flatten().map(|placement| placement.pose).collect();
    let mut field = without_full_rows(&view.field);
    let fumen = Fumen::from_placements(&field.into(), &poses).map_err(Error::failed)?;
    if json {
        let fumen = solution.is_some().then(|| fumen.to_string());
        let solved = u8::from(solution.is_some());
        let solution = solution.map(|placements| listed(&view.field, &placements));
        return write_json(
            out,
            &json!({ "solved": solved, "total": 1, "solution": solution, "fumen": fumen }),
        );
    }
    let Some(solution) = solution else {
        return Ok(writeln!(out, "This queue cannot make a perfect clear")?);
    };
    let steps = solution.into_iter().map(|placement| {
        let before = field;
        field.place(placement);
        (before, placement)
    });
    draw(steps, out)?;
    Ok(writeln!(out, "This queue makes a perfect clear:\n{fumen}")?)
}

/// The cells of each placement are those in the well as it then stands. But a well with a full row
/// never stands as it was given, so there they are all traced back to the rows that were given.
fn listed(given: &Field, placements: &[Placement]) -> Vec<Listed> {
    let mut field = without_full_rows(given);
    if field == *given {
        return placements.iter().copied().map(Listed::from).collect();
    }
    let mut given_rows = rows_with_room(given);
    let list = |&placement: &Placement| {
        let mut listed = Listed::from(placement);
        for [_, y] in &mut listed.cells {
            *y = given_rows[*y as usize];
        }
        let cells = placement.pose.cells();
        let filled = Field::from_fn(|cell| !field.is_free(cell) || cells.contains(&cell));
        let kept = rows_with_room(&filled).into_iter();
        given_rows = kept.filter_map(|y| given_rows.get(y as usize).copied()).collect();
        field.place(placement);
        listed
    };
    placements.iter().map(list).collect()
}

/// The rows that are not full, lowest first.
fn rows_with_room(field: &Field) -> Vec<i16> {
    let size = WellSize::STANDARD;
    let has_room = |&y: &i16| (0..size.width().into()).any(|x| field.is_free(Point::new(x, y)));
    (0..size.full_height().into()).filter(has_room).collect()
}

fn without_full_rows(field: &Field) -> Field {
    let rows = rows_with_room(field);
    Field::from_fn(|cell| {
        rows.get(cell.y as usize).is_some_and(|&y| !field.is_free(Point::new(cell.x, y)))
    })
}

fn refusal(error: PerfectClearError) -> Error {
    match error {
        PerfectClearError::OutOfSteps => Error::failed(format_args!("{error} with --steps")),
        PerfectClearError::TooFewPieces { .. } => {
            Error::usage(format_args!("{error}, or clear fewer rows with --lines"))
        }
        _ => Error::usage(error),
    }
}
