//! How pieces turn, and the kicks that they try when there is no room.

use super::{Orientation, Piece, Point, Pose, Turn};

/// The rules of turning.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum RotationSystem {
    /// The Super Rotation System, with half turns.
    Srs,
    /// SRS with the I piece's kicks made the same to the left and to the right.
    SrsPlus,
    /// The NES: no kicks, and two states for I, S and Z.
    Nes,
    /// About the centre of the piece's box, with no kicks.
    Centre,
}

/// Shifts tried after the turn in place.
type Kicks = &'static [(i16, i16)];

// Each table has a row for each orientation that the turn starts from.
const CLOCKWISE: [Kicks; 4] = [
    &[(-1, 0), (-1, 1), (0, -2), (-1, -2)],
    &[(1, 0), (1, -1), (0, 2), (1, 2)],
    &[(1, 0), (1, 1), (0, -2), (1, -2)],
    &[(-1, 0), (-1, -1), (0, 2), (-1, 2)],
];
const COUNTER: [Kicks; 4] = [CLOCKWISE[2], CLOCKWISE[1], CLOCKWISE[0], CLOCKWISE[3]];
const HALF: [Kicks; 4] = [
    &[(0, 1), (1, 1), (-1, 1), (1, 0), (-1, 0)],
    &[(1, 0), (1, 2), (1, 1), (0, 2), (0, 1)],
    &[(0, -1), (-1, -1), (1, -1), (-1, 0), (1, 0)],
    &[(-1, 0), (-1, 2), (-1, 1), (0, 2), (0, 1)],
];
const I_CLOCKWISE: [Kicks; 4] = [
    &[(-2, 0), (1, 0), (-2, -1), (1, 2)],
    &[(-1, 0), (2, 0), (-1, 2), (2, -1)],
    &[(2, 0), (-1, 0), (2, 1), (-1, -2)],
    &[(1, 0), (-2, 0), (1, -2), (-2, 1)],
];
const I_COUNTER: [Kicks; 4] = [I_CLOCKWISE[1], I_CLOCKWISE[2], I_CLOCKWISE[3], I_CLOCKWISE[0]];
const I_PLUS_CLOCKWISE: [Kicks; 4] =
    [&[(1, 0), (-2, 0), (-2, -1), (1, 2)], I_CLOCKWISE[1], I_CLOCKWISE[2], I_CLOCKWISE[3]];
const I_PLUS_COUNTER: [Kicks; 4] = [
    &[(-1, 0), (2, 0), (2, -1), (-1, 2)],
    &[(-1, 0), (2, 0), (-1, -2), (2, 1)],
    &[(-2, 0), (1, 0), (-2, 1), (1, -2)],
    &[(1, 0), (-2, 0), (1, 2), (-2, -1)],
];
const I_HALF: [Kicks; 4] = [&[(0, 1)], &[(1, 0)], &[(0, -1)], &[(-1, 0)]];

impl RotationSystem {
    /// Turns `pose` into the first place that `fits`, and tells which test that was, from 0.
    pub fn turn(
        self,
        pose: Pose,
        turn: Turn,
        fits: impl Fn(Pose) -> bool,
    ) -> Option<(Pose, usize)> {
        let turned = match self {
            Self::Nes => Pose { orientation: nes_orientation(pose, turn), ..pose },
            Self::Srs | Self::SrsPlus | Self::Centre => {
                let orientation = pose.orientation.turned(turn);
                let step = pivot_step(pose.piece, pose.orientation, orientation);
                Pose { orientation, ..pose }.shifted(step.x, step.y)
            }
        };
        let tests = [(0, 0)].iter().chain(self.kicks(pose.piece, pose.orientation, turn));
        tests.map(|&(dx, dy)| turned.shifted(dx, dy)).zip(0..).find(|&(kicked, _)| fits(kicked))
    }

    pub(super) const fn kicks(self, piece: Piece, from: Orientation, turn: Turn) -> Kicks {
        let table = match (self, piece, turn) {
            (Self::Nes | Self::Centre, ..) | (_, Piece::O, _) => return &[],
            (Self::SrsPlus, Piece::I, Turn::Clockwise) => I_PLUS_CLOCKWISE,
            (Self::SrsPlus, Piece::I, Turn::CounterClockwise) => I_PLUS_COUNTER,
            (_, Piece::I, Turn::Clockwise) => I_CLOCKWISE,
            (_, Piece::I, Turn::CounterClockwise) => I_COUNTER,
            (_, Piece::I, Turn::Half) => I_HALF,
            (.., Turn::Clockwise) => CLOCKWISE,
            (.., Turn::CounterClockwise) => COUNTER,
            (.., Turn::Half) => HALF,
        };
        table[from as usize]
    }

    pub(super) const fn spawn_orientation(self) -> Orientation {
        match self {
            Self::Nes => Orientation::South,
            Self::Srs | Self::SrsPlus | Self::Centre => Orientation::North,
        }
    }
}

/// How far the pivot moves in a turn about the centre of the piece's box.
///
/// The centre of I and O is a corner between cells, so their pivot walks around it. Whole steps that
/// sum to zero are why four turns never drift.
pub(super) const fn pivot_step(piece: Piece, from: Orientation, to: Orientation) -> Point {
    let doubled_centre = match piece {
        Piece::I => (1, -1),
        Piece::O => (1, 1),
        _ => (0, 0),
    };
    let before = from.aim(doubled_centre);
    let after = to.aim(doubled_centre);
    Point::new((before.x - after.x) / 2, (before.y - after.y) / 2)
}

fn nes_orientation(pose: Pose, turn: Turn) -> Orientation {
    match (pose.piece, pose.orientation, turn) {
        (Piece::T | Piece::J | Piece::L, ..) => pose.orientation.turned(turn),
        (Piece::O, ..) | (.., Turn::Half) => pose.orientation,
        (Piece::I, Orientation::South, _) => Orientation::West,
        (_, Orientation::South, _) => Orientation::East,
        _ => Orientation::South,
    }
}
