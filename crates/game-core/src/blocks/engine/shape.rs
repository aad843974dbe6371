//! The game's pieces as bit masks, worked out at compile time.
//!
//! The engine locates a piece by its corner: the bottom left of the smallest box around it. Two
//! orientations that cover the same cells then have the same masks.

use super::plane::{FULL_ROW, Plane, WIDTH};
use crate::blocks::{Orientation, Piece, Point, Pose, Spin};

/// A piece facing one way.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// The cells, with the corner at cell 0.
    pub(super) cells: u64,
    pub(super) width: u32,
    pub(super) height: u32,
    /// From the corner to the pivot.
    pub(super) pivot: Point,
}

const SHAPES: [[Shape; 4]; 7] = {
    let mut shapes = [[Shape::new(Piece::I, Orientation::North); 4]; 7];
    let mut i = 0;
    while i < 28 {
        shapes[i / 4][i % 4] = Shape::new(Piece::ALL[i / 4], Orientation::ALL[i % 4]);
        i += 1;
    }
    shapes
};

impl Shape {
    /// The piece in each orientation.
    #[inline(always)]
    pub(super) const fn all(piece: Piece) -> &'static [Self; 4] {
        &SHAPES[piece as usize]
    }

    /// How many orientations differ in their cells. The others repeat them in order.
    pub(super) const fn distinct(piece: Piece) -> usize {
        match piece {
            Piece::O => 1,
            Piece::I | Piece::S | Piece::Z => 2,
            Piece::T | Piece::J | Piece::L => 4,
        }
    }

    const fn new(piece: Piece, orientation: Orientation) -> Self {
        let around_pivot = piece.cells(orientation);
        let mut low = Point::new(0, 0);
        let mut high = Point::new(0, 0);
        let mut i = 0;
        while i < 4 {
            let Point { x, y } = around_pivot[i];
            low = Point::new(if x < low.x { x } else { low.x }, if y < low.y { y } else { low.y });
            high.x = if x > high.x { x } else { high.x };
            high.y = if y > high.y { y } else { high.y };
            i += 1;
        }
        let mut cells = 0;
        while i > 0 {
            i -= 1;
            let Point { x, y } = around_pivot[i];
            cells |= 1 << ((y - low.y) as u32 * WIDTH + (x - low.x) as u32);
        }
        let (width, height) = ((high.x - low.x + 1) as u32, (high.y - low.y + 1) as u32);
        Self { cells, width, height, pivot: Point::new(-low.x, -low.y) }
    }

    /// The corners in one row that keep it between the walls.
    pub(super) const fn columns(&self) -> u64 {
        FULL_ROW >> (self.width - 1)
    }
}

/// A placement as the engine keeps it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Spot {
    pub(super) piece: Piece,
    pub(super) orientation: Orientation,
    pub(super) spin: Spin,
    /// The number of the cell at its corner.
    pub(super) corner: u16,
}

impl Spot {
    /// The rows of a well, hidden ones too.
    pub(super) const CEILING: u32 = 40;

    /// `None` if any cell is outside the well.
    pub(super) fn new(pose: Pose, spin: Spin) -> Option<Self> {
        let Pose { piece, orientation, pivot } = pose;
        let shape = &Shape::all(piece)[orientation as usize];
        let x = u32::try_from(pivot.x.saturating_sub(shape.pivot.x)).ok()?;
        let y = u32::try_from(pivot.y.saturating_sub(shape.pivot.y)).ok()?;
        let inside = x + shape.width <= WIDTH && y + shape.height <= Self::CEILING;
        inside.then_some(Self { piece, orientation, spin, corner: (y * WIDTH + x) as u16 })
    }

    /// The same cells in the orientation that the generator lists them in.
    pub(super) fn canonical(self) -> Self {
        let index = self.orientation as usize % Shape::distinct(self.piece);
        Self { orientation: Orientation::ALL[index], ..self }
    }

    #[inline(always)]
    pub(super) fn shape(self) -> &'static Shape {
        &Shape::all(self.piece)[self.orientation as usize]
    }

    /// The row of its lowest cells.
    #[inline(always)]
    pub(super) fn bottom(self) -> u32 {
        u32::from(self.corner) / WIDTH
    }

    #[inline(always)]
    pub(super) fn cells<const N: usize>(self) -> Plane<N> {
        Plane::stamp(self.shape().cells, self.corner.into())
    }

    pub(super) fn pose(self) -> Pose {
        let corner = Point::new((u32::from(self.corner) % WIDTH) as i16, self.bottom() as i16);
        let pivot = corner.plus(self.shape().pivot);
        Pose { piece: self.piece, orientation: self.orientation, pivot }
    }
}
