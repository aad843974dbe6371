//! Drawing a well.

use std::cell::Cell;

use game_core::blocks::{Block, Blocks, Entry, Lock, Piece, Player, Point, Pose, Rules, Well};
use game_core::{Game, Millis, Outcome};

use super::look::WellLook;
use super::{callout, danger, effects};
use crate::app::Caption;
use crate::scene::{
    self, Align, Edges, Effect, Mark, MarkKind, Motion, Rect, Region, RegionKind, Role, Span,
    Strength, Style, Tile, TileAt, Tiles,
};
use crate::ui::{
    Bar, BoardFrame, BoardWindow, Canvas, Grid, Motions, Place, Widget, WidgetExt, text,
};

pub(super) const OWN_COLOUR: Role = Role::Accent;
/// Red is kept for danger.
pub(super) const RIVAL_COLOUR: Role = Role::Piece(Piece::T);
/// How long the name of a clear stays.
const CALLOUT_FOR: Millis = 2000;

pub(in crate::games::blocks) fn sides(rules: &Rules) -> (i32, i32) {
    (rules.size.width().into(), rules.size.height().into())
}

/// The rows above the well in which pieces are seen.
fn headroom(rules: &Rules) -> i32 {
    if rules.entry == Entry::Above { 2 } else { 0 }
}

pub(in crate::games::blocks) fn frame<P>(rules: &Rules, paint: P) -> BoardFrame<P> {
    BoardFrame {
        sides: sides(rules),
        holds_text: false,
        largest: 2.5,
        // A piece is in the second row above only for a moment, so no room is kept for that.
        headroom: headroom(rules).min(1),
        tint: Some(OWN_COLOUR),
        paint,
    }
}

/// `grid`, whose rows count from the top of the well, with them counted as [`effects::tile_at`] does, and
/// with the rows above the well if its top is in view.
pub(in crate::games::blocks) fn from_floor(mut grid: Grid, rules: &Rules, canvas: &Canvas) -> Grid {
    let mut headroom = if grid.origin.1 == 0 { headroom(rules) } else { 0 };
    if canvas.measures.is_coarse() {
        // A block in the first line would take the place of its words.
        headroom = headroom.min(((grid.rect.y - 1.0) / grid.size) as i32).max(0);
    }
    grid.origin.1 += 1 - sides(rules).1 - headroom;
    grid.rows += headroom;
    grid.rect = grid.rect.trimmed(-(headroom as f32) * grid.size, 0.0);
    grid
}

/// The blocks of `well`, with `pieces` over them, later ones on top.
pub(in crate::games::blocks) fn tiles(well: &Well, pieces: &[(Pose, Tile)], grid: &Grid) -> Tiles {
    let mut tiles =
        grid.tiles(|column, row| match well.block(Point::new(column as i16, -row as i16)) {
            Some(Block::Piece(piece)) => Tile::Block(piece),
            Some(Block::Garbage) => Tile::Garbage,
            None if -row >= i32::from(well.size().height()) => Tile::Clear,
            None => Tile::Empty,
        });
    let (left, top) = grid.origin;
    for &(pose, tile) in pieces {
        for cell in pose.cells() {
            let column = i32::from(cell.x) - left;
            let row = -i32::from(cell.y) - top;
            if (0..grid.columns).contains(&column) && (0..grid.rows).contains(&row) {
                tiles.tiles[(row * grid.columns + column) as usize] = tile;
            }
        }
    }
    tiles.cut = Edges {
        left: left > 0,
        right: left + grid.columns < well.size().width().into(),
        top: 1 - top < well.size().height().into(),
        bottom: top + grid.rows < 1,
    };
    tiles
}

/// Where the coach would put a piece.
#[derive(Clone, Copy)]
pub(in crate::games::blocks) struct Advice {
    pub(crate) better: Pose,
    /// In a replay, where it went instead. That is shown in place of the ghost.
    pub(crate) played: Option<Pose>,
}

/// What decides how a well looks, besides the game.
#[derive(Clone, Copy, Default)]
pub(in crate::games::blocks) struct Dressing {
    pub(crate) look: WellLook,
    pub(crate) advice: Option<Advice>,
    /// The cell that the editor is on.
    pub(crate) cursor: Option<Point>,
    /// The stack and the pieces are left out, so that a pause gives no time to think.
    pub(crate) is_hidden: bool,
}

#[derive(Default)]
pub(in crate::games::blocks) struct WellView {
    motions: Motions,
    window: BoardWindow,
    /// The last clear that has a name. It outlasts the pieces after it.
    named: Option<Lock>,
    drawn: Cell<Drawn>,
}

/// How a well was last drawn, which an attack and the mouse need to find their way.
#[derive(Clone, Copy, Default)]
struct Drawn {
    frame: Rect,
    rows: i32,
    grid: Grid,
}

impl WellView {
    pub(crate) fn observe(&mut self, lock: &Lock, now: u64) {
        for motion in effects::of_lock(lock) {
            self.motions.start(now, motion);
        }
        if callout::has_a_name(lock.clear) {
            self.named = Some(lock.clone());
        }
    }

    /// What flies to `target` after `lock`.
    pub(crate) fn attack(&self, lock: &Lock, target: &Self) -> Option<Motion> {
        let Drawn { frame, rows, .. } = self.drawn.get();
        let height = (f32::from(*lock.rows.last()?) + 0.5) / rows.max(1) as f32;
        let frames = [frame, target.drawn.get().frame];
        (lock.sent > 0).then(|| effects::flight(lock, height, frames))
    }

    /// The cell of the well under `point`.
    pub(crate) fn cell_at(&self, point: scene::Point) -> Option<Point> {
        let Drawn { grid, rows, .. } = self.drawn.get();
        let (column, row) = grid.board_point(point)?;
        let cell = Point::new(column.floor() as i16, -row.floor() as i16);
        (i32::from(cell.y) < rows).then_some(cell)
    }

    pub(crate) fn start(&mut self, motion: Motion, now: u64) {
        self.motions.start(now, motion);
    }

    /// What is still moving at `now`, as `grid` shows it.
    pub(crate) fn effects(&self, grid: &Grid, now: u64) -> Vec<Effect> {
        self.motions.on(grid, now)
    }

    /// The clear that is being called out at `time`, on the game's clock.
    pub(super) fn recent_clear<'a>(&'a self, player: &'a Player, time: Millis) -> Option<&'a Lock> {
        // A viewer may have jumped here, past the events.
        let last = player.last_lock().filter(|lock| callout::has_a_name(lock.clear));
        let lock = last.or(self.named.as_ref())?;
        (time.checked_sub(lock.at)? < CALLOUT_FOR).then_some(lock)
    }

    pub(crate) fn view<'a>(
        &'a self,
        game: &'a Blocks,
        player: &'a Player,
        dressing: Dressing,
        now: u64,
    ) -> BoardFrame<impl Fn(Grid, Rect, &mut Canvas)> {
        let Dressing { look, cursor, is_hidden, .. } = dressing;
        let rules = player.rules();
        let paint = move |grid: Grid, frame: Rect, canvas: &mut Canvas| {
            let shown = from_floor(self.follow(player, cursor, grid), rules, canvas);
            self.drawn.set(Drawn { frame, rows: sides(rules).1, grid: shown });
            if is_hidden {
                let mut empty = tiles(&Well::new(rules.size), &[], &shown);
                look.apply(&mut empty);
                canvas.tiles(empty);
                return;
            }
            let mut tiles = tiles(player.well(), &pieces(game, player, dressing), &shown);
            tiles.effects = self.effects(&shown, now);
            if let Some(cell) = cursor {
                tiles
                    .marks
                    .push(Mark { at: shown.place(effects::tile_at(cell)), kind: MarkKind::Cursor });
                // Half blocks show no mark, but they do show a wash.
                tiles.regions.push(region([cell], RegionKind::Wash, Role::Accent, &shown));
            }
            look.apply(&mut tiles);
            canvas.tiles(tiles);
            // In a terminal an empty bar would look like a second wall.
            if game.rival().is_some() && (player.incoming() > 0 || !canvas.measures.is_coarse()) {
                Bar::new(player.incoming() as f32 / sides(rules).1 as f32, Role::Bad)
                    .draw_left_of(frame, canvas);
            }
            if let Some(left) = game.countdown() {
                let seconds =
                    Span::new(format!(" {} ", left.div_ceil(1000)), Role::Accent, Style::Banner);
                text([seconds])
                    .align(Align::Centre)
                    .placed(Place::Fill, Place::Middle)
                    .draw(grid.rect, canvas);
            }
        };
        let tint = if danger::is_in_danger(player) && !is_hidden {
            Role::Bad
        } else if std::ptr::eq(player, game.player()) {
            OWN_COLOUR
        } else {
            RIVAL_COLOUR
        };
        BoardFrame { tint: Some(tint), ..frame(rules, paint) }
    }

    /// In a well that does not fit, the cursor or else the piece is kept high in the view, where what
    /// it falls towards is seen.
    fn follow(&self, player: &Player, cursor: Option<Point>, grid: Grid) -> Grid {
        let sides = sides(player.rules());
        if let Some(cell) = cursor.or(player.falling().map(|falling| falling.pose.pivot)) {
            let row = sides.1 - 1 - i32::from(cell.y);
            self.window.reveal(TileAt { column: cell.x.into(), row: row + grid.rows / 4 });
        }
        self.window.place(grid, sides, (grid.columns / 4, grid.rows))
    }

    /// Where the piece is, if only a part of the well was drawn.
    pub(super) fn whereabouts(&self, player: &Player) -> Option<Caption> {
        let grid = self.window.grid();
        if grid == Grid::default() || (grid.columns, grid.rows) == sides(player.rules()) {
            return None;
        }
        let pivot = player.falling()?.pose.pivot;
        let (column, fall) = (pivot.x + 1, pivot.y - player.landing()?.pivot.y);
        Some(Caption::new(format!("Column {column}, {fall} rows to fall."), Role::Dim))
    }
}

/// The ghost, the advice and the piece in play.
fn pieces(game: &Blocks, player: &Player, dressing: Dressing) -> Vec<(Pose, Tile)> {
    let Dressing { look, advice, cursor, .. } = dressing;
    let mut pieces = Vec::new();
    // After a win the next piece has come in, but it is no part of the game.
    if let Some(falling) = player.falling()
        && game.outcome() != Some(Outcome::Won)
    {
        if let Some(played) = advice.and_then(|advice| advice.played) {
            pieces.push((played, Tile::Ghost(played.piece)));
        } else if player.rules().ghost && look.ghost != Strength::Off && cursor.is_none() {
            pieces.extend(player.landing().map(|landing| (landing, Tile::Ghost(falling.colour))));
        }
        pieces.extend(advice.map(|Advice { better, .. }| (better, Tile::Advice(better.piece))));
        pieces.push((falling.pose, Tile::Block(falling.colour)));
    }
    pieces
}

/// `cells` of a well, where `grid` shows them.
pub(in crate::games::blocks) fn region(
    cells: impl IntoIterator<Item = Point>,
    kind: RegionKind,
    role: Role,
    grid: &Grid,
) -> Region {
    Region {
        tiles: cells.into_iter().map(|cell| grid.place(effects::tile_at(cell))).collect(),
        kind,
        role,
    }
}
