//! Drawing a well.

use game_core::Game;
use game_core::blocks::{Block, Blocks, Lock, Player, Point, Pose, Well};

use super::layout;
use crate::app::ui::{Canvas, Grid, Motions};
use crate::scene::{Align, Motion, Rect, Role, Span, Style, Tile, TileAt};

/// Rows count down from the floor here, so a row of the screen is the negative of a row of the well.
fn tile_at(point: Point) -> TileAt {
    TileAt { column: point.x.into(), row: -i32::from(point.y) }
}

/// Draws the frame of `grid` and the blocks of `well`, with `pieces` over them, later ones on top.
/// The grid's origin counts rows from the top of the well.
pub(super) fn draw_well(
    well: &Well,
    pieces: &[(Pose, Tile)],
    mut grid: Grid,
    headroom: i32,
    canvas: &mut Canvas,
) -> (Grid, crate::scene::Tiles) {
    let (rim_x, rim_y) = canvas.rim();
    let frame = grid.rect.inset(-rim_x, -rim_y);
    canvas.card(Rect { height: canvas.pick(frame.height.ceil(), frame.height), ..frame }, "");
    let (height, headroom) =
        (i32::from(well.size().height()), if grid.origin.1 == 0 { headroom } else { 0 });
    grid.origin.1 += 1 - height - headroom;
    grid.rows += headroom;
    grid.rect = grid.rect.trimmed(-(headroom as f32) * grid.size, 0.0);
    let pieces: Vec<_> = pieces.iter().rev().map(|&(pose, tile)| (pose.cells(), tile)).collect();
    let tiles = grid.tiles(|column, row| {
        let point = Point::new(column as i16, -row as i16);
        match (pieces.iter().find(|(cells, _)| cells.contains(&point)), well.block(point)) {
            (Some(&(_, tile)), _) => tile,
            (_, Some(Block::Piece(piece))) => Tile::Block(piece),
            (_, Some(Block::Garbage)) => Tile::Garbage,
            (_, None) if -row >= height => Tile::Clear,
            (_, None) => Tile::Empty,
        }
    });
    (grid, tiles)
}

#[derive(Default)]
pub(super) struct WellView {
    motions: Motions,
    /// The part that is shown of a well that does not fit.
    origin: (i32, i32),
}

impl WellView {
    pub(super) fn observe(&mut self, lock: &Lock, now: u64) {
        self.motions.start(
            now,
            match lock.rows[..] {
                [] => Motion::Landing {
                    piece: lock.colour,
                    cells: lock.pose.cells().map(tile_at),
                    fall: lock.fall,
                },
                _ => Motion::Collapse {
                    rows: lock.rows.iter().map(|&row| -i32::from(row)).collect(),
                },
            },
        );
    }

    pub(super) fn draw(
        &mut self,
        game: &Blocks,
        player: &Player,
        mut grid: Grid,
        advice: Option<Pose>,
        canvas: &mut Canvas,
        now: u64,
    ) {
        let (rules, sides) = (player.rules(), layout::sides(player.rules()));
        let mut pieces = Vec::new();
        // After a win the next piece has come in, but it is no part of the game.
        let falling = player.falling().filter(|_| game.outcome() != Some(game_core::Outcome::Won));
        if let Some(falling) = falling {
            pieces.extend(
                player
                    .landing()
                    .filter(|_| rules.ghost)
                    .map(|landing| (landing, Tile::Ghost(falling.colour))),
            );
            pieces.extend(advice.map(|advice| (advice, Tile::Advice(advice.piece))));
            pieces.push((falling.pose, Tile::Block(falling.colour)));
            // The piece is kept high in the view, where what it falls towards can be seen.
            let (column, row) =
                (i32::from(falling.pose.pivot.x), sides.1 - 1 - i32::from(falling.pose.pivot.y));
            let margin = grid.columns / 4;
            self.origin = (
                self.origin.0.clamp(column + 1 + margin - grid.columns, column - margin),
                row - grid.rows / 4,
            );
        }
        grid.scroll_to(self.origin, sides);
        self.origin = grid.origin;
        let (shown, mut tiles) =
            draw_well(player.well(), &pieces, grid, layout::headroom(rules), canvas);
        tiles.effects = self.motions.on(&shown, now);
        canvas.tiles(tiles);

        // In a terminal an empty meter would look like a second wall.
        if game.rival().is_some() && canvas.pick(player.incoming() > 0, true) {
            let (outside, width) = canvas.pick((2.0, 1.0), (1.9, 0.6));
            let meter = Rect {
                x: grid.rect.x - outside,
                width,
                height: grid.rect.height.floor(),
                ..grid.rect
            };
            canvas.meter(meter, player.incoming() as f32 / sides.1 as f32, Role::Bad);
        }
        if let Some(left) = game.countdown() {
            let middle =
                canvas.viewport.centred(grid.rect, canvas.pick(3.0, 12.0), canvas.pick(1.0, 4.0));
            canvas.text(
                middle,
                Align::Centre,
                [Span::new(format!(" {} ", left.div_ceil(1000)), Role::Accent, Style::Banner)],
            );
        }
    }
}

/// Where the piece is, if `grid` shows only a part of the well.
pub(super) fn scrolled(player: &Player, grid: &Grid) -> Option<(String, Role)> {
    let pose = player
        .falling()
        .filter(|_| (grid.columns, grid.rows) != layout::sides(player.rules()))?
        .pose;
    let (column, fall) = (pose.pivot.x + 1, pose.pivot.y - player.landing()?.pivot.y);
    Some((format!("The view follows the piece: column {column}, {fall} rows to fall."), Role::Dim))
}
