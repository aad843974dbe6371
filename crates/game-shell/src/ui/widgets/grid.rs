//! The visible part of a board.

use std::collections::VecDeque;

use crate::scene::{
    Edges, Effect, Extent, Motion, Point, Rect, Strength, Tile, TileAt, Tiles, Viewport,
};

/// A window onto a board whose tiles are counted from its top left.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Grid {
    pub(crate) rect: Rect,
    pub(crate) size: f32,
    pub(crate) columns: i32,
    pub(crate) rows: i32,
    /// The column and row of the board that are shown at the top left.
    pub(crate) origin: (i32, i32),
}

impl Grid {
    /// As much of a board of `columns` by `rows` as fits in the middle of `room`.
    pub(crate) fn fit(
        viewport: Viewport,
        room: Rect,
        size: f32,
        (columns, rows): (i32, i32),
    ) -> Self {
        let fitting =
            |length: f32, side: f32, most: i32| ((length / side + 0.01) as i32).clamp(1, most);
        let columns = fitting(room.width, 2.0 * size, columns);
        let rows = fitting(room.height, size, rows);
        let rect = viewport.centred(room, columns as f32 * 2.0 * size, rows as f32 * size);
        Self { rect, size, columns, rows, origin: (0, 0) }
    }

    /// The largest tile, in rows, with which a whole board fits in `room`.
    pub(crate) fn fitting_size(room: Extent, (columns, rows): (i32, i32)) -> f32 {
        (room.columns / 2.0 / columns as f32).min(room.rows / rows as f32)
    }

    /// Shows the board from `origin`, or from as near to it as the board's edges allow.
    pub(crate) fn scroll_to(&mut self, origin: (i32, i32), (columns, rows): (i32, i32)) {
        self.origin = (
            origin.0.clamp(0, (columns - self.columns).max(0)),
            origin.1.clamp(0, (rows - self.rows).max(0)),
        );
    }

    /// Where a tile of the board is in the grid.
    pub(crate) fn place(&self, tile: TileAt) -> TileAt {
        TileAt { column: tile.column - self.origin.0, row: tile.row - self.origin.1 }
    }

    pub(crate) fn shows(&self, at: TileAt) -> bool {
        (0..self.columns).contains(&at.column) && (0..self.rows).contains(&at.row)
    }

    /// The place on the board, in tiles, of a point that is over the grid.
    pub(crate) fn board_point(&self, point: Point) -> Option<(f32, f32)> {
        self.rect.contains(point).then(|| self.place_at(point))
    }

    /// The same for any point, as if the grid went on.
    pub(crate) fn place_at(&self, point: Point) -> (f32, f32) {
        let (x, y) =
            ((point.x - self.rect.x) / self.size / 2.0, (point.y - self.rect.y) / self.size);
        (x + self.origin.0 as f32, y + self.origin.1 as f32)
    }

    /// The inverse of [`Grid::board_point`].
    pub(crate) fn screen_point(&self, x: f32, y: f32) -> Option<Point> {
        let (x, y) = (x - self.origin.0 as f32, y - self.origin.1 as f32);
        let point = Point { x: self.rect.x + x * self.size * 2.0, y: self.rect.y + y * self.size };
        self.rect.contains(point).then_some(point)
    }

    /// Asks `tile` about each visible column and row of the board, and about no other.
    pub(crate) fn tiles(&self, tile: impl Fn(i32, i32) -> Tile) -> Tiles {
        let mut tiles = Vec::with_capacity((self.columns * self.rows) as usize);
        for row in 0..self.rows {
            tiles.extend(
                (0..self.columns).map(|column| tile(column + self.origin.0, row + self.origin.1)),
            );
        }
        Tiles {
            rect: self.rect,
            size: self.size,
            columns: self.columns as u16,
            tiles,
            marks: Vec::new(),
            pointer: None,
            trail: Vec::new(),
            effects: Vec::new(),
            regions: Vec::new(),
            signs: Vec::new(),
            is_dimmed: false,
            cut: Edges::default(),
            ghost: Strength::Usual,
            grid: Strength::Usual,
        }
    }
}

/// Recent motion, in the board's own columns and rows.
#[derive(Debug, Default)]
pub(crate) struct Motions(VecDeque<Effect>);

impl Motions {
    pub(crate) fn start(&mut self, now: u64, motion: Motion) {
        /// More than this at once is a replay at speed, where the older ones would not be seen.
        const MOST: usize = 24;
        self.0.retain(|effect| effect.progress(now) < 1.0);
        self.0.drain(..self.0.len().saturating_sub(MOST));
        self.0.push_back(Effect { start: now, motion });
    }

    /// What is still moving at `now`, as `grid` shows it.
    pub(crate) fn on(&self, grid: &Grid, now: u64) -> Vec<Effect> {
        let place = |at: &TileAt| grid.place(*at);
        let placed = |motion: &Motion| match motion {
            Motion::Ripple { origin, cells } => Motion::Ripple {
                origin: place(origin),
                cells: cells.iter().map(place).filter(|&at| grid.shows(at)).collect(),
            },
            Motion::Blast { origin } => Motion::Blast { origin: place(origin) },
            Motion::Collapse { rows } => {
                Motion::Collapse { rows: rows.iter().map(|row| row - grid.origin.1).collect() }
            }
            &Motion::Sparks { ref rows, role, strength } => Motion::Sparks {
                rows: rows.iter().map(|row| row - grid.origin.1).collect(),
                role,
                strength,
            },
            Motion::Attack { .. } => motion.clone(),
            &Motion::Landing { piece, cells, fall } => {
                Motion::Landing { piece, cells: cells.each_ref().map(place), fall }
            }
        };
        let moving = self.0.iter().filter(|effect| effect.progress(now) < 1.0);
        moving
            .map(|effect| Effect { start: effect.start, motion: placed(&effect.motion) })
            .collect()
    }
}
