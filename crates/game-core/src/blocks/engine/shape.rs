//! The game's pieces and kicks as bit masks, worked out at compile time.
//!
//! The engine locates a piece by its corner: the bottom left of the smallest box around it. Two
//! orientations that cover the same cells then have the same masks.

use super::plane::{FULL_ROW, LEFT_COLUMN, Plane, WIDTH, bottom_rows};
use crate::blocks::rotation::pivot_step;
use crate::blocks::{Orientation, Piece, Point, Pose, RotationSystem, Spin, Turn};

/// A piece facing one way.
#[derive(Clone, Copy)]
pub(super) struct Shape {
    /// The cells, with the corner at cell 0.
    pub(super) cells: u64,
    /// The numbers of those cells.
    pub(super) offsets: [u32; 4],
    /// The corners that keep it between the walls.
    pub(super) columns: u64,
    pub(super) width: u32,
    pub(super) height: u32,
    /// From the corner to the pivot.
    pivot: Point,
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
    #[inline]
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
        let (mut low, mut high) = (Point::new(0, 0), Point::new(0, 0));
        let mut i = 0;
        while i < 4 {
            let Point { x, y } = around_pivot[i];
            low = Point::new(if x < low.x { x } else { low.x }, if y < low.y { y } else { low.y });
            high.x = if x > high.x { x } else { high.x };
            high.y = if y > high.y { y } else { high.y };
            i += 1;
        }
        let (mut cells, mut offsets) = (0, [0; 4]);
        while i > 0 {
            i -= 1;
            let Point { x, y } = around_pivot[i];
            offsets[i] = (y - low.y) as u32 * WIDTH + (x - low.x) as u32;
            cells |= 1 << offsets[i];
        }
        let (width, height) = ((high.x - low.x + 1) as u32, (high.y - low.y + 1) as u32);
        let columns = (FULL_ROW >> (width - 1)) * LEFT_COLUMN;
        Self { cells, offsets, columns, width, height, pivot: Point::new(-low.x, -low.y) }
    }

    /// The corners at which it would overlap `stack`.
    #[inline]
    pub(super) fn blocked<const N: usize>(&self, stack: Plane<N>) -> Plane<N> {
        let [a, b, c, d] = self.offsets;
        stack.back(a) | stack.back(b) | stack.back(c) | stack.back(d)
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

    #[inline]
    pub(super) fn shape(self) -> &'static Shape {
        &Shape::all(self.piece)[self.orientation as usize]
    }

    /// The row of its lowest cells.
    #[inline]
    pub(super) fn bottom(self) -> u32 {
        u32::from(self.corner) / WIDTH
    }

    #[inline]
    pub(super) fn cells<const N: usize>(self) -> Plane<N> {
        Plane::stamp(self.shape().cells, self.corner.into())
    }

    pub(super) fn pose(self) -> Pose {
        let corner = Point::new((u32::from(self.corner) % WIDTH) as i16, self.bottom() as i16);
        let pivot = corner.plus(self.shape().pivot);
        Pose { piece: self.piece, orientation: self.orientation, pivot }
    }
}

/// One test of a turn.
#[derive(Clone, Copy)]
pub(super) struct Kick {
    /// How far the corner moves, in cell numbers.
    pub(super) by: i32,
    /// The corners from which it ends between the walls.
    columns: u64,
    /// Those in the bottom word from which it also ends above the floor.
    above_floor: u64,
}

impl Kick {
    /// The corners from which the piece ends inside the well.
    #[inline]
    pub(super) fn inside<const N: usize>(&self) -> Plane<N> {
        Plane(core::array::from_fn(|i| if i == 0 { self.above_floor } else { self.columns }))
    }
}

/// The tests of one turn from one orientation.
#[derive(Clone, Copy)]
pub(super) struct Kicks {
    pub(super) to: usize,
    tests: [Kick; 6],
    count: usize,
}

/// For each orientation, the kicks of each turn in [`TURNS`].
pub(super) type PieceKicks = [[Kicks; 3]; 4];

/// The half turn is last, so that it can be left off.
pub(super) const TURNS: [Turn; 3] = [Turn::Clockwise, Turn::CounterClockwise, Turn::Half];
pub(super) static SRS: [PieceKicks; 7] = Kicks::table(RotationSystem::Srs);
pub(super) static SRS_PLUS: [PieceKicks; 7] = Kicks::table(RotationSystem::SrsPlus);

impl Kicks {
    const NONE: Self =
        Self { to: 0, tests: [Kick { by: 0, columns: 0, above_floor: 0 }; 6], count: 0 };

    #[inline]
    pub(super) fn tests(&self) -> &[Kick] {
        &self.tests[..self.count]
    }

    const fn table(system: RotationSystem) -> [PieceKicks; 7] {
        let mut table = [[[Self::NONE; 3]; 4]; 7];
        let mut i = 0;
        while i < 7 * 4 * 3 {
            let (piece, from, turn) = (i / 12, i / 3 % 4, i % 3);
            table[piece][from][turn] =
                Self::new(system, Piece::ALL[piece], Orientation::ALL[from], TURNS[turn]);
            i += 1;
        }
        table
    }

    const fn new(system: RotationSystem, piece: Piece, from: Orientation, turn: Turn) -> Self {
        let to = from.turned(turn);
        let (before, after) = (&Shape::all(piece)[from as usize], &Shape::all(piece)[to as usize]);
        let step = pivot_step(piece, from, to).plus(before.pivot);
        let shifts = system.kicks(piece, from, turn);
        let mut kicks = Self { to: to as usize, ..Self::NONE };
        while kicks.count <= shifts.len() {
            let (x, y) = if kicks.count == 0 { (0, 0) } else { shifts[kicks.count - 1] };
            let (dx, dy) = (step.x + x - after.pivot.x, step.y + y - after.pivot.y);
            let row = after.columns & FULL_ROW;
            let columns = (if dx < 0 { row << -dx } else { row >> dx } & FULL_ROW) * LEFT_COLUMN;
            let above_floor = columns & !bottom_rows(if dy < 0 { -dy as u32 } else { 0 });
            let by = dy as i32 * WIDTH as i32 + dx as i32;
            kicks.tests[kicks.count] = Kick { by, columns, above_floor };
            kicks.count += 1;
        }
        kicks
    }
}
