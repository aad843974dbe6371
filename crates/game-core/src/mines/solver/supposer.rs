//! Counts the layouts of a position, and of the positions that a supposition would make of it.

use super::budget::Budget;
use super::counter::Counter;
use super::error::Halt;
use super::field::Field;

/// More than the rounding error in the chance of a supposition, on any board.
pub(super) const ROUNDING: f64 = 1e-6;

/// A position, and the means to count the layouts of others near it.
pub(super) struct Supposer {
    pub field: Field,
    /// The count of the position itself.
    pub now: Counter,
    pub ln_layouts: f64,
    /// The count of the last supposition.
    pub then: Counter,
}

impl Supposer {
    /// `field` must have every provable mine proved.
    pub(super) fn new(mut field: Field, budget: &mut Budget) -> Result<Self, Halt> {
        field.tidy();
        let mut now = Counter::default();
        let ln_layouts = now.count(&field, budget)?;
        Ok(Self { field, now, ln_layouts, then: Counter::default() })
    }

    /// The chance of a supposition, from the count of its layouts.
    pub(super) fn chance(&self, counted: Result<f64, Halt>) -> Result<f64, Halt> {
        match counted {
            Ok(ln_layouts) => Ok(libm::exp(ln_layouts - self.ln_layouts)),
            Err(Halt::NoLayout) => Ok(0.0),
            Err(Halt::Spent) => Err(Halt::Spent),
        }
    }
}
