//! The board on screen: its cells, its cursor, and which part of it is shown.

mod navigation;

use std::cell::Cell as Noted;

use game_core::mines::{self, Cell, Size, Spot};

use super::minimap::Minimap;
use crate::games::mines::coach::{Annotation, Focus, tile_at};
use crate::scene::{Edges, Extent, Mark, MarkKind, Motion, Point, Rect, Tile};
use crate::ui::{BoardFrame, BoardWindow, Canvas, Card, Grid, Measures, Motions, Widget, Zone};

/// A ripple is over before it has gone further than this many cells.
const RIPPLE_CELLS: usize = 4000;
/// The cells that are kept in view around the cursor.
const MARGIN: i32 = 2;

pub(in crate::games::mines) struct Board {
    size: Size,
    cursor: Cell,
    /// Whether the cursor was last moved by a key.
    is_cursor_keyed: bool,
    window: BoardWindow,
    /// The size of tile that the player has zoomed to, as a multiple of the usual one.
    zoom: f32,
    /// The size of tile without any zoom, as it was last drawn.
    usual_tile: Noted<f32>,
    /// Where the minimap was last drawn.
    map: Noted<Rect>,
    pointer: Option<Point>,
    drag: Option<Drag>,
    motions: Motions,
}

enum Drag {
    /// The board is held at this place, in cells.
    Board {
        held: (f32, f32),
        from: Point,
        has_moved: bool,
    },
    Map,
    /// Fingers hold the board at this place, in cells.
    Fingers((f32, f32)),
}

/// What is drawn on the board.
pub(in crate::games::mines) struct Picture<'a> {
    pub(crate) tile: Box<dyn Fn(Cell) -> Tile + 'a>,
    pub(crate) annotation: Annotation,
    pub(crate) shows_cursor: bool,
    /// That of a replay.
    pub(crate) pointer: Option<Spot>,
    /// The way that the pointer went.
    pub(crate) trail: Vec<Spot>,
    /// The time, unless all is to stand still.
    pub(crate) now: Option<u64>,
}

impl<'a> Picture<'a> {
    /// Only the cells.
    pub(crate) fn still(tile: impl Fn(Cell) -> Tile + 'a) -> Self {
        Self {
            tile: Box::new(tile),
            annotation: Annotation::default(),
            shows_cursor: false,
            pointer: None,
            trail: Vec::new(),
            now: None,
        }
    }
}

impl Board {
    /// In rows. A few cells in a large window would look like a mistake.
    pub(super) const LARGEST_TILE: f32 = 3.0;

    pub(crate) fn new(size: Size, cursor: Option<Cell>) -> Self {
        let mut board = Self {
            size,
            cursor: Cell::new(0, 0),
            is_cursor_keyed: false,
            window: BoardWindow::default(),
            zoom: 1.0,
            usual_tile: Noted::new(1.0),
            map: Noted::default(),
            pointer: None,
            drag: None,
            motions: Motions::default(),
        };
        let middle = Cell::new(size.width() / 2, size.height() / 2);
        board.put_cursor(cursor.filter(|&cell| size.contains(cell)).unwrap_or(middle));
        board
    }

    pub(super) fn size(&self) -> Size {
        self.size
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.cursor
    }

    pub(crate) fn is_cursor_keyed(&self) -> bool {
        self.is_cursor_keyed
    }

    pub(crate) fn put_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
        self.reveal(cell);
    }

    pub(crate) fn reveal(&self, cell: Cell) {
        self.window.reveal(tile_at(cell));
    }

    pub(crate) fn turn_to(&mut self, focus: Option<Focus>) {
        match focus {
            Some(Focus::Show(cell)) => self.reveal(cell),
            Some(Focus::PutCursor(cell)) => self.put_cursor(cell),
            None => {}
        }
    }

    /// The place on the board under a point of the screen.
    pub(crate) fn spot(&self, point: Point) -> Option<Spot> {
        let (x, y) = self.window.grid().board_point(point)?;
        let steps = |cells: f32| (cells * f32::from(Spot::PER_CELL)) as u16;
        Some(Spot { x: steps(x), y: steps(y) }).filter(|spot| self.size.contains(spot.cell()))
    }

    pub(crate) fn observe(&mut self, event: &mines::Event, now: u64) {
        let (cell, motion) = match *event {
            mines::Event::Opened { cell, ref spread } => {
                let cells = spread.iter().copied().take(RIPPLE_CELLS).map(tile_at).collect();
                (cell, Motion::Ripple { origin: tile_at(cell), cells })
            }
            mines::Event::Detonated(cell) => (cell, Motion::Blast { origin: tile_at(cell) }),
            _ => return,
        };
        self.motions.start(now, motion);
        // A replay played by keys has no pointer to follow.
        let grid = self.window.grid();
        let is_beside_cursor =
            self.cursor.x.abs_diff(cell.x).max(self.cursor.y.abs_diff(cell.y)) <= 1;
        if !is_beside_cursor && !grid.shows(grid.place(tile_at(cell))) {
            self.reveal(cell);
        }
    }

    fn is_cut(&self) -> bool {
        let grid = self.window.grid();
        ((grid.columns * grid.rows) as usize) < self.size.area()
    }
}

/// Drawing.
impl Board {
    /// The largest size of tile at which all of it fits in `room`, with its frame.
    pub(crate) fn fitting_tile(&self, room: Extent, measures: &Measures) -> f32 {
        let sides = (self.size.width().into(), self.size.height().into());
        Grid::fitting_size(room.without_border(measures.rim()), sides)
    }

    pub(crate) fn view<'a>(&'a self, picture: &'a Picture) -> impl Widget {
        let sides = (self.size.width().into(), self.size.height().into());
        let paint = move |usual: Grid, frame: Rect, canvas: &mut Canvas| {
            self.usual_tile.set(usual.size);
            self.map.take();
            let viewport = canvas.measures.viewport;
            let zoomed = viewport.tile_size(usual.size * self.zoom, true);
            let grid = Grid::fit(viewport, usual.rect, zoomed, sides);
            self.paint(self.window.place(grid, sides, (MARGIN, MARGIN)), picture, canvas);
            canvas.zone(frame, Zone::Board { is_cut: self.is_cut() });
        };
        BoardFrame {
            sides,
            holds_text: true,
            largest: Self::LARGEST_TILE,
            headroom: 0,
            tint: None,
            paint,
        }
    }

    /// A map, if not all of the board was shown.
    pub(super) fn minimap<'a>(&'a self, picture: &'a Picture) -> Option<impl Widget> {
        let map = Minimap {
            size: self.size,
            shown: self.window.grid(),
            tile: &picture.tile,
            place: &self.map,
        };
        self.is_cut().then(|| Card::new(map).snug())
    }

    fn paint(&self, grid: Grid, picture: &Picture, canvas: &mut Canvas) {
        let mut tiles =
            grid.tiles(|column, row| (picture.tile)(Cell::new(column as u16, row as u16)));
        tiles.cut = Edges {
            left: grid.origin.0 > 0,
            top: grid.origin.1 > 0,
            right: grid.origin.0 + grid.columns < self.size.width().into(),
            bottom: grid.origin.1 + grid.rows < self.size.height().into(),
        };
        let cursor = grid.place(tile_at(self.cursor));
        if picture.shows_cursor && grid.shows(cursor) {
            tiles.marks.push(Mark { at: cursor, kind: MarkKind::Cursor });
        }
        picture.annotation.draw(&grid, &mut tiles);
        tiles.effects = picture.now.map(|now| self.motions.on(&grid, now)).unwrap_or_default();
        let in_cells = |steps: u16| f32::from(steps) / f32::from(Spot::PER_CELL);
        let on_screen = |spot: Spot| grid.screen_point(in_cells(spot.x), in_cells(spot.y));
        tiles.pointer = picture.pointer.and_then(on_screen);
        let trail: Vec<_> = picture.trail.iter().copied().map(on_screen).collect();
        let stretches = trail.split(Option::is_none).filter(|stretch| stretch.len() > 1);
        tiles.trail =
            stretches.map(|stretch| stretch.iter().flatten().copied().collect()).collect();
        canvas.tiles(tiles);
    }
}
