//! `blocks pc`.

use std::io::Write;

use game_core::blocks::engine::{Field, Pattern, PerfectClear, PerfectClearError, View};
use game_core::blocks::fumen::Fumen;
use serde_json::json;

use super::placements::{Listed, draw};
use crate::cli::tools::json::write_json;
use crate::cli::tools::progress::Progress;
use crate::error::Error;

pub(super) fn rate(
    search: PerfectClear,
    field: &Field,
    pattern: &Pattern,
    json: bool,
    out: &mut impl Write,
) -> Result<(), Error> {
    if let Some(queue) = pattern.single() {
        return solve(search, &View::new(*field, queue), json, out);
    }
    let total = pattern.queues();
    let mut progress = Progress::new(total, "queues");
    let solved = search.solved(field, pattern, move |done| progress.show(done)).map_err(refusal)?;
    if json {
        return write_json(out, &json!({ "solved": solved, "total": total }));
    }
    let percent = 100.0 * solved as f64 / total as f64;
    Ok(writeln!(out, "{solved} of {total} queues make a perfect clear ({percent:.2}%)")?)
}

fn solve(search: PerfectClear, view: &View, json: bool, out: &mut impl Write) -> Result<(), Error> {
    let solution = search.solution(view).map_err(refusal)?;
    let poses: Vec<_> = solution.iter().flatten().map(|placement| placement.pose).collect();
    let fumen = Fumen::from_placements(&view.field.into(), &poses).map_err(Error::failed)?;
    if json {
        let fumen = solution.is_some().then(|| fumen.to_string());
        let solved = u8::from(solution.is_some());
        let solution: Option<Vec<_>> =
            solution.map(|it| it.into_iter().map(Listed::from).collect());
        return write_json(
            out,
            &json!({ "solved": solved, "total": 1, "solution": solution, "fumen": fumen }),
        );
    }
    let Some(solution) = solution else {
        return Ok(writeln!(out, "This queue cannot make a perfect clear")?);
    };
    let mut field = view.field;
    let steps = solution.into_iter().map(|placement| {
        let before = field;
        field.place(placement);
        (before, placement)
    });
    draw(steps, out)?;
    Ok(writeln!(out, "This queue makes a perfect clear:\n{fumen}")?)
}

fn refusal(error: PerfectClearError) -> Error {
    match error {
        PerfectClearError::OutOfSteps => Error::failed(format_args!("{error} with --steps")),
        _ => Error::usage(error),
    }
}
