//! What a game tells the records about why it was lost.

use crate::library::{Finding, Judge};
use crate::scene::Role;

/// How a game judges each loss, and sums several up.
pub(crate) struct LossReview {
    pub(crate) judge: Judge,
    pub(crate) sum_up: fn(&[Finding]) -> LossReport,
}

pub(crate) struct LossReport {
    /// The commonest first. Each loss has one.
    pub(crate) causes: Vec<LossCause>,
    /// What the causes come to, in a sentence.
    pub(crate) headline: String,
    /// What to work on, if anything.
    pub(crate) advice: String,
}

pub(crate) struct LossCause {
    pub(crate) name: &'static str,
    pub(crate) role: Role,
    pub(crate) losses: u32,
}

impl LossReport {
    pub(super) fn losses(&self) -> u32 {
        self.causes.iter().map(|cause| cause.losses).sum()
    }
}
