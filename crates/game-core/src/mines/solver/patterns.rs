//! The logic that players do at a glance: one number alone, or two that share cells.
//!
//! It proves nothing that counting would not, but it proves most cells and costs far less.

use super::error::Impossible;
use super::field::{CellId, DIRECTIONS, Field, State, bits};

impl Field {
    /// Proves all that the patterns can.
    pub(super) fn apply_patterns(&mut self) -> Result<(), Impossible> {
        self.read_numbers()?;
        while self.pair_numbers() {
            self.read_numbers()?;
        }
        Ok(())
    }

    /// Proves what single numbers do, and what the mine count does by itself.
    pub(super) fn read_numbers(&mut self) -> Result<(), Impossible> {
        while let Some(id) = self.to_read.pop() {
            let square = &mut self.squares[id];
            let room = square.unknown.count_ones() as i8;
            if square.owed == 0 || square.owed == room {
                let state = if square.owed == 0 { State::Safe } else { State::Mine };
                self.unknown_around(id).for_each(|near| self.prove(near, state));
            } else if square.owed < 0 || square.owed > room {
                return Err(Impossible::Number(self.cell(id)));
            } else if !square.to_pair {
                square.to_pair = true;
                self.to_pair.push(id);
            }
        }
        Ok(())
    }

    /// Compares changed numbers with those around them until a pair proves something.
    pub(super) fn pair_numbers(&mut self) -> bool {
        while let Some(&id) = self.to_pair.last() {
            if self.squares[id].unknown != 0 && self.pair_with_any(id) {
                return true;
            }
            self.squares[id].to_pair = false;
            self.to_pair.pop();
        }
        false
    }

    /// When one number owes so many more mines than another that they fill its own cells, the
    /// rest are all that the other owes, and the other's own cells are safe.
    fn pair_with_any(&mut self, id: CellId) -> bool {
        let ours = self.squares[id];
        let our_cells = window(ours.unknown, 0, 0);
        let reach = our_cells | our_cells << 1 | our_cells >> 1;
        for place in bits((reach | reach << 8 | reach >> 8) & !(1 << CENTRE)) {
            let (dx, dy) = offset(place);
            let theirs = self.squares[self.shifted(id, dx, dy)];
            if theirs.state != State::Open {
                continue;
            }
            let their_cells = window(theirs.unknown, dx, dy);
            let only_ours = our_cells & !their_cells;
            let only_theirs = their_cells & !our_cells;
            let (mined, safe) = match ours.owed - theirs.owed {
                _ if our_cells == their_cells => continue,
                more if more == only_ours.count_ones() as i8 => (only_ours, only_theirs),
                more if -more == only_theirs.count_ones() as i8 => (only_theirs, only_ours),
                _ => continue,
            };
            for (cells, state) in [(mined, State::Mine), (safe, State::Safe)] {
                for (dx, dy) in bits(cells).map(offset) {
                    self.prove(self.shifted(id, dx, dy), state);
                }
            }
            return true;
        }
        false
    }
}

/// The middle of a 7x7 window on the board, held as a bit a cell and a byte a row.
const CENTRE: isize = 3 * 8 + 3;

/// The neighbours in `directions` of the cell that is `dx`, `dy` from the window's centre.
pub(super) fn window(directions: u8, dx: isize, dy: isize) -> u64 {
    const AROUND_TOP_LEFT: [u32; 256] = {
        let mut table = [0; 256];
        let mut set = 1_usize;
        while set < 256 {
            let (dx, dy) = DIRECTIONS[set.trailing_zeros() as usize];
            table[set] = table[set & (set - 1)] | 1 << ((dy + 1) * 8 + dx + 1);
            set += 1;
        }
        table
    };
    u64::from(AROUND_TOP_LEFT[usize::from(directions)]) << (CENTRE - 9 + dy * 8 + dx)
}

/// How far a bit of the window is from its centre.
pub(super) fn offset(place: usize) -> (isize, isize) {
    ((place % 8) as isize - 3, (place / 8) as isize - 3)
}
