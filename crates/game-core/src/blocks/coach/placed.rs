//! A well just after a placement, and what there is to see in it.
//!
//! The cells that it gives are counted as in the well before any row was cleared, which is the
//! picture that a player is shown.

use alloc::vec::Vec;

use super::position::Position;
use super::surface::{FULL_ROW, Surface, columns};
use crate::blocks::engine::{Field, Placement};
use crate::blocks::{Clear, Piece, Point, Spin};

/// Lower steps than this are found in any stack.
const HIGH_STEP: i16 = 3;

pub(super) struct Placed {
    pub(super) placement: Placement,
    pub(super) clear: Clear,
    /// The position once the full rows are gone.
    pub(super) next: Position,
    pub(super) surface: Surface,
    /// The rows that were cleared, lowest first.
    pub(super) rows: Vec<i16>,
    /// The cells that it covers and that were open before.
    pub(super) newly_covered: Vec<Point>,
}

impl Placed {
    /// `None` if that piece is not at hand or does not fit.
    pub(super) fn new(position: &Position, placement: Placement) -> Option<Self> {
        let (next, clear) = position.after(placement)?;
        let field = &position.view.field;
        let cells = placement.pose.cells();
        let is_full = |&y: &i16| {
            let added = cells.iter().filter(|cell| cell.y == y);
            added.fold(field.row(y as usize), |row, cell| row | 1 << cell.x) == FULL_ROW
        };
        let rows = (0..field.stack_height() as i16).filter(is_full).collect();
        let surface = Surface::of(&next.view.field);
        let mut placed = Self { placement, clear, next, surface, rows, newly_covered: Vec::new() };
        let before = Surface::of(field);
        placed.newly_covered = placed.shown(surface.covered_cells(placed.field()));
        placed.newly_covered.retain(|&cell| !before.covers(field, cell));
        Some(placed)
    }

    pub(super) fn field(&self) -> &Field {
        &self.next.view.field
    }

    pub(super) fn cells(&self) -> Vec<Point> {
        self.placement.pose.cells().to_vec()
    }

    /// Where `cells` of the next position were before the rows were cleared.
    pub(super) fn shown(&self, cells: impl IntoIterator<Item = Point>) -> Vec<Point> {
        let row = |y| self.rows.iter().fold(y, |y, &cleared| y + i16::from(cleared <= y));
        cells.into_iter().map(|cell| Point::new(cell.x, row(cell.y))).collect()
    }

    /// Where `cell` is once the rows are cleared, unless it goes with them.
    pub(super) fn settled(&self, cell: Point) -> Option<Point> {
        let below = self.rows.iter().filter(|&&row| row < cell.y).count() as i16;
        (!self.rows.contains(&cell.y)).then_some(Point::new(cell.x, cell.y - below))
    }

    pub(super) fn is_spin_clear(&self) -> bool {
        self.clear.spin == Spin::Full && self.clear.lines > 0
    }

    pub(super) fn is_lost(&self) -> bool {
        self.next.is_lost_by(self.placement)
    }

    /// Whether the piece stands high above a column next to it, other than the well.
    pub(super) fn is_on_high_step(&self) -> bool {
        self.cells().iter().any(|cell| self.surface.drop_beside(cell.x as usize) >= HIGH_STEP)
    }

    /// The cells of the columns that only an I can fill.
    pub(super) fn deep_cells(&self) -> Vec<Point> {
        let cells = |x: usize| {
            let floor = self.surface.heights[x];
            (floor..floor + self.surface.depth(x).min(4)).map(move |y| Point::new(x as i16, y))
        };
        self.shown(self.surface.deep_columns().flat_map(cells))
    }

    /// The hole of a row of garbage, with the blocks that lie on the garbage above it.
    /// `depth` is 0 for the top row.
    pub(super) fn garbage_hole(&self, depth: u32) -> Option<(Point, Vec<Point>)> {
        let top = self.next.garbage_rows();
        let y = top.checked_sub(depth + 1)? as usize;
        let x = columns(FULL_ROW & !self.field().row(y)).next()?;
        let column = (top as i16..self.surface.heights[x]).map(|y| Point::new(x as i16, y));
        let blocks = self.shown(column.filter(|&cell| !self.field().is_free(cell)));
        Some((self.shown([Point::new(x as i16, y as i16)])[0], blocks))
    }

    /// The cells of the place where a T could spin next.
    pub(super) fn spin_slot(&self) -> Option<Vec<Point>> {
        spin_slot(&self.next).map(|slot| self.shown(slot.pose.cells()))
    }
}

/// Where a T could spin and clear two rows or more.
pub(super) fn spin_slot(position: &Position) -> Option<Placement> {
    spin_slot_for(position, 2)
}

/// Where a T could spin and clear at least `lines` rows.
pub(super) fn spin_slot_for(position: &Position, lines: u8) -> Option<Placement> {
    let view = position.plain_view();
    let clears_enough = |&slot: &Placement| { view.field }.place(slot) >= Some(lines);
    let placements = view.movement.placements(&view.field, Piece::T).into_iter();
    placements.filter(|slot| slot.spin == Spin::Full).find(clears_enough)
}
