//! A race through rows of garbage, with no clock.

use game_core::Rng;
use game_core::blocks::engine::{Digger, GarbageRows, Placement};

use super::game::Side;

const COLUMNS: u32 = 10;
/// The rows of garbage that a race keeps in the well.
const IN_THE_WELL: u8 = 10;
const HOPELESS_PIECES_A_ROW: u32 = 6;

/// One well, with garbage at its bottom.
pub(super) struct Cheese {
    pub(super) side: Side,
    pub(super) garbage: GarbageRows,
    holes: Rng,
    last_hole: u32,
}

impl Cheese {
    pub(super) fn new(seed: u64) -> Self {
        let mut holes = Rng::stream(seed, 2);
        let last_hole = holes.below(COLUMNS);
        Self { side: Side::new(seed), garbage: GarbageRows::new(0), holes, last_hole }
    }

    /// Pushes in a row, whose hole is under the last one `repeat_percent` times in a hundred.
    pub(super) fn raise(&mut self, repeat_percent: u32) {
        if self.holes.below(100) >= repeat_percent {
            self.last_hole = (self.last_hole + 1 + self.holes.below(COLUMNS - 1)) % COLUMNS;
        }
        self.side.view.field.raise(self.last_hole as u8);
        self.garbage = GarbageRows::new(self.garbage.count() + 1);
    }

    /// `None` if that loses the game.
    pub(super) fn play(&mut self, placement: Placement) -> Option<()> {
        self.garbage = self.garbage.after(&self.side.view.field, placement);
        self.side.play(placement).map(drop)
    }

    /// The pieces that `digger` needs for `rows` rows, or `None` if it loses or hardly digs.
    pub(super) fn race(digger: &Digger, steps: u32, mut rows: u32, seed: u64) -> Option<u32> {
        let mut cheese = Self::new(seed);
        for pieces in 0..HOPELESS_PIECES_A_ROW * rows {
            while rows > 0 && cheese.garbage.count() < IN_THE_WELL {
                cheese.raise(0);
                rows -= 1;
            }
            if cheese.garbage.count() == 0 {
                return Some(pieces);
            }
            let plans = digger.plans(&cheese.side.view, cheese.garbage, steps);
            cheese.play(plans.first()?.placements[0])?;
        }
        None
    }
}
