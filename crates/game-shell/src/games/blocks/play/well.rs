//! Drawing a well.

use std::cell::Cell;

use game_core::blocks::{
    Block, Blocks, Clear, Entry, Lock, Piece, Player, Point, Pose, Rules, Well,
};
use game_core::{Game, Millis, Outcome};

use super::{callout, danger, effects};
use crate::app::Caption;
use crate::scene::{
    Align, Edges, Effect, Motion, Rect, Region, RegionKind, Role, Span, Style, Tile, TileAt, Tiles,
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
    let pieces: Vec<_> = pieces.iter().rev().map(|&(pose, tile)| (pose.cells(), tile)).collect();
    let mut tiles = grid.tiles(|column, row| {
        let point = Point::new(column as i16, -row as i16);
        match (pieces.iter().find(|(cells, _)| cells.contains(&point)), well.block(point)) {
            (Some(&(_, tile)), _) => tile,
            (_, Some(Block::Piece(piece))) => Tile::Block(piece),
            (_, Some(Block::Garbage)) => Tile::Garbage,
            (_, None) if -row >= i32::from(well.size().height()) => Tile::Clear,
            (_, None) => Tile::Empty,
        }
    });
    let (left, top) = grid.origin;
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

#[derive(Default)]
pub(in crate::games::blocks) struct WellView {
    motions: Motions,
    window: BoardWindow,
    /// The last clear that has a name, and when it was made. It outlasts the pieces after it.
    named: Option<(Millis, Clear)>,
    drawn: Cell<Drawn>,
}

/// How a well was last drawn, which an attack needs to find its way.
#[derive(Clone, Copy, Default)]
struct Drawn {
    frame: Rect,
    rows: i32,
    incoming: u32,
}

impl WellView {
    pub(crate) fn observe(&mut self, lock: &Lock, now: u64) {
        for motion in effects::of_lock(lock) {
            self.motions.start(now, motion);
        }
        if callout::has_a_name(lock.clear) {
            self.named = Some((lock.at, lock.clear));
        }
    }

    /// What flies to `target` after `lock`: its attack, less the garbage that this cancels.
    pub(crate) fn attack(&self, lock: &Lock, target: &Self) -> Option<Motion> {
        let Drawn { frame, rows, incoming } = self.drawn.get();
        let lines = u32::from(lock.clear.attack()).saturating_sub(incoming) as u8;
        let height = (f32::from(*lock.rows.last()?) + 0.5) / rows.max(1) as f32;
        let frames = [frame, target.drawn.get().frame];
        (lines > 0).then(|| effects::flight(lock, lines, height, frames))
    }

    pub(crate) fn start(&mut self, motion: Motion, now: u64) {
        self.motions.start(now, motion);
    }

    /// What is still moving at `now`, as `grid` shows it.
    pub(crate) fn effects(&self, grid: &Grid, now: u64) -> Vec<Effect> {
        self.motions.on(grid, now)
    }

    /// The clear that is being called out at `time`, on the game's clock.
    pub(super) fn recent_clear(&self, player: &Player, time: Millis) -> Option<Clear> {
        // A viewer may have jumped here, past the events.
        let last = player.last_lock().map(|lock| (lock.at, lock.clear));
        let (at, clear) = last.filter(|&(_, clear)| callout::has_a_name(clear)).or(self.named)?;
        (time.checked_sub(at)? < CALLOUT_FOR).then_some(clear)
    }

    /// A well that `is_hidden` is drawn empty.
    pub(crate) fn view<'a>(
        &'a self,
        game: &'a Blocks,
        player: &'a Player,
        advice: Option<Advice>,
        is_hidden: bool,
        now: u64,
    ) -> BoardFrame<impl Fn(Grid, Rect, &mut Canvas)> {
        let rules = player.rules();
        let paint = move |grid: Grid, frame: Rect, canvas: &mut Canvas| {
            self.drawn.set(Drawn { frame, rows: sides(rules).1, incoming: player.incoming() });
            let shown = from_floor(self.follow_piece(player, grid), rules, canvas);
            if is_hidden {
                canvas.tiles(tiles(&Well::new(rules.size), &[], &shown));
                return;
            }
            let mut tiles = tiles(player.well(), &pieces(game, player, advice), &shown);
            tiles.effects = self.effects(&shown, now);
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

    /// In a well that does not fit, the piece is kept high in the view, where what it falls towards is seen.
    fn follow_piece(&self, player: &Player, grid: Grid) -> Grid {
        let sides = sides(player.rules());
        if let Some(falling) = player.falling() {
            let row = sides.1 - 1 - i32::from(falling.pose.pivot.y);
            self.window
                .reveal(TileAt { column: falling.pose.pivot.x.into(), row: row + grid.rows / 4 });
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
fn pieces(game: &Blocks, player: &Player, advice: Option<Advice>) -> Vec<(Pose, Tile)> {
    let mut pieces = Vec::new();
    // After a win the next piece has come in, but it is no part of the game.
    if let Some(falling) = player.falling()
        && game.outcome() != Some(Outcome::Won)
    {
        if let Some(played) = advice.and_then(|advice| advice.played) {
            pieces.push((played, Tile::Ghost(played.piece)));
        } else if player.rules().ghost {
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
