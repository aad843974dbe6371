//! Where a piece can go.

use alloc::vec::Vec;

use super::Field;
use super::field::has_room;
use super::kicks::{Masks, SRS, SRS_PLUS};
use super::plane::Plane;
use super::reach::Query;
use super::shape::Spot;
use crate::blocks::{Piece, Pose, Preset, RotationSystem, Rules, Spin, Turn, WellSize};

/// Where a piece locks, and the spin that it locks with.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Placement {
    /// Where it rests.
    pub pose: Pose,
    /// How it got there.
    pub spin: Spin,
}

impl Placement {
    /// Whether both cover the same cells with the same spin. An I, S, Z or O can do that facing
    /// different ways.
    pub fn is_same(self, other: Self) -> bool {
        self.spot() == other.spot()
    }

    /// `None` if it is outside the well.
    pub(super) fn spot(self) -> Option<Spot> {
        Spot::new(self.pose, self.spin).map(Spot::canonical)
    }

    pub(super) fn at(spot: Spot) -> Self {
        Self { pose: spot.pose(), spin: spot.spin }
    }
}

/// The ways in which a piece may move: sideways, down and by turning, with no gravity or lock limit.
///
/// ```
/// use game_core::blocks::engine::{Field, Movement};
/// use game_core::blocks::{Piece, Spin};
///
/// let field: Field = "##......../#...######/##.#######".parse()?;
/// let placements = Movement::SRS.placements(&field, Piece::T);
/// assert!(placements.iter().any(|placement| placement.spin == Spin::Full));
/// assert_eq!(Movement::SRS.perft(&Field::EMPTY, &[Piece::I, Piece::O]), 153);
/// # Ok::<(), game_core::blocks::WellError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Movement {
    plus: bool,
    half_turns: bool,
}

impl Movement {
    /// SRS with quarter turns only, as the Tetris Bot Protocol and most tools assume.
    pub const SRS: Self = Self { plus: false, half_turns: false };

    /// Quarter turns under `rotation`, or `None` unless that is SRS or SRS+.
    pub const fn new(rotation: RotationSystem) -> Option<Self> {
        match rotation {
            RotationSystem::Srs => Some(Self::SRS),
            RotationSystem::SrsPlus => Some(Self { plus: true, ..Self::SRS }),
            RotationSystem::Nes | RotationSystem::Centre => None,
        }
    }

    /// How pieces move under `rules`, or `None` unless those are the modern ones in a standard well.
    pub fn of(rules: &Rules) -> Option<Self> {
        let suits = rules.preset() == Some(Preset::Modern) && rules.size == WellSize::STANDARD;
        Some(Self::new(rules.rotation).filter(|_| suits)?.with_half_turns(rules.half_turn))
    }

    /// The same, with half turns allowed or not.
    #[must_use]
    pub const fn with_half_turns(self, half_turns: bool) -> Self {
        Self { half_turns, ..self }
    }

    /// Every placement that a new piece can reach, once for each spin that it can have there.
    pub fn placements(self, field: &Field, piece: Piece) -> Vec<Placement> {
        let mut spots = Vec::new();
        self.spots(field, piece, &mut spots);
        spots.into_iter().map(Placement::at).collect()
    }

    /// Every placement that a piece in play can still reach from `pose`.
    pub fn placements_from(self, field: &Field, pose: Pose) -> Vec<Placement> {
        let mut spots = Vec::new();
        self.spots_from(field, pose, &mut spots);
        spots.into_iter().map(Placement::at).collect()
    }

    /// The number of ways to place `queue` in order, without hold. Spins are not told apart.
    pub fn perft(self, field: &Field, queue: &[Piece]) -> u64 {
        self.leaves(field, queue, &mut Vec::new())
    }

    /// `spots` is a stack that all depths share.
    fn leaves(self, field: &Field, queue: &[Piece], spots: &mut Vec<Spot>) -> u64 {
        let Some((&piece, rest)) = queue.split_first() else { return 1 };
        let start = spots.len();
        Query::cells(self, piece).at_spawn(field.0, spots);
        let leaves = match *rest {
            [last] if field.0.is_within(Plane::<2>::ROWS - 4) => {
                self.last_leaves::<2>(field.0.resized(), &spots[start..], last)
            }
            [last] => self.last_leaves(field.0, &spots[start..], last),
            _ => (start..spots.len())
                .fold(0, |leaves, i| leaves + self.leaves(&field.locked(spots[i]).0, rest, spots)),
        };
        spots.truncate(start);
        leaves
    }

    fn last_leaves<const N: usize>(self, stack: Plane<N>, spots: &[Spot], last: Piece) -> u64 {
        let (query, mut leaves) = (Query::cells(self, last), 0);
        for spot in spots {
            let mut child = stack | spot.cells();
            child.clear_rows();
            query.at_spawn(child, &mut leaves);
        }
        leaves
    }

    pub(super) fn spots(self, field: &Field, piece: Piece, spots: &mut Vec<Spot>) {
        Query::spins(self, piece).at_spawn(field.0, spots);
    }

    pub(super) fn spots_from(self, field: &Field, pose: Pose, spots: &mut Vec<Spot>) {
        if let Some(start) = Spot::new(pose, Spin::None).filter(|&at| has_room(&field.0, at)) {
            Query::spins(self, pose.piece).starting_at(start, &field.0, spots);
        }
    }

    #[inline]
    pub(super) fn rotation(self) -> RotationSystem {
        if self.plus { RotationSystem::SrsPlus } else { RotationSystem::Srs }
    }

    #[inline]
    pub(super) fn masks(self, piece: Piece) -> &'static Masks {
        &(if self.plus { &SRS_PLUS } else { &SRS })[piece as usize]
    }

    #[inline]
    pub(super) fn allows(self, turn: Turn) -> bool {
        turn != Turn::Half || self.half_turns
    }
}
