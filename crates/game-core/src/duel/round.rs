//! One game of a match.

use crate::Outcome;

/// Where a game stands in its match. The rules do not read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Round {
    /// The rounds that win the match.
    pub first_to: u8,
    /// The earlier rounds that the player won.
    pub won: u8,
    /// Those that the rival won.
    pub lost: u8,
    /// When the first round started, which tells one match from another; 0 in that round itself.
    pub match_started: u64,
    /// The rival was chosen by the player's rating.
    pub is_rated: bool,
}

impl Round {
    /// The round of a match that has no other.
    pub const ONLY: Self = Self { first_to: 1, won: 0, lost: 0, match_started: 0, is_rated: false };

    /// The rounds that the player and the rival have won, if this one has ended in `outcome`.
    pub fn score(self, outcome: Option<Outcome>) -> (u8, u8) {
        let with = |earlier: u8, counted| earlier.saturating_add((outcome == Some(counted)).into());
        (with(self.won, Outcome::Won), with(self.lost, Outcome::Lost))
    }

    /// Whether the match is over, if this round has ended in `outcome`.
    pub fn is_decided(self, outcome: Option<Outcome>) -> bool {
        let (won, lost) = self.score(outcome);
        won.max(lost) >= self.first_to
    }
}
