//! The seven pieces, and where one stands.

use core::fmt::{self, Write};

use crate::text;

/// One of the seven shapes of four cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[expect(missing_docs, reason = "each is named for the letter that it looks like")]
pub enum Piece {
    I,
    O,
    T,
    S,
    Z,
    J,
    L,
}

impl Piece {
    /// Every piece, in the order of their discriminants.
    pub const ALL: [Self; 7] = [Self::I, Self::O, Self::T, Self::S, Self::Z, Self::J, Self::L];

    /// The piece's upper-case letter.
    pub const fn letter(self) -> char {
        b"IOTSZJL"[self as usize] as char
    }

    /// What it becomes in a mirror.
    pub(crate) const fn mirrored(self) -> Self {
        match self {
            Self::S => Self::Z,
            Self::Z => Self::S,
            Self::J => Self::L,
            Self::L => Self::J,
            symmetric => symmetric,
        }
    }

    /// The piece that a typed letter names, in either case or width.
    pub fn from_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|piece| piece.letter() == text::fold(letter))
    }

    /// The cells relative to the pivot, which is one of them, as the Tetris Bot Protocol defines it.
    pub const fn cells(self, orientation: Orientation) -> [Point; 4] {
        let north = match self {
            Self::I => [(-1, 0), (0, 0), (1, 0), (2, 0)],
            Self::O => [(0, 0), (1, 0), (0, 1), (1, 1)],
            Self::T => [(-1, 0), (0, 0), (1, 0), (0, 1)],
            Self::S => [(-1, 0), (0, 0), (0, 1), (1, 1)],
            Self::Z => [(-1, 1), (0, 1), (0, 0), (1, 0)],
            Self::J => [(-1, 0), (0, 0), (1, 0), (-1, 1)],
            Self::L => [(-1, 0), (0, 0), (1, 0), (1, 1)],
        };
        [
            orientation.aim(north[0]),
            orientation.aim(north[1]),
            orientation.aim(north[2]),
            orientation.aim(north[3]),
        ]
    }
}

impl fmt::Display for Piece {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_char(self.letter())
    }
}

/// A change of orientation.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[expect(missing_docs, reason = "the names say it")]
pub enum Turn {
    Clockwise,
    CounterClockwise,
    Half,
}

/// Which way a piece faces: where the stem of a T points.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[expect(missing_docs, reason = "compass points")]
pub enum Orientation {
    North,
    East,
    South,
    West,
}

impl Orientation {
    /// Every orientation, clockwise from north.
    pub const ALL: [Self; 4] = [Self::North, Self::East, Self::South, Self::West];

    /// The orientation after `turn`.
    #[must_use]
    pub const fn turned(self, turn: Turn) -> Self {
        let quarters = match turn {
            Turn::Clockwise => 1,
            Turn::Half => 2,
            Turn::CounterClockwise => 3,
        };
        Self::ALL[(self as usize + quarters) % 4]
    }

    /// Turns an offset given for a piece that faces north.
    pub(super) const fn aim(self, (x, y): (i16, i16)) -> Point {
        match self {
            Self::North => Point::new(x, y),
            Self::East => Point::new(y, -x),
            Self::South => Point::new(-x, -y),
            Self::West => Point::new(-y, x),
        }
    }
}

/// A cell of a well, counted from 0 at the bottom left, or an offset between two.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Point {
    /// Columns to the right.
    pub x: i16,
    /// Rows upward.
    pub y: i16,
}

impl Point {
    /// The point in column `x` and row `y`.
    pub const fn new(x: i16, y: i16) -> Self {
        Self { x, y }
    }

    pub(super) const fn plus(self, offset: Self) -> Self {
        Self::new(self.x.saturating_add(offset.x), self.y.saturating_add(offset.y))
    }
}

/// A piece at a place, facing one way.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Pose {
    /// The shape.
    pub piece: Piece,
    /// The way it faces.
    pub orientation: Orientation,
    /// The cell that [`Piece::cells`] are counted from.
    pub pivot: Point,
}

impl Pose {
    /// The pose in which `piece` covers just `cells`, if there is one.
    pub fn covering(piece: Piece, cells: [Point; 4]) -> Option<Self> {
        let at = |orientation| cells.map(|pivot| Self { piece, orientation, pivot });
        let mut poses = Orientation::ALL.into_iter().flat_map(at);
        poses.find(|pose| pose.cells().iter().all(|cell| cells.contains(cell)))
    }

    /// The four cells that it covers.
    pub fn cells(self) -> [Point; 4] {
        self.piece.cells(self.orientation).map(|offset| self.pivot.plus(offset))
    }

    /// The same piece `dx` columns to the right and `dy` rows up.
    #[must_use]
    pub const fn shifted(self, dx: i16, dy: i16) -> Self {
        Self { pivot: self.pivot.plus(Point::new(dx, dy)), ..self }
    }

    /// The row of its lowest cell.
    pub fn bottom(self) -> i16 {
        self.cells().into_iter().fold(i16::MAX, |lowest, cell| lowest.min(cell.y))
    }
}
