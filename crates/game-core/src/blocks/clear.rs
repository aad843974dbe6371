//! What a placement achieved, and the garbage that it sends.

use super::{Piece, Point, Pose, Turn};

/// A back-to-back chain stores a surge from this count on, of as many rows as the count.
pub(super) const SURGE_FROM: u16 = 4;

/// Whether a piece was turned into its place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Spin {
    /// No spin.
    #[default]
    None,
    /// Three corners filled, but not both beside the stem. Under the league's rules, also any piece
    /// that cannot move from where a turn has left it.
    Mini,
    /// Three corners filled, with both beside the stem or after the longest kick.
    Full,
}

impl Spin {
    /// The spin of a piece that has just made `turn`, fitting on kick test number `test`.
    pub(super) fn after_turn(
        pose: Pose,
        turn: Turn,
        test: usize,
        filled: impl Fn(Point) -> bool,
    ) -> Self {
        const LONGEST_KICK: usize = 4;
        let corners = [(-1, 1), (1, 1), (-1, -1), (1, -1)];
        let corners = corners.map(|corner| filled(pose.pivot.plus(pose.orientation.aim(corner))));
        if pose.piece != Piece::T || corners.iter().filter(|&&filled| filled).count() < 3 {
            Self::None
        } else if (corners[0] && corners[1]) || (test == LONGEST_KICK && turn != Turn::Half) {
            Self::Full
        } else {
            Self::Mini
        }
    }

    /// This spin under the league's rules, for a piece at `pose`.
    pub(super) fn or_immobile(self, pose: Pose, fits: impl Fn(Pose) -> bool) -> Self {
        let steps = [(0, 1), (-1, 0), (1, 0), (0, -1)];
        let can_move = steps.into_iter().any(|(dx, dy)| fits(pose.shifted(dx, dy)));
        if can_move { self } else { self.max(Self::Mini) }
    }
}

/// The result of locking one piece.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Clear {
    /// The rows cleared, which may be none.
    pub lines: u8,
    /// The spin that put the piece there.
    pub spin: Spin,
    /// The well is now empty.
    pub perfect: bool,
    /// How many difficult clears came straight before this one; 0 unless it is difficult itself.
    pub back_to_back: u16,
    /// How many placements straight before this one also cleared rows; 0 unless it clears some itself.
    pub combo: u16,
    /// Under the league's rules the attack depends on more than the fields above.
    pub(super) league: Option<LeagueAttack>,
}

impl Clear {
    /// A quad, a spin that clears a row, or in the league a perfect clear: these keep back-to-back going.
    pub const fn is_difficult(self) -> bool {
        let is_spin = self.lines > 0 && !matches!(self.spin, Spin::None);
        self.lines >= 4 || is_spin || (self.perfect && self.league.is_some())
    }

    /// The rows of garbage that it sends.
    pub fn attack(self) -> u8 {
        match self.league {
            Some(attack) => attack.parts().into_iter().fold(0, u8::saturating_add),
            None => self.modern_attack(),
        }
    }

    /// The rows of its attack that a broken back-to-back chain had stored.
    pub fn surge(self) -> u8 {
        self.league.map_or(0, |attack| attack.surge)
    }

    /// The rows that it adds to a stored surge.
    pub(super) fn stored(self) -> u16 {
        match self.back_to_back {
            _ if self.league.is_none() => 0,
            ..SURGE_FROM => 0,
            SURGE_FROM => SURGE_FROM,
            _ => 1,
        }
    }

    /// The attack in the parts that are sent one after another.
    pub(super) fn attack_parts(self) -> [u8; 5] {
        self.league.map_or_else(|| [self.modern_attack(), 0, 0, 0, 0], LeagueAttack::parts)
    }

    fn modern_attack(self) -> u8 {
        const COMBO: [u8; 12] = [0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5];
        let base = match (self.lines, self.spin) {
            (0, _) => return 0,
            _ if self.perfect => return 10,
            (4.., _) => 4,
            (lines, Spin::Full) => 2 * lines,
            (lines, _) => lines - 1,
        };
        base + u8::from(self.back_to_back > 0) + COMBO[usize::from(self.combo).min(COMBO.len() - 1)]
    }
}

/// What a clear sends under the league's rules.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct LeagueAttack {
    pub(super) surge: u8,
    pub(super) own: u8,
    pub(super) perfect: u8,
}

impl LeagueAttack {
    /// The parts in the order that they are sent. Each gets a hole column of its own.
    fn parts(self) -> [u8; 5] {
        let third = self.surge / 3 + u8::from(self.surge % 3 == 2);
        [third, third, self.surge - 2 * third, self.own, self.perfect]
    }
}

/// The runs that carry from one placement to the next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Streaks {
    /// How many placements in a row have just cleared rows.
    pub combo: u16,
    /// How many clears in a row have been difficult.
    pub back_to_back: u16,
}

impl Streaks {
    /// Counts one placement, and tells what it was worth under the modern rules.
    pub fn count(&mut self, lines: u8, spin: Spin, perfect: bool) -> Clear {
        let mut clear = Clear { lines, spin, perfect, ..Clear::default() };
        if lines == 0 {
            self.combo = 0;
            return clear;
        }
        clear.combo = self.combo;
        self.combo = self.combo.saturating_add(1);
        if clear.is_difficult() {
            clear.back_to_back = self.back_to_back;
            self.back_to_back = self.back_to_back.saturating_add(1);
        } else {
            self.back_to_back = 0;
        }
        clear
    }
}
