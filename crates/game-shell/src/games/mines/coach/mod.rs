//! Hints, odds and the review. The solver works in jobs, on what the player can see.

mod help;
mod jobs;
mod remark;

pub(super) use help::Coach;
pub(super) use jobs::position;
pub(super) use remark::review;
pub(crate) use remark::{Remark, verdict};
