//! Where a piece can go.

use alloc::vec::Vec;

use super::field::has_room;
use super::kicks::{SRS, SRS_PLUS};
use super::plane::{Plane, WIDTH};
use super::reach::Query;
use super::shape::Spot;
use super::vectors::with_vectors;
use super::{Field, Placement};
use crate::blocks::{Battle, Piece, Pose, Preset, RotationSystem, Rules, Spin, Turn, WellSize};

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
    /// A piece that cannot move from where it locks has a mini spin.
    all_spins: bool,
}

impl Movement {
    /// SRS with quarter turns only, as the Tetris Bot Protocol and most tools assume.
    pub const SRS: Self = Self { plus: false, half_turns: false, all_spins: false };

    /// Quarter turns under `rotation`, or `None` unless that is SRS or SRS+.
    pub const fn new(rotation: RotationSystem) -> Option<Self> {
        match rotation {
            RotationSystem::Srs => Some(Self::SRS),
            RotationSystem::SrsPlus => Some(Self { plus: true, ..Self::SRS }),
            RotationSystem::Nes | RotationSystem::Centre => None,
        }
    }

    /// How pieces move under `rules`, or `None` unless those are the modern ones or the league's, in a
    /// standard well.
    pub fn of(rules: &Rules) -> Option<Self> {
        let is_known = matches!(rules.nearest_preset(), Some(Preset::Modern | Preset::League));
        if !is_known || rules.size != WellSize::STANDARD {
            return None;
        }
        let all_spins = rules.battle == Battle::League;
        Some(Self { half_turns: rules.half_turn, all_spins, ..Self::new(rules.rotation)? })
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
        self.query(piece).at_spawn(&field.0, spots);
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
        let query = self.query(last);
        with_vectors!(simd => {
            let mut leaves = 0;
            for spot in spots {
                let mut child = stack | spot.cells();
                child.clear_rows();
                leaves += query.count(simd, child);
            }
            leaves
        })
    }

    pub(super) fn spots(self, field: &Field, piece: Piece, spots: &mut Vec<Spot>) {
        let first = spots.len();
        self.query(piece).with_spins().at_spawn(&field.0, spots);
        self.add_minis(field, &mut spots[first..]);
    }

    pub(super) fn spots_from(self, field: &Field, pose: Pose, spots: &mut Vec<Spot>) {
        if let Some(start) = Spot::new(pose, Spin::None).filter(|&at| has_room(&field.0, at)) {
            let mut found = Vec::new();
            self.query(pose.piece).with_spins().starting_at(start, &field.0, &mut found);
            self.add_minis(field, &mut found);
            // A T that starts where it cannot move is now there twice as a mini.
            let is_first = |&(at, spot): &(usize, &Spot)| !found[..at].contains(spot);
            spots.extend(found.iter().enumerate().filter(is_first).map(|(_, &spot)| spot));
        }
    }

    /// A step can be taken back, so only a turn leads to a place that the piece cannot move from.
    #[inline]
    fn add_minis(self, field: &Field, spots: &mut [Spot]) {
        if !self.all_spins {
            return;
        }
        let is_roofed =
            |spot: Spot| !has_room(&field.0, Spot { corner: spot.corner + WIDTH as u16, ..spot });
        for spot in spots.iter_mut().filter(|spot| is_roofed(**spot)) {
            spot.spin = self.spin_at(field, spot.pose(), spot.spin);
        }
    }

    /// The spin of a piece that has turned into `pose`, where the rule for the T gives it `spin`.
    pub(super) fn spin_at(self, field: &Field, pose: Pose, spin: Spin) -> Spin {
        if self.all_spins { spin.or_immobile(pose, |pose| field.fits(pose)) } else { spin }
    }

    #[inline]
    pub(super) fn rotation(self) -> RotationSystem {
        if self.plus { RotationSystem::SrsPlus } else { RotationSystem::Srs }
    }

    /// Asks for each set of cells that `piece` can cover.
    #[inline]
    pub(super) fn query(self, piece: Piece) -> Query {
        let masks = if self.plus { &SRS_PLUS } else { &SRS };
        Query::cells(piece, &masks[piece as usize], self.half_turns)
    }

    #[inline]
    pub(super) fn allows(self, turn: Turn) -> bool {
        turn != Turn::Half || self.half_turns
    }
}
