//! The number that gives a page's piece and flags.

use super::page::{self, BLOCKS, CELLS, Effects, HEIGHT, WIDTH};
use crate::blocks::{Block, Orientation, Piece, Pose};

const ORIENTATIONS: [Orientation; 4] =
    [Orientation::South, Orientation::East, Orientation::North, Orientation::West];

#[derive(Clone, Copy)]
pub(super) struct Step {
    pub(super) piece: Option<Pose>,
    pub(super) effects: Effects,
    /// Editors draw the usual colours if the first page sets this.
    pub(super) usual_colours: bool,
    /// A new comment follows.
    pub(super) comments: bool,
}

impl Step {
    /// `cells` is the size of the field, which has fewer rows at the top in v110.
    pub(super) fn unpack(mut number: usize, cells: usize) -> Self {
        let mut part = |choices| {
            let part = number % choices;
            number /= choices;
            part
        };
        let block = BLOCKS[part(8)];
        let orientation = ORIENTATIONS[part(4)];
        let anchor = page::point(CELLS - cells + part(cells));
        let [rises, mirrors, usual_colours, comments, floats] = [(); 5].map(|()| part(2) == 1);
        let piece = if let Some(Block::Piece(piece)) = block {
            let (dx, dy) = pivot_from_anchor(piece, orientation);
            Some(Pose { piece, orientation, pivot: anchor }.shifted(dx, dy))
        } else {
            None
        };
        Self { piece, effects: Effects { locks: !floats, rises, mirrors }, usual_colours, comments }
    }

    pub(super) fn pack(self) -> usize {
        let Effects { locks, rises, mirrors } = self.effects;
        let flags = [!locks, self.comments, self.usual_colours, mirrors, rises];
        let flags = flags.into_iter().fold(0, |number, flag| number * 2 + usize::from(flag));
        let piece = self.piece.map_or(0, |pose| {
            let (dx, dy) = pivot_from_anchor(pose.piece, pose.orientation);
            let anchor = pose.shifted(-dx, -dy).pivot;
            let index = (HEIGHT as i16 - 1 - anchor.y) as usize * WIDTH + anchor.x as usize;
            let turn =
                ORIENTATIONS.iter().take_while(|&&listed| listed != pose.orientation).count();
            (index * 4 + turn) * 8 + page::code(Some(Block::Piece(pose.piece)))
        });
        flags * CELLS * 4 * 8 + piece
    }
}

/// A fumen gives one cell for all the orientations of a piece that have the same shape.
fn pivot_from_anchor(piece: Piece, orientation: Orientation) -> (i16, i16) {
    use Orientation::{East, North, South, West};
    match (piece, orientation) {
        (Piece::O, West) => (1, -1),
        (Piece::O | Piece::I, South) | (Piece::Z, West) => (1, 0),
        (Piece::O | Piece::S | Piece::Z, North) | (Piece::I, West) => (0, -1),
        (Piece::S, East) => (-1, 0),
        _ => (0, 0),
    }
}
