//! A map of a board that does not fit, with the part that is shown on it.

use std::cell::Cell as Noted;

use game_core::mines::{Cell, Size};

use crate::scene::{Extent, Rect, Role, Tile};
use crate::ui::{Canvas, Grid, Measures, Widget};

const MOST_ROWS: f32 = 9.0;

pub(super) struct Minimap<'a> {
    pub(super) size: Size,
    pub(super) shown: Grid,
    pub(super) tile: &'a dyn Fn(Cell) -> Tile,
    /// Where it notes its place, for clicks.
    pub(super) place: &'a Noted<Rect>,
}

impl Minimap<'_> {
    /// The side of one of its dots in rows, and how many there are across and down.
    fn dots(&self, room: Extent, measures: &Measures) -> (f32, (i32, i32)) {
        let dot = measures.viewport.tile_size(0.0, false);
        let sides = (i32::from(self.size.width()), i32::from(self.size.height()));
        let per_cell = Grid::fitting_size(Extent { rows: MOST_ROWS, ..room }, sides) / dot;
        let count = |side: i32| ((side as f32 * per_cell) as i32).max(1);
        (dot, (count(sides.0), count(sides.1)))
    }
}

impl Widget for Minimap<'_> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let (dot, (columns, rows)) = self.dots(room, measures);
        Extent { columns: columns as f32 * 2.0 * dot, rows: (rows as f32 * dot).ceil() }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let (dot, dots) = self.dots(rect.extent(), &canvas.measures);
        let map = Grid::fit(canvas.measures.viewport, rect, dot, dots);
        self.place.set(map.rect);
        let (width, height) = (i32::from(self.size.width()), i32::from(self.size.height()));
        let Grid { origin: (x, y), columns, rows, .. } = self.shown;
        let (left, right) = (x * map.columns / width, (x + columns - 1) * map.columns / width);
        let (top, bottom) = (y * map.rows / height, (y + rows - 1) * map.rows / height);
        canvas.tiles(map.tiles(|column, row| {
            let is_in_view = (left..=right).contains(&column) && (top..=bottom).contains(&row);
            if is_in_view && (column == left || column == right || row == top || row == bottom) {
                return Tile::Swatch(Role::Accent);
            }
            let middle =
                |dot: i32, dots: i32, side: i32| ((2 * dot + 1) * side / (2 * dots)) as u16;
            let cell = Cell::new(middle(column, map.columns, width), middle(row, map.rows, height));
            Tile::Swatch(match (self.tile)(cell) {
                Tile::Number(_) => Role::Open,
                _ => Role::Covered,
            })
        }));
    }
}
