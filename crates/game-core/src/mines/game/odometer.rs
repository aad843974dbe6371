//! The length of the pointer's path.

use crate::mines::Spot;

/// Lengths are whole numbers, in this many parts of a [`Spot`]'s step.
const PARTS: u64 = 64;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Odometer {
    last: Option<Spot>,
    length: u64,
}

impl Odometer {
    /// A pointer that was off the board counts as having come straight from where it left.
    pub(super) fn move_to(&mut self, spot: Spot, is_counting: bool) {
        if let Some(last) = self.last.replace(spot)
            && is_counting
        {
            let squared = |from: u16, to: u16| (u64::from(from.abs_diff(to)) * PARTS).pow(2);
            self.length += (squared(last.x, spot.x) + squared(last.y, spot.y)).isqrt();
        }
    }

    /// The way to the next spot does not count, as after a pause.
    pub(super) fn lift(&mut self) {
        self.last = None;
    }

    pub(super) fn cells(self) -> f64 {
        self.length as f64 / (PARTS * u64::from(Spot::PER_CELL)) as f64
    }
}
