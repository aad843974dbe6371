//! A well with one move lit up in it, and the pieces that were at hand.

use std::ops::RangeInclusive;

use game_core::blocks::coach::Position;
use game_core::blocks::{Piece, Player, Point, Pose, Well};

use crate::games::blocks::play::{panels, well};
use crate::scene::{Extent, Rect, RegionKind, Role, Tile};
use crate::ui::{
    Canvas, Grid, Measures, Place, Space, Widget, WidgetExt, column, dim, row, strong, text,
};

const COLUMNS: i32 = 10;
/// A low stack is shown with this many rows, and any stack with a few above it.
const LEAST_ROWS: i16 = 14;
const HEADROOM: i16 = 2;
const LARGEST_TILE: f32 = 2.5;
const HAND_WIDTH: f32 = 8.0;
/// The columns from which the pieces at hand are drawn beside the well, and not named above it.
const ROOM_FOR_HAND: f32 = 32.0;

/// What is in the hold, if anything.
#[derive(Clone, Copy)]
struct Held(Option<Piece>);

#[derive(Clone)]
pub(super) struct Diagram<'a> {
    well: &'a Well,
    pieces: Vec<(Pose, Tile)>,
    /// The cells that make the difference. Those that are empty are marked in this colour.
    cells: (&'a [Point], Role),
    /// `None` under rules that have no hold.
    hold: Option<Held>,
    next: Vec<Piece>,
    is_live: bool,
}

impl<'a> Diagram<'a> {
    /// `position` with a piece at `pose`, and the hold and the queue as that leaves them.
    pub(super) fn of_move(position: &'a Position, pose: Pose) -> Self {
        let mut hold = position.view.hold;
        let mut next = position.view.queue.iter().copied();
        let current = next.next();
        if current != Some(pose.piece) && std::mem::replace(&mut hold, current).is_none() {
            next.next();
        }
        Self {
            well: &position.well,
            pieces: vec![(pose, Tile::Block(pose.piece))],
            cells: (&[], Role::Text),
            hold: position.view.can_hold.then_some(Held(hold)),
            next: next.collect(),
            is_live: false,
        }
    }

    /// The piece that `player` is moving, in a game that began from `position`.
    pub(super) fn of_play(position: &'a Position, player: &Player) -> Self {
        let falling = player.falling().map(|falling| falling.pose);
        let landing = player.landing().map(|pose| (pose, Tile::Ghost(pose.piece)));
        // The game makes up the pieces that the player had not seen.
        let taken = 1 + usize::from(position.view.hold.is_none() && player.held().is_some());
        Self {
            well: &position.well,
            pieces: landing
                .into_iter()
                .chain(falling.map(|it| (it, Tile::Block(it.piece))))
                .collect(),
            cells: (&[], Role::Text),
            hold: position.view.can_hold.then_some(Held(player.held())),
            next: position.view.queue.iter().copied().skip(taken).collect(),
            is_live: true,
        }
    }

    pub(super) fn marking(self, cells: &'a [Point], role: Role) -> Self {
        Self { cells: (cells, role), ..self }
    }

    /// The rows that matter most: those of where the piece lands, and of the cells that are marked.
    pub(super) fn rows(&self) -> RangeInclusive<i16> {
        let own = self.pieces.iter().take(1).flat_map(|(pose, _)| pose.cells());
        let heights = own.chain(self.cells.0.iter().copied()).map(|cell| cell.y);
        heights.clone().min().unwrap_or_default()..=heights.max().unwrap_or_default()
    }

    /// The highest row that there is anything to see in.
    pub(super) fn top(&self) -> i16 {
        let cells = self.pieces.iter().flat_map(|(pose, _)| pose.cells());
        cells.map(|cell| cell.y).fold(self.well.stack_height() as i16 - 1, i16::max)
    }

    pub(super) fn view(
        self,
        framing: Framing,
        width: f32,
        measures: &Measures,
    ) -> impl Widget + use<'a> {
        let is_drawn = width >= ROOM_FOR_HAND;
        let drawn = is_drawn.then(|| self.drawn_hand());
        let named = (!is_drawn).then(|| self.named_hand());
        let well = FramedWell { diagram: self, framing };
        let gap = if measures.is_coarse() { Space::Tight } else { Space::Hair };
        column(Space::Tight).all(named).growing(row(gap).growing(well).all(drawn))
    }

    fn drawn_hand(&self) -> impl Widget + use<> {
        let next = self.next.iter().copied().map(Some).collect();
        column(Space::Tight)
            .all(self.hold.map(|Held(piece)| panels::bare("Hold", vec![piece])))
            .shrinking(panels::bare("Next", next))
            .width(HAND_WIDTH)
            .placed(Place::Fill, Place::Start)
    }

    fn named_hand(&self) -> impl Widget + use<> {
        let letter = |&piece: &Piece| strong(piece.to_string(), Role::Piece(piece));
        let mut spans = Vec::new();
        if let Some(Held(piece)) = self.hold {
            spans.extend([
                dim("Hold "),
                piece.as_ref().map_or_else(|| dim("-"), letter),
                dim("  "),
            ]);
        }
        spans.push(dim("Next "));
        spans.extend(self.next.iter().map(letter));
        text(spans)
    }
}

/// Which rows are shown. Wells that stand side by side share it, so that their rows line up.
#[derive(Clone, Copy)]
pub(super) struct Framing {
    top: i16,
    lowest_wanted: i16,
    highest_wanted: i16,
}

impl Framing {
    pub(super) fn of<'a>(diagrams: impl Iterator<Item = &'a Diagram<'a>>) -> Self {
        let mut framing = Self { top: LEAST_ROWS - 1, lowest_wanted: i16::MAX, highest_wanted: 0 };
        for diagram in diagrams {
            let rows = diagram.rows();
            framing.top = framing.top.max(diagram.top() + HEADROOM);
            // A piece in play starts at the top, and the picture must not change as it falls.
            if diagram.is_live {
                framing.top = framing.top.max(diagram.well.size().height().into());
            }
            framing.lowest_wanted = framing.lowest_wanted.min(*rows.start());
            framing.highest_wanted = framing.highest_wanted.max(*rows.end());
        }
        framing
    }

    /// The highest row that is shown, where only `rows` fit.
    fn first_row(self, rows: i16) -> i16 {
        let with_headroom = (self.highest_wanted + HEADROOM).min(self.lowest_wanted + rows - 1);
        with_headroom.max(self.highest_wanted).max(rows - 1).min(self.top)
    }
}

struct FramedWell<'a> {
    diagram: Diagram<'a>,
    framing: Framing,
}

impl Widget for FramedWell<'_> {
    fn measure(&self, room: Extent, _: &Measures) -> Extent {
        room
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let Diagram { well, ref pieces, cells: (cells, role), is_live, .. } = self.diagram;
        let viewport = canvas.measures.viewport;
        let sides = (COLUMNS, i32::from(self.framing.top) + 1);
        let fitting = Grid::fitting_size(rect.extent(), sides).min(LARGEST_TILE);
        // Half blocks cannot carry the marks, so a terminal shows fewer rows instead.
        let size = viewport.tile_size(fitting, viewport.is_coarse());
        let mut grid = Grid::fit(viewport, rect, size, sides);
        let first_row = self.framing.first_row(grid.rows as i16);
        grid.origin.1 = -i32::from(first_row);

        let shown: Vec<_> = pieces
            .iter()
            .map(|&(pose, tile)| (lowered(pose, tile, first_row, well), tile))
            .collect();
        let mut tiles = well::tiles(well, &shown, &grid);
        tiles.cut.top = well.stack_height() as i16 > first_row + 1;
        if !is_live {
            let own: Vec<_> = pieces.iter().flat_map(|(pose, _)| pose.cells()).collect();
            let empty = cells.iter().filter(|&&cell| well.is_free(cell) && !own.contains(&cell));
            let marked = well::region(empty.copied(), RegionKind::Dashed, role, &grid);
            let lit = well::region(own, RegionKind::Wash, Role::Text, &grid);
            tiles.regions = [lit, marked].into_iter().filter(|it| !it.tiles.is_empty()).collect();
            tiles.is_dimmed = true;
        }
        canvas.tiles(tiles);
    }
}

/// A piece above the rows that are shown comes down into them, as far as it has room.
fn lowered(mut pose: Pose, tile: Tile, first_row: i16, well: &Well) -> Pose {
    let is_above = |pose: Pose| pose.cells().iter().any(|cell| cell.y > first_row);
    while matches!(tile, Tile::Block(_)) && is_above(pose) && well.fits(pose.shifted(0, -1)) {
        pose = pose.shifted(0, -1);
    }
    pose
}
