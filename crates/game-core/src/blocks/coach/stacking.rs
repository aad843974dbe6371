//! What a stack is worth where the goal is to keep it clean. Worths are in pieces, and mostly negative:
//! the pieces that would go into mending it.

use super::goal::Goal;
use super::surface::{COLUMNS, FULL_ROW, Surface};
use crate::blocks::engine::Field;
use crate::blocks::{Clear, Spin};

/// A row with a cell that no piece can slide into.
const SEALED_ROW: f32 = 3.0;
/// A row whose covered cells can all be filled from the side.
const OVERHUNG_ROW: f32 = 1.4;
const COVERED_CELL: f32 = 0.5;
/// Each row that has to be cleared before a covered cell is open again.
const COVERING_ROW: f32 = 0.6;
/// A step between neighbouring columns, by its height. Each row beyond these adds [`CLIFF_ROW`].
const STEP: [f32; 4] = [0.0, 0.12, 0.45, 0.9];
const CLIFF_ROW: f32 = 0.4;
/// A column besides the well that only an I can fill.
const SECOND_WELL: f32 = 1.5;
/// Each of O, S and Z that has no place to lie. It counts where there is no hold.
const HOMELESS_PIECE: f32 = 0.6;
/// The stack is safe up to this height, and the risk grows with the square of the rest.
const SAFE_HEIGHT: i16 = 9;
const RISK: f32 = 0.12;
/// The share of their cost that covered cells take from each piece, for as long as they last.
const UPKEEP: f32 = 0.2;
/// In a sprint, the shape matters less and less over this many last lines.
const LAST_LINES: u32 = 8;

/// What a placement earns by itself, and pays for the `field` that it leaves.
pub(super) fn gain(goal: Goal, clear: Clear, field: &Field) -> f32 {
    let lines = f32::from(clear.lines);
    let earned = match goal {
        Goal::Time => -1.0,
        Goal::Quads if clear.lines >= 4 => 4.0,
        Goal::Quads => -0.7 * lines,
        _ if clear.perfect => 4.0,
        _ if clear.spin == Spin::Full => lines,
        _ if clear.lines >= 4 => 1.5,
        _ => 0.0,
    };
    earned - upkeep(field)
}

/// What a piece pays for being played over covered cells. A search digs its way out of almost
/// anything, and would otherwise call it free; a person slows down and goes wrong.
pub(super) fn upkeep(field: &Field) -> f32 {
    UPKEEP * holes(field, &Surface::of(field))
}

/// The worth of `field`, with `lines_left` of the game to go.
pub(super) fn worth(goal: Goal, field: &Field, lines_left: Option<u32>) -> f32 {
    let surface = Surface::of(field);
    let flaws = holes(field, &surface) + roughness(&surface);
    let risk = RISK * f32::from((surface.height() - SAFE_HEIGHT).max(0).pow(2));
    match (goal, lines_left) {
        (Goal::Time, Some(0)) => 0.0,
        (Goal::Time, Some(left)) => {
            let share = left.min(LAST_LINES) as f32 / LAST_LINES as f32;
            -1.0 - pieces_to_finish(field, &surface, left) - share * (0.7 * flaws + risk)
        }
        (Goal::Quads, _) => readiness(field, &surface) - flaws - risk - homeless(&surface),
        _ => -flaws - risk,
    }
}

fn holes(field: &Field, surface: &Surface) -> f32 {
    /// Rows piled higher than this over a hole are cleared in the course of play.
    const MOST_COVER: u32 = 6;
    if surface.covered == 0 {
        return 0.0;
    }
    let mut cost = COVERED_CELL * surface.covered as f32;
    let mut holed_columns = 0;
    let mut covering_rows = 0;
    for y in 0..surface.height() as usize {
        let row = field.row(y);
        covering_rows += u32::from(row & holed_columns != 0);
        if surface.holed_rows >> y & 1 == 1 {
            let open = surface.open_cells(y);
            let covered = FULL_ROW & !row & !open;
            // A piece needs two columns to come down in before it slides under.
            let beside_room = (open << 1 & open << 2) | (open >> 1 & open >> 2);
            cost += if covered & !beside_room == 0 { OVERHUNG_ROW } else { SEALED_ROW };
            holed_columns |= covered;
        }
    }
    let extra_rows = covering_rows.saturating_sub(MOST_COVER);
    cost + COVERING_ROW * (covering_rows as f32 - 0.5 * extra_rows as f32)
}

fn roughness(surface: &Surface) -> f32 {
    let step = |rise: i16| {
        let rows = usize::from(rise.unsigned_abs());
        let listed = rows.min(STEP.len() - 1);
        STEP[listed] + CLIFF_ROW * (rows - listed) as f32
    };
    let second_wells = surface.deep_columns().count().saturating_sub(1);
    surface.steps().into_iter().map(step).sum::<f32>() + SECOND_WELL * second_wells as f32
}

/// How near the stack is to a quad, which is easiest with the well at a wall.
fn readiness(field: &Field, surface: &Surface) -> f32 {
    let is_at_wall = [0, COLUMNS - 1].contains(&surface.well());
    0.4 * surface.ready_rows(field).min(4) as f32 + if is_at_wall { 1.0 } else { 0.0 }
}

fn homeless(surface: &Surface) -> f32 {
    let steps = surface.steps();
    HOMELESS_PIECE * [0, -1, 1].iter().filter(|step| !steps.contains(step)).count() as f32
}

/// The pieces that would fill the lowest `lines` rows that have no covered cell.
fn pieces_to_finish(field: &Field, surface: &Surface, lines: u32) -> f32 {
    let rows = (0..surface.height() as usize).filter(|y| surface.holed_rows >> y & 1 == 0);
    let filled: u32 = rows.take(lines as usize).map(|y| field.row(y).count_ones()).sum();
    (lines as f32 * COLUMNS as f32 - filled as f32) / 4.0
}
