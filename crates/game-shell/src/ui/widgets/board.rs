//! Boards in their frames, and single tiles.

use std::cell::Cell;

use super::grid::Grid;
use crate::scene::{Extent, PanelKind, Point, Rect, Role, Style, Tile, TileAt};
use crate::ui::canvas::{Canvas, Zone};
use crate::ui::layout::Widget;
use crate::ui::measures::Measures;

/// A board on a card, as large as fits. Of one that does not fit, as much is shown as does.
pub(crate) struct BoardFrame<P> {
    /// Its columns and rows.
    pub(crate) sides: (i32, i32),
    /// Its tiles carry numbers, and so cannot be as small as others.
    pub(crate) holds_text: bool,
    /// The largest tile, in rows. A few cells in a large window would look like a mistake.
    pub(crate) largest: f32,
    /// The rows above the frame in which pieces are seen. They may reach into the first line.
    pub(crate) headroom: i32,
    /// The colour that the frame glows in.
    pub(crate) tint: Option<Role>,
    /// Draws the tiles, given their grid and the frame.
    pub(crate) paint: P,
}

impl<P> BoardFrame<P> {
    /// The size of tile with which the whole board would fill `room`.
    pub(crate) fn fitting_size(&self, room: Extent, measures: &Measures) -> f32 {
        let inside = self.room_for_tiles(room, measures);
        let above = measures.page_margin().rows + measures.rim().rows - measures.slack();
        let with_headroom = (inside.rows + above) / (self.sides.1 + self.headroom) as f32;
        Grid::fitting_size(inside, self.sides).min(with_headroom).min(self.largest)
    }

    /// In a terminal, a well gives up its walls or its floor where that keeps its tiles whole.
    fn room_for_tiles(&self, room: Extent, measures: &Measures) -> Extent {
        let mut inside = room.without_border(measures.rim());
        if measures.is_coarse() && !self.holds_text {
            let (columns, rows) = (self.sides.0 as f32, self.sides.1 as f32);
            if (columns..columns + 2.0).contains(&room.columns) {
                inside.columns = columns;
            }
            if (rows - 1.0..rows).contains(&inside.rows) {
                inside.rows = rows;
            }
        }
        inside
    }

    /// The tiles that are shown, and the rows kept free above the frame.
    fn fit(&self, room: Extent, measures: &Measures) -> (Grid, f32) {
        let size = measures.board_tile(self.fitting_size(room, measures), self.holds_text);
        let inside = self.room_for_tiles(room, measures);
        let free = measures.page_margin().rows + measures.rim().rows;
        let above = (self.headroom as f32 * size - free).clamp(0.0, 2.0);
        let inside = Rect::new(0.0, 0.0, inside.columns, inside.rows - above);
        (Grid::fit(measures.viewport, inside, size, self.sides), above)
    }
}

impl<P: Fn(Grid, Rect, &mut Canvas)> Widget for BoardFrame<P> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let (grid, above) = self.fit(room, measures);
        let frame = grid.rect.extent().with_border(measures.rim());
        let rows = if measures.is_coarse() { frame.rows.ceil() } else { frame.rows };
        Extent { columns: frame.columns.min(room.columns), rows: (rows + above).min(room.rows) }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let measures = &canvas.measures;
        let (mut grid, above) = self.fit(rect.extent(), measures);
        let rim = measures.rim();
        let mut size = grid.rect.extent().with_border(rim);
        if measures.is_coarse() {
            size.rows = size.rows.ceil();
        }
        let room = rect.trimmed(above, 0.0);
        let room = Rect { height: room.height.max(size.rows), ..room };
        let frame = measures.viewport.centred(room, size.columns, size.rows);
        let tiles = Rect { x: frame.x + rim.columns, y: frame.y + rim.rows, ..grid.rect };
        grid.rect = measures.viewport.snapped(tiles);
        canvas.panel(frame, "", PanelKind::Card, self.tint);
        canvas.zone(frame, Zone::Board { is_cut: false });
        (self.paint)(grid, frame, canvas);
    }
}

/// Which part of a board is shown. How much of it fits is only known in layout, so layout notes it here.
#[derive(Debug, Default)]
pub(crate) struct BoardWindow {
    grid: Cell<Grid>,
    /// A tile to bring into view.
    wanted: Cell<Option<TileAt>>,
    /// A place on the board, in tiles, and the point of the screen to bring it to.
    pinned: Cell<Option<((f32, f32), Point)>>,
}

impl BoardWindow {
    /// As it was last drawn.
    pub(crate) fn grid(&self) -> Grid {
        self.grid.get()
    }

    pub(crate) fn scroll_by(&mut self, columns: i32, rows: i32) {
        let origin = &mut self.grid.get_mut().origin;
        origin.0 += columns;
        origin.1 += rows;
    }

    pub(crate) fn reveal(&self, tile: TileAt) {
        self.wanted.set(Some(tile));
    }

    /// Brings a place on the board, in tiles, as near to `point` as whole tiles allow.
    pub(crate) fn pin(&self, place: (f32, f32), point: Point) {
        self.pinned.set(Some((place, point)));
    }

    /// Scrolls `grid` to where the window is, and on until what was to be revealed has `margin`
    /// tiles around it, across and down.
    pub(crate) fn place(&self, mut grid: Grid, sides: (i32, i32), margin: (i32, i32)) -> Grid {
        let is_first = self.grid() == Grid::default();
        let before = self.grid();
        let mut origin = before.origin;
        // When a phone is turned, what was in the middle stays there.
        if !is_first {
            origin.0 += (before.columns - grid.columns) / 2;
            origin.1 += (before.rows - grid.rows) / 2;
        }
        if let Some(((x, y), point)) = self.pinned.take() {
            origin.0 = (x - (point.x - grid.rect.x) / grid.size / 2.0).round() as i32;
            origin.1 = (y - (point.y - grid.rect.y) / grid.size).round() as i32;
        }
        if let Some(TileAt { column, row }) = self.wanted.take() {
            let revealing = |origin: i32, at: i32, shown: i32, margin: i32| {
                let most = (shown - 1) / 2;
                let margin = if is_first { most } else { margin.min(most) };
                origin.clamp(at + 1 + margin - shown, at - margin)
            };
            origin.0 = revealing(origin.0, column, grid.columns, margin.0);
            origin.1 = revealing(origin.1, row, grid.rows, margin.1);
        }
        grid.scroll_to(origin, sides);
        self.grid.set(grid);
        grid
    }
}

/// One tile, as high as a line of figures.
pub(crate) struct TileIcon<F>(pub(crate) F);

impl<F: Fn(&Canvas) -> Tile> Widget for TileIcon<F> {
    fn measure(&self, _: Extent, measures: &Measures) -> Extent {
        let rows = measures.viewport.tile_size(measures.line_height(Style::Figure), true);
        Extent { columns: 2.0 * rows, rows }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let size = self.measure(rect.extent(), &canvas.measures).rows;
        let tile = self.0(canvas);
        canvas.tiles(Grid::fit(canvas.measures.viewport, rect, size, (1, 1)).tiles(|_, _| tile));
    }
}
