//! Shapes that are to be built, one after another.

use alloc::vec::Vec;

use crate::blocks::coach::surface::COLUMNS;
use crate::blocks::{Block, Piece, Point, Pose, Well, WellSize};

/// Cells to fill in any order.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Stage {
    /// Each with the piece that is drawn in it.
    pub(super) cells: Vec<(Point, Piece)>,
    /// The last piece must be a T-spin, and no row may clear before it.
    pub(super) ends_in_spin: bool,
}

impl Stage {
    pub(super) fn of_poses(poses: &[Pose], ends_in_spin: bool) -> Self {
        let cells = poses.iter().flat_map(|pose| pose.cells().map(|cell| (cell, pose.piece)));
        Self { cells: cells.collect(), ends_in_spin }
    }

    /// The coloured blocks of `picture`.
    pub(super) fn of_picture(picture: &Well, ends_in_spin: bool) -> Self {
        let coloured = |cell| match picture.block(cell)? {
            Block::Piece(piece) => Some((cell, piece)),
            Block::Garbage => None,
        };
        Self { cells: cells_of(picture).filter_map(coloured).collect(), ends_in_spin }
    }

    pub(super) fn piece_count(&self) -> usize {
        self.cells.len() / 4
    }

    pub(super) fn cells_for(&self, piece: Piece) -> usize {
        self.cells.iter().filter(|&&(_, drawn)| drawn == piece).count()
    }
}

/// One way to build something.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub(super) struct Route(pub(super) Vec<Stage>);

impl Route {
    /// The stage that the next piece is for once `placed` have been, and whether it is the stage's last.
    pub(super) fn stage_after(&self, placed: usize) -> Option<(&Stage, bool)> {
        let mut end = 0;
        self.0.iter().find_map(|stage| {
            end += stage.piece_count();
            (placed < end).then_some((stage, placed + 1 == end))
        })
    }

    pub(super) fn piece_count(&self) -> usize {
        self.0.iter().map(Stage::piece_count).sum()
    }

    /// How many of `piece` it takes.
    pub(super) fn needs(&self, piece: Piece) -> usize {
        self.0.iter().map(|stage| stage.cells_for(piece) / 4).sum()
    }

    pub(super) fn mirrored(&self) -> Self {
        let mut route = self.clone();
        for (cell, piece) in route.0.iter_mut().flat_map(|stage| &mut stage.cells) {
            *cell = mirror(*cell);
            *piece = piece.mirrored();
        }
        route
    }
}

/// Every cell up to the top of the stack, from the bottom left.
pub(super) fn cells_of(well: &Well) -> impl Iterator<Item = Point> + use<> {
    let row = |y| (0..COLUMNS as i16).map(move |x| Point::new(x, y));
    (0..well.stack_height() as i16).flat_map(row)
}

pub(super) fn mirror(cell: Point) -> Point {
    Point::new((COLUMNS as i16 - 1).saturating_sub(cell.x), cell.y)
}

pub(super) fn mirrored(well: &Well) -> Well {
    let mut mirrored = empty_well();
    for cell in cells_of(well) {
        let block = well.block(cell).map(|block| match block {
            Block::Piece(piece) => Block::Piece(piece.mirrored()),
            Block::Garbage => Block::Garbage,
        });
        mirrored.set(mirror(cell), block);
    }
    mirrored
}

pub(super) fn empty_well() -> Well {
    Well::new(WellSize::STANDARD)
}

/// Locks a piece in its colour, and clears the full rows.
pub(super) fn lock(well: &mut Well, pose: Pose) {
    well.place(pose, Block::Piece(pose.piece));
    well.clear_rows();
}
