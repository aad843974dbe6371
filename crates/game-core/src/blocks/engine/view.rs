//! What a player sees.

use alloc::vec::Vec;

use super::shape::Spot;
use super::{Field, Movement, Placement};
use crate::blocks::battle::Deed;
use crate::blocks::{Battle, Clear, Control, Piece, Player, Pose, Spin, Streaks};

/// The pieces that a bag of seven has still to deal. It is never empty: the next bag follows at once.
/// [`Bag::NONE`] stands for a randomizer without a bag.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Bag(u8);

impl Bag {
    /// A new bag, which is also the best guess when nothing is known.
    pub const FULL: Self = Self(0x7f);
    /// Pieces that come from no bag of seven: any of them can follow, whatever came before.
    pub const NONE: Self = Self(0xff);

    /// Whether `piece` is still to come.
    pub const fn contains(self, piece: Piece) -> bool {
        self.0 & Self::bit(piece) != 0
    }

    /// The pieces that are still to come.
    pub fn pieces(self) -> impl Iterator<Item = Piece> {
        Piece::ALL.into_iter().filter(move |&piece| self.contains(piece))
    }

    /// The bag after it has dealt `piece`.
    #[must_use]
    pub const fn after(self, piece: Piece) -> Self {
        if self.0 == Self::NONE.0 { self } else { Self::or_full(self.0 & !Self::bit(piece)) }
    }

    /// The bag before it dealt `piece`.
    pub(super) fn before(self, piece: Piece) -> Self {
        Self(Self::bit(piece) | if self == Self::FULL { 0 } else { self.0 })
    }

    const fn or_full(bits: u8) -> Self {
        if bits == 0 { Self::FULL } else { Self(bits) }
    }

    const fn bit(piece: Piece) -> u8 {
        1 << piece as u8
    }
}

impl FromIterator<Piece> for Bag {
    fn from_iter<I: IntoIterator<Item = Piece>>(pieces: I) -> Self {
        Self::or_full(pieces.into_iter().fold(0, |bits, piece| bits | Self::bit(piece)))
    }
}

/// All that the engine is told of a game. There is no unseen piece and no garbage hole in it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct View {
    /// How pieces move.
    pub movement: Movement,
    /// What clears send.
    pub battle: Battle,
    /// The locked blocks.
    pub field: Field,
    /// The piece in play, then the previews.
    pub queue: Vec<Piece>,
    /// Where the piece in play has got to; `None` if it is still where it appeared.
    pub pose: Option<Pose>,
    /// The held piece.
    pub hold: Option<Piece>,
    /// Whether the piece in play may be held.
    pub can_hold: bool,
    /// What is left in the bag after the last preview, which anyone who counts can tell.
    pub bag: Bag,
    /// The combo and back-to-back so far.
    pub streaks: Streaks,
    /// The rows of garbage that are waiting to rise.
    pub incoming: u16,
}

impl View {
    /// `queue` over `field` under [`Movement::SRS`], with nothing held, running or incoming.
    pub fn new(field: Field, queue: impl Into<Vec<Piece>>) -> Self {
        Self {
            movement: Movement::SRS,
            battle: Battle::Modern,
            field,
            queue: queue.into(),
            pose: None,
            hold: None,
            can_hold: true,
            bag: Bag::FULL,
            streaks: Streaks::default(),
            incoming: 0,
        }
    }

    /// What `player` sees. `None` while no piece is in play, or under rules that [`Movement::of`] refuses.
    pub fn of(player: &Player) -> Option<Self> {
        let pose = player.falling()?.pose;
        Some(Self {
            movement: Movement::of(player.rules())?,
            battle: player.rules().battle,
            field: Field::of(player.well())?,
            queue: [pose.piece].into_iter().chain(player.previews()).collect(),
            pose: Some(pose),
            hold: player.held(),
            can_hold: player.can_hold(),
            bag: player.bag().collect(),
            streaks: player.streaks(),
            incoming: player.incoming().try_into().unwrap_or(u16::MAX),
        })
    }

    /// Shows one more preview.
    pub fn deal(&mut self, piece: Piece) {
        self.queue.push(piece);
        self.bag = self.bag.after(piece);
    }

    /// Whether `placement` can be reached, by the piece in play or after a hold.
    pub fn allows(&self, placement: Placement) -> bool {
        placement.spot().is_some_and(|spot| self.spots().contains(&spot))
    }

    /// The placement that can be reached and covers the cells of `wanted`, with its spin if there is a
    /// choice. Programs differ in what they call a spin.
    pub fn nearest(&self, wanted: Placement) -> Option<Placement> {
        let spins = [wanted.spin, Spin::Full, Spin::Mini, Spin::None];
        spins.map(|spin| Placement { spin, ..wanted }).into_iter().find(|&it| self.allows(it))
    }

    /// The fewest taps that make `placement`, with the hold first if it needs one.
    pub fn keys(&self, placement: Placement) -> Option<Vec<Control>> {
        let piece = placement.pose.piece;
        let start = self.pose.or_else(|| self.field.spawn(*self.queue.first()?));
        start.and_then(|start| self.movement.keys(&self.field, start, placement)).or_else(|| {
            if self.after_hold() != Some(piece) {
                return None;
            }
            let start = self.field.spawn(piece)?;
            let mut keys = self.movement.keys(&self.field, start, placement)?;
            keys.insert(0, Control::Hold);
            Some(keys)
        })
    }

    /// Locks a piece, holding first if it is not the one in play. Garbage is left to the caller.
    ///
    /// `None`, with nothing changed, if that piece is not at hand or does not fit. Whether it can
    /// get there is for [`Self::allows`] to say.
    pub fn play(&mut self, placement: Placement) -> Option<Clear> {
        let piece = placement.pose.piece;
        let current = *self.queue.first()?;
        if piece != current && self.after_hold() != Some(piece) {
            return None;
        }
        let lines = self.field.place(placement)?;
        self.queue.remove(0);
        if piece != current && self.hold.replace(current).is_none() {
            self.queue.remove(0);
        }
        self.pose = None;
        self.can_hold = true;
        let deed = Deed::planned(lines, placement.spin, self.field == Field::EMPTY);
        Some(self.battle.count(&mut self.streaks, deed))
    }

    /// The piece that a hold would bring into play.
    fn after_hold(&self) -> Option<Piece> {
        if self.can_hold { self.hold.or(self.queue.get(1).copied()) } else { None }
    }

    /// The held piece, if any, and the queue.
    ///
    /// Each placement takes one of the first two and leaves the other as the spare, so a search need
    /// not know whether the hold is empty.
    pub(super) fn pieces(&self) -> Vec<Piece> {
        self.hold.iter().chain(&self.queue).copied().collect()
    }

    /// Every placement that can be made now.
    pub(super) fn spots(&self) -> Vec<Spot> {
        let mut spots = Vec::with_capacity(80);
        let Some(&current) = self.queue.first() else { return spots };
        let held = self.after_hold();
        if let Some(piece) = held {
            self.movement.spots(&self.field, piece, &mut spots);
        }
        let moved = |&pose: &Pose| pose.piece == current && self.field.spawn(current) != Some(pose);
        match self.pose.filter(moved) {
            Some(pose) => self.movement.spots_from(&self.field, pose, &mut spots),
            None => self.movement.spots(&self.field, current, &mut spots),
        }
        if held == Some(current) {
            spots.sort_unstable();
            spots.dedup();
        }
        spots
    }
}
