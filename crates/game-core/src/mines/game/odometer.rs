//! The length of the pointer's path.

use crate::mines::Spot;

/// Lengths are whole numbers, in this many parts of a [`Spot`]'s step.
const PARTS: u64 = 64;
/// A mouse reports so often that nearly all its moves are shorter than this on each axis.
const SHORT: usize = 32;

/// The lengths of those moves. Their roots would be most of the work of playing a replay through.
static SHORT_LENGTHS: [[u16; SHORT]; SHORT] = {
    let mut lengths = [[0; SHORT]; SHORT];
    let mut index = 0;
    while index < SHORT * SHORT {
        let (across, down) = (index / SHORT, index % SHORT);
        lengths[across][down] = length(across, down) as u16;
        index += 1;
    }
    lengths
};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Odometer {
    last: Option<Spot>,
    length: u64,
}

impl Odometer {
    /// A pointer that was off the board counts as having come straight from where it left.
    #[inline]
    pub(super) fn move_to(&mut self, spot: Spot, is_counting: bool) {
        if let Some(last) = self.last.replace(spot)
            && is_counting
        {
            let across = usize::from(last.x.abs_diff(spot.x));
            let down = usize::from(last.y.abs_diff(spot.y));
            let short = SHORT_LENGTHS.get(across).and_then(|lengths| lengths.get(down));
            self.length += short.map_or_else(|| length(across, down), |&short| short.into());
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

#[cold]
const fn length(across: usize, down: usize) -> u64 {
    ((across as u64 * PARTS).pow(2) + (down as u64 * PARTS).pow(2)).isqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn short_and_long_moves_have_their_true_lengths() {
        for scale in [1, 7, 8, 10_000] {
            let mut odometer = Odometer::default();
            odometer.move_to(Spot { x: 3 * scale, y: 0 }, true);
            odometer.move_to(Spot { x: 0, y: 4 * scale }, true);
            assert_eq!(odometer.length, 5 * u64::from(scale) * PARTS);
        }
    }
}
