//! A picture made of tiles.

use super::grid::Grid;
use crate::scene::{Extent, Rect, Tile};
use crate::ui::canvas::Canvas;
use crate::ui::layout::Widget;
use crate::ui::measures::Measures;

/// It is as large as fits. Where even the smallest tiles do not, it loses its sides and its top.
#[derive(Clone, Copy)]
pub(crate) struct Picture {
    /// A letter for each tile.
    pub(crate) rows: &'static [&'static str],
    pub(crate) tile: fn(u8) -> Tile,
}

impl Picture {
    fn sides(&self) -> (i32, i32) {
        (self.rows[0].len() as i32, self.rows.len() as i32)
    }

    fn grid(&self, room: Rect, measures: &Measures) -> Grid {
        let sides = self.sides();
        let size = measures.viewport.tile_size(Grid::fitting_size(room.extent(), sides), true);
        let mut grid = Grid::fit(measures.viewport, room, size, sides);
        grid.scroll_to(((sides.0 - grid.columns) / 2, sides.1), sides);
        grid
    }
}

impl Widget for Picture {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        self.grid(Rect::new(0.0, 0.0, room.columns, room.rows), measures).rect.extent()
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let grid = self.grid(rect, &canvas.measures);
        if grid.rect.height <= rect.height + 0.05 {
            let letter = |column, row| self.rows[row as usize].as_bytes()[column as usize];
            canvas.tiles(grid.tiles(|column, row| (self.tile)(letter(column, row))));
        }
    }
}
