//! Proofs in small steps, as a person would reason.
//!
//! `search` chains `deduction`s by one number, then by two, and calls on `long_step` when those run out.
//! `write_up` turns the deductions that a cell needs into the values of `step`.

mod chain;
mod deduction;
mod long_step;
mod naming;
mod search;
mod step;
mod whole;
mod write_up;

pub(super) use search::easiest;
pub use step::{MineCount, Pattern, PatternName, Reading, Step};
pub use whole::Proof;
pub(super) use write_up::pair_steps;
