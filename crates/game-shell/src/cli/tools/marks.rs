//! The review of a block game, as `inspect` shows it to people.

use std::io::{self, Write};

use game_core::blocks::coach::{Mark, Move, Reason, Review};
use game_core::blocks::{Point, Well};

use crate::format::counted;
use crate::games::blocks::words;

/// The rows that are drawn under the lowest cell that a mark speaks of.
const ROWS_BELOW: i16 = 2;

pub(super) fn print(review: &Review, out: &mut impl Write) -> io::Result<()> {
    writeln!(out)?;
    if review.skipped > 0 {
        writeln!(out, "  Not reviewed: the first {}", counted(review.skipped as usize, "piece"))?;
    }
    if let Some(opener) = review.opener {
        writeln!(out, "  {}", words::of_opener(opener))?;
    }
    for praise in &review.praise {
        writeln!(out, "  Piece {}: {}", praise.piece + 1, words::of_feat(praise.feat))?;
    }
    writeln!(out, "  {}", counted(review.marks.len(), "mark"))?;
    for mark in &review.marks {
        writeln!(out, "\n  Piece {}: {}", mark.piece + 1, words::title(mark))?;
        writeln!(out, "    {}\n    {}", words::of_both(mark), words::of_outcome(mark))?;
        if !matches!(mark.reason, Reason::Finesse(_)) {
            draw(mark, out)?;
        }
    }
    Ok(())
}

/// The two moves side by side, from the top of the stack to just under what matters.
fn draw(mark: &Mark, out: &mut impl Write) -> io::Result<()> {
    let (well, view) = (&mark.position.well, &mark.position.view);
    let moves = [&mark.played, &mark.better];
    let cells = moves
        .iter()
        .flat_map(|made| made.placement.pose.cells().into_iter().chain(made.cells.clone()));
    let top = cells.clone().fold(well.stack_height() as i16 - 1, |top, cell| top.max(cell.y));
    let lowest = cells.fold(top, |lowest, cell| lowest.min(cell.y));

    let hold = view.hold.map(|piece| format!("hold {piece}, ")).unwrap_or_default();
    let queue: String = view.queue.iter().map(|piece| piece.letter()).collect();
    writeln!(out, "    played      better      {hold}queue {queue}")?;
    for y in ((lowest - ROWS_BELOW).max(0)..=top).rev() {
        let [played, better] = moves.map(|made| row(well, made, y));
        writeln!(out, "    {played}  {better}")?;
    }
    Ok(())
}

fn row(well: &Well, made: &Move, y: i16) -> String {
    let pose = made.placement.pose;
    let symbol = |cell| match cell {
        _ if pose.cells().contains(&cell) => pose.piece.letter(),
        _ if !well.is_free(cell) => '#',
        _ if made.cells.contains(&cell) => '*',
        _ => '.',
    };
    (0..well.size().width().into()).map(|x| symbol(Point::new(x, y))).collect()
}
