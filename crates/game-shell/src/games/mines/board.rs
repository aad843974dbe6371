//! The board on screen: its layout, cursor and scrolling.

use game_core::mines::{self, Cell, Look, Mines, Size, Spot};
use game_core::{Game, Outcome};

use super::MinesPresenter;
use super::coach::Coach;
use super::settings::{Command, KEYS};
use crate::app::Event;
use crate::app::presenter::{Audience, Stage};
use crate::app::ui::{Canvas, Grid, Motions, Target, dim, lone_tile};
use crate::scene::{
    Align, Extent, Mark, MarkKind, Mood, Motion, Point, Rect, Role, Span, Style, Tile, TileAt,
    Touch,
};
use crate::settings::Settings;

/// A ripple is over before it has gone further than this many cells.
const RIPPLE_CELLS: usize = 4000;
const WHEEL_STEP: i32 = 3;
/// The narrowest room beside the board that the result is drawn in.
const RESULT_WIDTH: f32 = 24.0;
/// A verdict fits on one line of this width.
const BAND_WIDTH: f32 = 78.0;

pub(super) struct Board {
    size: Size,
    cursor: Cell,
    /// As it was last drawn.
    grid: Grid,
    origin: (i32, i32),
    /// A cell to scroll into view.
    wanted: Option<Cell>,
    /// The cell that the review last spoke of.
    remarked: Option<Cell>,
    last_pointer: Option<Spot>,
    motions: Motions,
}

pub(super) fn preferred_extent(size: Size) -> Extent {
    let (columns, rows) = (f32::from(size.width()), f32::from(size.height()));
    let tile = (30.0 / rows).min(66.0 / columns).clamp(1.0, if rows < 12.0 { 2.1 } else { 1.6 });
    Extent {
        columns: (columns * 2.0 * tile + 6.0).clamp(80.0, 150.0),
        rows: (rows * tile + 12.6).clamp(26.0, 46.0),
    }
}

impl Board {
    pub(super) fn new(game: &Mines) -> Self {
        let size = game.size();
        let cursor =
            game.pointer().map_or(Cell::new(size.width() / 2, size.height() / 2), Spot::cell);
        let (grid, origin, motions) = Default::default();
        Self {
            size,
            cursor,
            grid,
            origin,
            wanted: Some(cursor),
            remarked: None,
            last_pointer: None,
            motions,
        }
    }

    pub(super) fn cursor(&self) -> Cell {
        self.cursor
    }

    pub(super) fn put_cursor(&mut self, cell: Cell) {
        self.cursor = cell;
        self.reveal(cell);
    }

    pub(super) fn reveal(&mut self, cell: Cell) {
        self.wanted = Some(cell);
    }

    /// Keeps a replay's pointer in view.
    pub(super) fn follow_pointer(&mut self, game: &Mines) {
        if let Some(spot) =
            game.pointer().filter(|&spot| self.last_pointer.replace(spot) != Some(spot))
        {
            self.reveal(spot.cell());
        }
    }

    /// The place on the board under a point of the screen.
    pub(super) fn spot(&self, point: Point) -> Option<Spot> {
        let (x, y) = self.grid.board_point(point)?;
        let steps = |cells: f32| (cells * f32::from(Spot::PER_CELL)) as u16;
        Some(Spot { x: steps(x), y: steps(y) }).filter(|spot| self.size.contains(spot.cell()))
    }

    /// Moves the cursor or scrolls.
    pub(super) fn navigate(&mut self, event: Event, settings: &Settings) {
        let (dx, dy) = match (event, event.typed().and_then(|key| KEYS.command(settings, key))) {
            (_, Some(Command::Step(dx, dy))) => (dx.into(), dy.into()),
            (_, Some(Command::Leap(dx, dy))) => {
                (i32::from(dx) * self.grid.columns, i32::from(dy) * self.grid.rows)
            }
            (Event::Scroll(right, down), _) => {
                let (dx, dy) = (WHEEL_STEP * i32::from(right), WHEEL_STEP * i32::from(down));
                // A board that scrolls only sideways does so for an ordinary wheel too.
                let (dx, dy) = if self.grid.rows == i32::from(self.size.height()) {
                    (dx + dy, 0)
                } else {
                    (dx, dy)
                };
                return self.origin = (self.origin.0 + dx, self.origin.1 + dy);
            }
            (Event::Pointer(point) | Event::Press(_, point), _) => {
                return self.cursor = self.spot(point).map_or(self.cursor, Spot::cell);
            }
            _ => return,
        };
        let moved = |from: u16, by: i32, side: u16| {
            (i32::from(from) + by).clamp(0, i32::from(side) - 1) as u16
        };
        self.put_cursor(Cell::new(
            moved(self.cursor.x, dx, self.size.width()),
            moved(self.cursor.y, dy, self.size.height()),
        ));
    }

    pub(super) fn observe(&mut self, event: &mines::Event, now: u64) {
        let at = |cell: &Cell| TileAt { column: cell.x.into(), row: cell.y.into() };
        let (cell, motion) = match event {
            mines::Event::Opened { cell, spread } => (
                cell,
                Motion::Ripple {
                    origin: at(cell),
                    cells: spread.iter().take(RIPPLE_CELLS).map(at).collect(),
                },
            ),
            mines::Event::Detonated(cell) => (cell, Motion::Blast { origin: at(cell) }),
            _ => return,
        };
        self.motions.start(now, motion);
        // A replay played by keys has no pointer to follow.
        if !self.grid.shows(self.place(*cell))
            && self.cursor.x.abs_diff(cell.x).max(self.cursor.y.abs_diff(cell.y)) > 1
        {
            self.reveal(*cell);
        }
    }

    /// Draws the counters, the board and `caption`, and returns the room for the result.
    pub(super) fn draw(
        &mut self,
        game: &Mines,
        stage: &Stage<MinesPresenter>,
        coach: Option<&Coach>,
        caption: Option<(String, Role)>,
        canvas: &mut Canvas,
        now: u64,
    ) -> Rect {
        let (rim_x, rim_y) = canvas.rim();
        let (counters_height, gap) = canvas.pick((1.0, 0.0), (2.2, 0.4));
        let mut room = stage.area.trimmed(counters_height + gap, 0.0);
        // The band under the board is for words. It is as high as the result needs, so that the board
        // stays still at the end, unless that would leave the cells small.
        let (least, full) = canvas.pick((2.0, 3.0), (2.2, 4.2));
        let full = if stage.area.width < BAND_WIDTH - 2.0 { full + 1.0 } else { full };
        let wanted = f32::from(self.size.height()) * canvas.pick(1.0, 1.3) + 2.0 * rim_y;
        room.cut_bottom(if stage.shows_result || room.height - wanted >= full {
            full
        } else {
            least
        });
        let remarked = stage
            .remark
            .and_then(|remark| remark.advice)
            .map(|advice| advice.better.unwrap_or(advice.played));
        if std::mem::replace(&mut self.remarked, remarked) != remarked && !stage.shows_result {
            self.wanted = remarked.or(self.wanted);
        }
        self.fit(canvas, room.inset(rim_x, rim_y));
        let frame = self.grid.rect.inset(-rim_x, -rim_y);

        let above = Rect::new(
            stage.area.x,
            frame.y - gap - counters_height,
            stage.area.width,
            counters_height,
        );
        let width = frame.width.max(canvas.pick(22.0, 36.0));
        draw_counters(
            game,
            stage,
            Rect { y: above.y, ..canvas.viewport.centred(above, width, counters_height) },
            canvas,
        );
        canvas.card(frame, "");
        self.draw_cells(game, stage, coach, canvas, now);

        let below = Rect {
            y: frame.bottom() + gap,
            height: stage.area.bottom() - frame.bottom() - gap,
            ..stage.area
        };
        let mut band = canvas.viewport.centred(
            below,
            frame.width.max(BAND_WIDTH).min(below.width - 2.0),
            below.height,
        );
        let mut beside = Rect::new(
            frame.right() + ((width - frame.width) / 2.0).ceil() + 1.0,
            above.y,
            0.0,
            frame.bottom() - above.y,
        );
        beside.width = (stage.area.right() - beside.x - 1.0).min(30.0);
        let fits_beside = beside.width >= RESULT_WIDTH && beside.height >= canvas.pick(12.0, 18.0);
        let result = if fits_beside || !stage.shows_result {
            beside
        } else {
            band.cut_top(canvas.pick(2.0, 2.9))
        };
        if let Some((text, role)) =
            caption.or_else(|| self.scrolled().map(|text| (text, Role::Dim)))
        {
            let align =
                if stage.shows_result && !fits_beside { Align::Left } else { Align::Centre };
            canvas.paragraph(
                Rect { height: band.height.round().max(1.0), ..band },
                &text,
                role,
                align,
            );
        }
        result
    }

    fn fit(&mut self, canvas: &Canvas, room: Rect) {
        let sides = (i32::from(self.size.width()), i32::from(self.size.height()));
        // A few cells in a large window would look like a mistake.
        let size = canvas.tile_size(Grid::fitting_size(room, sides).min(3.0), true);
        let is_first = self.grid == Grid::default();
        self.grid = Grid::fit(canvas.viewport, room, size, sides);
        if let Some(cell) = self.wanted.take() {
            let scrolled = |origin: i32, at: u16, shown: i32| {
                let (at, margin) = (
                    i32::from(at),
                    if is_first { (shown - 1) / 2 } else { 2.min((shown - 1) / 2) },
                );
                origin.clamp(at + 1 + margin - shown, at - margin)
            };
            self.origin = (
                scrolled(self.origin.0, cell.x, self.grid.columns),
                scrolled(self.origin.1, cell.y, self.grid.rows),
            );
        }
        self.grid.scroll_to(self.origin, sides);
        self.origin = self.grid.origin;
    }

    /// Which part is shown, if not all is.
    fn scrolled(&self) -> Option<String> {
        let Grid { origin: (x, y), columns, rows, .. } = self.grid;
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

    fn place(&self, cell: Cell) -> TileAt {
        self.grid.place(cell.x.into(), cell.y.into())
    }

    fn draw_cells(
        &self,
        game: &Mines,
        stage: &Stage<MinesPresenter>,
        coach: Option<&Coach>,
        canvas: &mut Canvas,
        now: u64,
    ) {
        let mut tiles = self.grid.tiles(|column, row| {
            let cell = Cell::new(column as u16, row as u16);
            match game.look(cell) {
                _ if stage.is_paused => Tile::Covered,
                _ if game.is_pressed(cell) || game.awaiting_layout() == Some(cell) => Tile::Pressed,
                Look::Open(number) => Tile::Number(number),
                Look::Flagged => Tile::Flag,
                Look::Questioned => Tile::Question,
                Look::Mine => Tile::Mine,
                Look::WrongFlag => Tile::WrongFlag,
                Look::Detonated => Tile::Detonated,
                _ => {
                    coach.and_then(|coach| coach.odds(game, cell)).map_or(Tile::Covered, Tile::Odds)
                }
            }
        });
        if !stage.is_paused {
            let mut marks = Vec::new();
            if stage.audience == Audience::Player && !stage.shows_result {
                marks.push((self.cursor, MarkKind::Cursor));
            }
            marks.extend(coach.into_iter().flat_map(Coach::marks));
            if let Some(advice) = stage.remark.and_then(|remark| remark.advice) {
                marks.extend(game.outcome().is_none().then_some((advice.played, MarkKind::Cursor)));
                marks.extend(advice.better.map(|better| (better, MarkKind::Advised)));
            }
            let marks = marks.into_iter().map(|(cell, kind)| Mark { at: self.place(cell), kind });
            tiles.marks = marks.filter(|mark| self.grid.shows(mark.at)).collect();
            tiles.effects = self.motions.on(&self.grid, now);
        }
        let in_cells = |steps: u16| f32::from(steps) / f32::from(Spot::PER_CELL);
        let pointer = game.pointer().filter(|_| stage.audience == Audience::Watcher);
        tiles.pointer =
            pointer.and_then(|spot| self.grid.screen_point(in_cells(spot.x), in_cells(spot.y)));
        canvas.tiles(tiles);
    }
}

fn draw_counters(game: &Mines, stage: &Stage<MinesPresenter>, mut line: Rect, canvas: &mut Canvas) {
    let figure = |text: String| Span::new(text, Role::Text, Style::Figure);
    let face = canvas.viewport.centred(line, canvas.pick(4.0, 2.0 * line.height), line.height);
    let width = ((line.width - face.width) / 2.0).floor().min(14.0);
    let [mut counter, timer] = [line.cut_left(width), line.cut_right(width)].map(|plate| {
        if canvas.pick(false, true) {
            canvas.card(plate, "");
        }
        plate.inset(canvas.pick(1.0, 1.4), 0.0)
    });
    canvas.tiles(lone_tile(
        canvas.viewport,
        counter.cut_left(canvas.pick(2.0, 2.8)),
        canvas.pick(1.0, 1.4),
        Tile::Pennant,
    ));
    canvas.text(
        counter,
        canvas.pick(Align::Left, Align::Right),
        [figure(format!(" {}", game.mines_left()))],
    );
    canvas.text(
        timer,
        Align::Right,
        [figure(format!("{}.{}", game.timer() / 1000, game.timer() / 100 % 10)), dim(" s")],
    );

    let touch = if stage.audience == Audience::Player {
        canvas.button(face, Target::Restart)
    } else {
        Touch::None
    };
    let mood = match game.outcome() {
        _ if touch == Touch::Pressed || game.is_pressing() => Mood::Pressing,
        Some(Outcome::Won) => Mood::Won,
        Some(Outcome::Lost) => Mood::Lost,
        None => Mood::Calm,
    };
    canvas.tiles(lone_tile(canvas.viewport, face, canvas.pick(1.0, 1.7), Tile::Face(mood)));
}
