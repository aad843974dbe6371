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
    /// The middle of it, with tiles of `size` rows at the least.
    pub(crate) fn close_up(self, size: f32) -> impl Widget {
        Scaled { picture: self, sizes: (size, f32::MAX) }
    }

    /// With tiles of `size` rows at the most.
    pub(crate) fn at_most(self, size: f32) -> impl Widget {
        Scaled { picture: self, sizes: (0.0, size) }
    }

    fn sides(&self) -> (i32, i32) {
        (self.rows[0].len() as i32, self.rows.len() as i32)
    }

    fn grid(&self, room: Rect, (least, most): (f32, f32), measures: &Measures) -> Grid {
        let sides = self.sides();
        let size = Grid::fitting_size(room.extent(), sides).clamp(least, most);
        let has_numbers = self.rows.iter().any(|row| row.bytes().any(|it| it.is_ascii_digit()));
        let size = measures.viewport.tile_size(size, has_numbers || measures.is_coarse());
        let mut grid = Grid::fit(measures.viewport, room, size, sides);
        grid.scroll_to(((sides.0 - grid.columns) / 2, sides.1), sides);
        grid
    }
}

impl Widget for Picture {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        self.close_up(0.0).measure(room, measures)
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        self.close_up(0.0).draw(rect, canvas);
    }
}

struct Scaled {
    picture: Picture,
    /// The least and the most size of a tile.
    sizes: (f32, f32),
}

impl Widget for Scaled {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let room = Rect::new(0.0, 0.0, room.columns, room.rows);
        self.picture.grid(room, self.sizes, measures).rect.extent()
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let Picture { rows, tile } = self.picture;
        let grid = self.picture.grid(rect, self.sizes, &canvas.measures);
        if grid.rect.height <= rect.height + 0.05 {
            let letter = |column, row| rows[row as usize].as_bytes()[column as usize];
            canvas.tiles(grid.tiles(|column, row| tile(letter(column, row))));
        }
    }
}
