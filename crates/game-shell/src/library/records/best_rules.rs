//! What a game says about bests, beyond the merit that it is ranked by.

use super::figure::Quantity;
use super::summary::Summary;
use crate::settings::{AnySetting, Settings};

/// A figure that is worked out from what the records keep.
#[derive(Clone, Copy)]
pub(crate) struct FigureColumn {
    pub(crate) name: &'static str,
    pub(crate) value: fn(&Summary) -> Quantity,
}

#[derive(Clone, Copy)]
pub(crate) struct BestRules {
    /// Each has a best of its own, which is its highest.
    pub(crate) figures: &'static [FigureColumn],
    /// The same for figures whose best is their lowest.
    pub(crate) fewest: &'static [FigureColumn],
    /// How much work a game was. Each value has a best merit of its own.
    pub(crate) difficulty: Option<FigureColumn>,
    /// The numbers by which a player keeps easy games from being bests. While all are 0, none is kept out.
    pub(crate) limits: &'static [&'static dyn AnySetting],
    pub(crate) is_hard_enough: fn(&Summary, &Settings) -> bool,
}

impl BestRules {
    pub(crate) const NONE: Self = Self {
        figures: &[],
        fewest: &[],
        difficulty: None,
        limits: &[],
        is_hard_enough: |_, _| true,
    };
}
