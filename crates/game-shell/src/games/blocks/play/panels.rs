//! The cards with the held piece and the coming ones.

use game_core::blocks::{Orientation, Piece, Point};

use super::look::WellLook;
use crate::scene::{Align, Extent, Rect, Tile};
use crate::ui::{Canvas, Card, Grid, Measures, Space, Widget, column, label, text};

/// Pieces one under another, on a card. `None` is an empty place.
pub(in crate::games::blocks) fn pieces(
    title: &'static str,
    pieces: Vec<Option<Piece>>,
    greyed: bool,
) -> impl Widget {
    in_look(title, pieces, greyed, WellLook::default())
}

/// The same in the colours of `look`.
pub(super) fn in_look(
    title: &'static str,
    pieces: Vec<Option<Piece>>,
    greyed: bool,
    look: WellLook,
) -> impl Widget {
    Card::new(PieceList { pieces, greyed, look }).title(title).snug()
}

/// The same under a label, for where there is a card already.
pub(in crate::games::blocks) fn bare(
    title: &str,
    pieces: Vec<Option<Piece>>,
) -> impl Widget + use<> {
    let name = text([label(title)]).align(Align::Centre);
    column(Space::Tight).fixed(name).shrinking(PieceList {
        pieces,
        greyed: false,
        look: WellLook::default(),
    })
}

struct PieceList {
    pieces: Vec<Option<Piece>>,
    greyed: bool,
    look: WellLook,
}

impl PieceList {
    /// The size of a tile, the rows from one piece to the next, and how many pieces are shown.
    fn fit(&self, room: Extent, measures: &Measures) -> (f32, f32, usize) {
        // Two tiles for each piece, and one between.
        let tiles_down = (3 * self.pieces.len().max(1) - 1) as f32;
        let size = measures
            .viewport
            .tile_size((room.rows / tiles_down).min(room.columns / 8.0).min(1.1), false);
        let pitch = if measures.is_coarse() { (3.0 * size).ceil() } else { 3.0 * size };
        let fitting = ((room.rows - 2.0 * size) / pitch + 1.01) as usize;
        (size, pitch, fitting.clamp(1, self.pieces.len().max(1)))
    }
}

impl Widget for PieceList {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let (size, pitch, shown) = self.fit(room, measures);
        Extent { columns: 8.0 * size, rows: (shown - 1) as f32 * pitch + 2.0 * size }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let (size, pitch, shown) = self.fit(rect.extent(), &canvas.measures);
        for (place, piece) in self.pieces.iter().take(shown).enumerate() {
            let Some(piece) = *piece else { continue };
            let cells = piece.cells(Orientation::North);
            let span = |of: fn(&Point) -> i16| {
                cells.iter().map(of).fold((0, 0), |(least, most), at| (at.min(least), at.max(most)))
            };
            let (left, right) = span(|cell| cell.x);
            let (bottom, top) = span(|cell| cell.y);
            let slot = Rect { y: rect.y + place as f32 * pitch, height: 2.0 * size, ..rect };
            let sides = ((right - left + 1).into(), (top - bottom + 1).into());
            let tile =
                if self.greyed { Tile::Garbage } else { Tile::Block(self.look.colour(piece)) };
            canvas.tiles(Grid::fit(canvas.measures.viewport, slot, size, sides).tiles(
                |column, row| {
                    let is_covered =
                        cells.contains(&Point::new(left + column as i16, top - row as i16));
                    if is_covered { tile } else { Tile::Clear }
                },
            ));
        }
    }
}
