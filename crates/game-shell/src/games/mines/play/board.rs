//! The board on screen: its cells, its cursor and its scrolling.

use game_core::Game;
use game_core::mines::{self, Cell, Look, Mines, Size, Spot};

use crate::games::mines::coach::{Coach, Remark};
use crate::games::mines::keys::{Command, KEYS};
use crate::scene::{Mark, MarkKind, Motion, Point, Rect, Tile, TileAt};
use crate::settings::Settings;
use crate::ui::{BoardFrame, BoardWindow, Canvas, Event, Grid, Motions, Widget};

/// A ripple is over before it has gone further than this many cells.
const RIPPLE_CELLS: usize = 4000;
const WHEEL_STEP: i32 = 3;
/// The cells that are kept in view around the cursor.
const MARGIN: i32 = 2;

pub(in crate::games::mines) struct Board {
    size: Size,
    cursor: Cell,
    window: BoardWindow,
    /// The cell that the review last spoke of.
    remarked: Option<Cell>,
    last_pointer: Option<Spot>,
    motions: Motions,
}

/// What is drawn over the cells, or instead of them.
#[derive(Clone, Copy)]
pub(in crate::games::mines) struct Overlay<'a> {
    pub(crate) is_hidden: bool,
    pub(crate) shows_cursor: bool,
    /// The recorded one.
    pub(crate) shows_pointer: bool,
    pub(crate) coach: Option<&'a Coach>,
    pub(crate) remark: Option<&'a Remark>,
    pub(crate) now: u64,
}

fn tile_at(cell: Cell) -> TileAt {
    TileAt { column: cell.x.into(), row: cell.y.into() }
}

impl Board {
    pub(crate) fn new(game: &Mines) -> Self {
        let size = game.size();
        let cursor =
            game.pointer().map_or(Cell::new(size.width() / 2, size.height() / 2), Spot::cell);
        let window = BoardWindow::default();
        window.reveal(tile_at(cursor));
        Self {
            size,
            cursor,
            window,
            remarked: None,
            last_pointer: None,
            motions: Motions::default(),
        }
    }

    pub(crate) fn cursor(&self) -> Cell {
        self.cursor
    }

    pub(crate) fn put_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
        self.reveal(cell);
    }

    pub(crate) fn reveal(&self, cell: Cell) {
        self.window.reveal(tile_at(cell));
    }

    /// Keeps a replay's pointer in view, and the cell that is remarked on.
    pub(crate) fn follow(&mut self, game: &Mines, remarked: Option<Cell>) {
        if let Some(spot) = game.pointer()
            && self.last_pointer != Some(spot)
        {
            self.last_pointer = Some(spot);
            self.reveal(spot.cell());
        }
        if let Some(cell) = remarked
            && self.remarked != remarked
        {
            self.reveal(cell);
        }
        self.remarked = remarked;
    }

    /// The place on the board under a point of the screen.
    pub(super) fn spot(&self, point: Point) -> Option<Spot> {
        let (x, y) = self.window.grid().board_point(point)?;
        let steps = |cells: f32| (cells * f32::from(Spot::PER_CELL)) as u16;
        Some(Spot { x: steps(x), y: steps(y) }).filter(|spot| self.size.contains(spot.cell()))
    }

    /// Moves the cursor or scrolls.
    pub(crate) fn navigate(&mut self, event: Event, settings: &Settings) {
        let grid = self.window.grid();
        match (event, event.typed().and_then(|key| KEYS.command(settings, key))) {
            (_, Some(Command::Step(right, down))) => self.move_cursor(right.into(), down.into()),
            (_, Some(Command::Leap(right, down))) => {
                self.move_cursor(i32::from(right) * grid.columns, i32::from(down) * grid.rows);
            }
            (Event::Scroll(right, down), _) => {
                let [right, down] = [right, down].map(|notches| WHEEL_STEP * i32::from(notches));
                // A board that scrolls only sideways does so for an ordinary wheel too.
                if grid.rows == i32::from(self.size.height()) {
                    self.window.scroll_by(right + down, 0);
                } else {
                    self.window.scroll_by(right, down);
                }
            }
            (Event::Pointer(point) | Event::Press(_, point) | Event::ShiftPress(point), _) => {
                self.cursor = self.spot(point).map_or(self.cursor, Spot::cell);
            }
            _ => {}
        }
    }

    fn move_cursor(&mut self, right: i32, down: i32) {
        let moved = |from: u16, by: i32, side: u16| {
            (i32::from(from) + by).clamp(0, i32::from(side) - 1) as u16
        };
        let x = moved(self.cursor.x, right, self.size.width());
        let y = moved(self.cursor.y, down, self.size.height());
        self.put_cursor(Cell::new(x, y));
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

    /// Which part is shown, if not all is.
    pub(super) fn shown_part(&self) -> Option<String> {
        let Grid { origin: (x, y), columns, rows, .. } = self.window.grid();
        ((columns * rows) as usize != self.size.area()).then(|| {
            format!(
                "Columns {}-{}, rows {}-{} of {}",
                x + 1,
                x + columns,
                y + 1,
                y + rows,
                self.size
            )
        })
    }

    pub(super) fn view<'a>(&'a self, game: &'a Mines, overlay: Overlay<'a>) -> impl Widget {
        let sides = (self.size.width().into(), self.size.height().into());
        let paint = move |grid, _: Rect, canvas: &mut Canvas| {
            self.paint(self.window.place(grid, sides, (MARGIN, MARGIN)), game, overlay, canvas);
        };
        BoardFrame { sides, holds_text: true, largest: 3.0, headroom: 0, tint: None, paint }
    }

    fn paint(&self, grid: Grid, game: &Mines, overlay: Overlay, canvas: &mut Canvas) {
        if overlay.is_hidden {
            canvas.tiles(grid.tiles(|_, _| Tile::Covered));
            return;
        }
        let mut tiles = grid
            .tiles(|column, row| tile(game, Cell::new(column as u16, row as u16), overlay.coach));
        let mut marks =
            Vec::from_iter(overlay.shows_cursor.then_some((self.cursor, MarkKind::Cursor)));
        marks.extend(overlay.coach.into_iter().flat_map(Coach::marks));
        if let Some(remark) = overlay.remark {
            marks.extend(game.outcome().is_none().then_some((remark.played(), MarkKind::Cursor)));
            marks.extend(remark.better().map(|better| (better, MarkKind::Advised)));
        }
        let marks =
            marks.into_iter().map(|(cell, kind)| Mark { at: grid.place(tile_at(cell)), kind });
        tiles.marks = marks.filter(|mark| grid.shows(mark.at)).collect();
        tiles.effects = self.motions.on(&grid, overlay.now);
        if overlay.shows_pointer {
            let in_cells = |steps: u16| f32::from(steps) / f32::from(Spot::PER_CELL);
            tiles.pointer = game
                .pointer()
                .and_then(|spot| grid.screen_point(in_cells(spot.x), in_cells(spot.y)));
        }
        canvas.tiles(tiles);
    }
}

fn tile(game: &Mines, cell: Cell, coach: Option<&Coach>) -> Tile {
    match game.look(cell) {
        _ if game.is_pressed(cell) || game.awaiting_layout() == Some(cell) => Tile::Pressed,
        Look::Open(number) => Tile::Number(number),
        Look::Flagged => Tile::Flag,
        Look::Questioned => Tile::Question,
        Look::Mine => Tile::Mine,
        Look::WrongFlag => Tile::WrongFlag,
        Look::Detonated => Tile::Detonated,
        _ => coach.and_then(|coach| coach.odds(game, cell)).map_or(Tile::Covered, Tile::Odds),
    }
}
