//! One page, and how it leads to the next.

use alloc::string::{String, ToString};

use super::Quiz;
use crate::blocks::{Block, Piece, Point, Pose, Well, WellSize};

pub(super) const WIDTH: usize = 10;
/// The rows of a v115 field, not counting the row of garbage below it.
pub(super) const HEIGHT: usize = 23;
pub(super) const CELLS: usize = WIDTH * (HEIGHT + 1);

/// What a field's cells and a page's piece can be, by their codes.
pub(super) const BLOCKS: [Option<Block>; 9] = [
    None,
    Some(Block::Piece(Piece::I)),
    Some(Block::Piece(Piece::L)),
    Some(Block::Piece(Piece::O)),
    Some(Block::Piece(Piece::Z)),
    Some(Block::Piece(Piece::T)),
    Some(Block::Piece(Piece::J)),
    Some(Block::Piece(Piece::S)),
    Some(Block::Garbage),
];

pub(super) fn code(block: Option<Block>) -> usize {
    BLOCKS.iter().take_while(|&&listed| listed != block).count()
}

/// Cells are numbered row by row from the top left, down to the garbage at row -1.
pub(super) fn point(index: usize) -> Point {
    Point::new((index % WIDTH) as i16, HEIGHT as i16 - 1 - (index / WIDTH) as i16)
}

/// A well, a piece to place in it, and a comment.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Page {
    pub(super) well: Well,
    /// The row below the floor.
    garbage: [Option<Block>; WIDTH],
    pub(super) piece: Option<Pose>,
    pub(super) effects: Effects,
    comment: String,
    quiz: Option<Quiz>,
}

/// What happens on the way to the next page. Without `locks`, nothing does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Effects {
    /// The piece locks and full rows clear.
    pub(super) locks: bool,
    /// The row of garbage then rises.
    pub(super) rises: bool,
    /// The well is then mirrored.
    pub(super) mirrors: bool,
}

impl Effects {
    const USUAL: Self = Self { locks: true, rises: false, mirrors: false };
}

impl Page {
    pub(super) fn blank() -> Self {
        Self {
            well: Well::new(WellSize::STANDARD),
            garbage: [None; WIDTH],
            piece: None,
            effects: Effects::USUAL,
            comment: String::new(),
            quiz: None,
        }
    }

    /// The well before the piece is placed. It has the standard size, and 23 of its rows can hold blocks.
    pub fn well(&self) -> &Well {
        &self.well
    }

    /// The piece that the page shows. It may overlap blocks or stick out of the well.
    pub fn piece(&self) -> Option<Pose> {
        self.piece
    }

    /// The well with the piece in it, if that locks, and with no row cleared.
    pub fn well_with_piece(&self) -> Well {
        let mut well = self.well.clone();
        if let Some(pose) = self.locked_piece() {
            for cell in pose.cells().into_iter().filter(|cell| cell.y < HEIGHT as i16) {
                well.set(cell, Some(Block::Piece(pose.piece)));
            }
        }
        well
    }

    /// The comment, which stays from earlier pages until one changes it. It is not safe to print as it is.
    pub fn comment(&self) -> &str {
        &self.comment
    }

    /// The pieces left to place, if the comment is a quiz.
    pub fn quiz(&self) -> Option<&Quiz> {
        self.quiz.as_ref()
    }

    pub(in crate::blocks) fn locked_piece(&self) -> Option<Pose> {
        if self.effects.locks { self.piece } else { None }
    }

    pub(super) fn set_comment(&mut self, comment: String) {
        self.quiz = Quiz::parse(&comment).filter(|quiz| !quiz.queue().is_empty());
        self.comment = comment;
    }

    pub(super) fn cell(&self, point: Point) -> Option<Block> {
        if point.y < 0 { self.garbage[point.x as usize] } else { self.well.block(point) }
    }

    pub(super) fn set_cell(&mut self, point: Point, block: Option<Block>) {
        if point.y < 0 {
            self.garbage[point.x as usize] = block;
        } else {
            self.well.set(point, block);
        }
    }

    /// What the next page is unless it says otherwise. A fumen stores only the differences from this.
    pub(super) fn following(&self) -> Self {
        let mut next = Self { piece: None, effects: Effects::USUAL, ..self.clone() };
        next.well = self.well_with_piece();
        if self.effects.locks {
            next.well.clear_rows();
            if self.effects.rises {
                next.redraw(|from, at| from.cell(Point::new(at.x, at.y - 1)));
                next.garbage = [None; WIDTH];
            }
            if self.effects.mirrors {
                next.redraw(|from, at| from.cell(Point::new(WIDTH as i16 - 1 - at.x, at.y)));
            }
        }
        if let Some(mut quiz) = Quiz::parse(&self.comment) {
            if let Some(pose) = self.locked_piece() {
                quiz.place(pose.piece);
            }
            next.set_comment(quiz.to_string());
        }
        next
    }

    fn redraw(&mut self, block_at: impl Fn(&Self, Point) -> Option<Block>) {
        let old = self.clone();
        for at in (0..WIDTH * HEIGHT).map(point) {
            self.well.set(at, block_at(&old, at));
        }
    }
}
