//! What a game is played for, and the unit in which a mistake is paid.

use crate::blocks::engine::Movement;
use crate::blocks::{Config, Mode, Preset, Rules};

/// What the coach takes the player to be after.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Goal {
    /// Sprint: the lines in the least time.
    Time,
    /// Dig, and rising garbage: the garbage in the fewest pieces.
    Dig,
    /// Versus: attack, and staying alive.
    Attack,
    /// Marathon, ultra and survival: points.
    Score,
    /// The classic rules: a clean stack that is cleared by quads.
    Quads,
    /// Zen: a clean stack, however it is cleared.
    Clean,
}

/// What a [`Cost`] is counted in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Unit {
    /// Seconds, at the player's own pace.
    Seconds,
    /// Pieces: more of them to dig with, or those that go into mending the stack.
    Pieces,
    /// Lines of attack.
    Lines,
    /// Points, at the level of the move.
    Points,
}

/// An estimate of what a move lost.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Cost {
    /// How much. It is never negative.
    pub amount: f32,
    /// Of what.
    pub unit: Unit,
}

impl Goal {
    /// The goal of a game, or `None` under rules that the coach does not know.
    pub fn of(config: &Config) -> Option<Self> {
        let is_classic = is_classic(&config.rules);
        if !is_classic && Movement::of(&config.rules).is_none() {
            return None;
        }
        Some(match config.mode {
            Mode::Sprint => Self::Time,
            _ if is_classic => Self::Quads,
            Mode::Dig | Mode::Rising => Self::Dig,
            Mode::Versus => Self::Attack,
            Mode::Zen => Self::Clean,
            Mode::Marathon | Mode::Ultra | Mode::Survival => Self::Score,
        })
    }

    /// What its costs are counted in.
    pub const fn unit(self) -> Unit {
        match self {
            Self::Time => Unit::Seconds,
            Self::Dig | Self::Quads | Self::Clean => Unit::Pieces,
            Self::Attack => Unit::Lines,
            Self::Score => Unit::Points,
        }
    }

    /// Whether spins, back-to-back and perfect clears pay.
    pub(super) const fn rewards_spins(self) -> bool {
        matches!(self, Self::Attack | Self::Score)
    }

    /// Whether a quad is worth more than its four lines.
    pub(super) const fn rewards_quads(self) -> bool {
        matches!(self, Self::Attack | Self::Score | Self::Quads)
    }

    /// The least loss that is a mistake and not a matter of taste. Losses are in lines of attack
    /// where spins pay, and otherwise in pieces.
    pub(super) const fn least_loss(self) -> f32 {
        match self {
            Self::Dig => 1.0,
            Self::Attack | Self::Score | Self::Time | Self::Clean => 2.0,
            Self::Quads => 3.0,
        }
    }

    /// `loss` in the goal's unit, for a player at `level` who takes `pace` seconds a piece.
    pub(super) fn cost(self, loss: f32, level: u32, pace: f32) -> Cost {
        /// A quad pays 200 points for each line that it sends, and a T-spin double 300.
        const POINTS_A_LINE: f32 = 250.0;
        /// The stacking search charges for a flaw with every piece that is played over it, which
        /// comes to more than the pieces that mend it.
        const PIECES_A_FLAW: f32 = 0.4;
        let loss = match self {
            Self::Time | Self::Quads | Self::Clean => loss * PIECES_A_FLAW,
            Self::Dig | Self::Attack | Self::Score => loss,
        };
        let unit = self.unit();
        let rate = match unit {
            Unit::Seconds => pace,
            Unit::Points => POINTS_A_LINE * level as f32,
            Unit::Pieces | Unit::Lines => 1.0,
        };
        Cost { amount: loss * rate, unit }
    }
}

pub(super) fn is_classic(rules: &Rules) -> bool {
    *rules == Preset::Classic.rules()
}
