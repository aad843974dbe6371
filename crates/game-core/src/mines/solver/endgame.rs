//! Perfect play when few layouts are left: tries every guess against every layout.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::budget::{Budget, Spent};
use super::field::{Field, Plot, bits};
use super::layouts::MAX_CELLS;
use crate::Rng;

/// One layout of the region. Each set has a bit for each cell.
#[derive(Clone, Copy, Debug)]
struct World {
    mines: u64,
    /// The number that each cell would show, one binary digit to a set.
    digits: [u64; 4],
    /// Random, so that a sum of keys names a set of worlds.
    key: u64,
}

impl World {
    /// The number in the cell at `place`, or [`MINE`].
    fn shows(&self, place: usize) -> usize {
        let number =
            self.digits.iter().rev().fold(0, |high, digit| high * 2 + (digit >> place & 1));
        if self.mines >> place & 1 == 1 { MINE } else { number as usize }
    }
}

const MINE: usize = 9;

#[derive(Clone, Copy, Debug, Default)]
struct Memo {
    key: u64,
    wins: u32,
    /// If not, `wins` is only an upper bound.
    exact: bool,
}

/// What holds across a set of worlds.
struct Survey {
    key: u64,
    /// The cells that are a mine in some world.
    risky: u64,
    /// The cells that can show more than one number. Opening any other teaches nothing.
    telling: u64,
}

struct Search<'a, 'b> {
    worlds: Vec<World>,
    /// Indices of worlds. Each set being searched is a range of it.
    stack: Vec<u32>,
    memos: Vec<Memo>,
    budget: &'a mut Budget<'b>,
}

/// The cell that wins in most of `layouts`, whose bits stand for `cells`. No cell may be safe in
/// all of them.
pub(super) fn best(
    field: &Field,
    cells: &[Plot],
    layouts: &[u64],
    budget: &mut Budget,
) -> Result<Plot, Spent> {
    budget.spend(layouts.len() * cells.len())?;
    let mut search = Search {
        worlds: worlds(field, cells, layouts),
        stack: (0..layouts.len() as u32).collect(),
        memos: vec![Memo::default(); (layouts.len() * 8).next_power_of_two()],
        budget,
    };
    let all = 0..layouts.len();
    let Survey { risky, telling, .. } = search.survey(all.clone());
    let (_, place) = search.guess(all, if telling == 0 { risky } else { telling }, 0)?;
    Ok(cells[place])
}

fn worlds(field: &Field, cells: &[Plot], layouts: &[u64]) -> Vec<World> {
    let place = |plot| cells.iter().position(|&cell| cell == plot);
    let around =
        |&plot| field.unknown_around(plot).filter_map(place).fold(0, |set, at| set | 1 << at);
    let neighbours: Vec<u64> = cells.iter().map(around).collect();
    let mut keys = Rng::new(0);
    let world = |&mines| {
        let mut digits = [0; 4];
        for mine in bits(mines) {
            let mut carry = neighbours[mine];
            for digit in &mut digits {
                (*digit, carry) = (*digit ^ carry, *digit & carry);
            }
        }
        World { mines, digits, key: keys.next_u64() }
    };
    layouts.iter().map(world).collect()
}

/// Each search returns the number of worlds won if that is over `floor`, and otherwise an upper
/// bound that is not.
impl Search<'_, '_> {
    fn wins(&mut self, set: Range<usize>, floor: u32) -> Result<u32, Spent> {
        let count = set.len() as u32;
        if count <= floor.max(1) {
            return Ok(count);
        }
        self.budget.spend(10 + 2 * set.len())?;
        let Survey { key, risky, telling } = self.survey(set.clone());
        if telling & !risky != 0 {
            return self.open(set, (telling & !risky).trailing_zeros() as usize, floor);
        }
        if telling == 0 || count == 2 {
            return Ok(1);
        }
        let slot = key as usize & (self.memos.len() - 1);
        let memo = self.memos[slot];
        if memo.key == key && (memo.exact || memo.wins <= floor) {
            return Ok(memo.wins);
        }
        let (wins, _) = self.guess(set, telling, floor)?;
        self.memos[slot] = Memo { key, wins, exact: wins > floor };
        Ok(wins)
    }

    /// Tries the cells in `choices`, safest first, and also returns the best.
    fn guess(
        &mut self,
        set: Range<usize>,
        choices: u64,
        floor: u32,
    ) -> Result<(u32, usize), Spent> {
        self.budget.spend(30 + 4 * set.len())?;
        let mut safe_in = [set.len() as u32; MAX_CELLS];
        for world in self.each(set.clone()) {
            bits(world.mines & choices).for_each(|place| safe_in[place] -= 1);
        }
        let (mut best, mut best_place, mut tried) = (0, 0, 0);
        let mut untried = choices;
        while let Some(place) = bits(untried).min_by_key(|&place| Reverse(safe_in[place])) {
            untried ^= 1 << place;
            if safe_in[place] <= floor.max(best) {
                best = best.max(safe_in[place]);
                break;
            }
            // A cell that is safe whenever this one is could be opened first at no cost.
            if tried != 0 && tried & !self.risky_unless(set.clone(), place) != 0 {
                continue;
            }
            tried |= 1 << place;
            let wins = self.open(set.clone(), place, floor.max(best))?;
            if wins > best {
                (best, best_place) = (wins, place);
            }
        }
        Ok((best, best_place))
    }

    /// Splits the worlds by what the cell at `place` shows, and searches each share.
    fn open(&mut self, set: Range<usize>, place: usize, floor: u32) -> Result<u32, Spent> {
        self.budget.spend(10 + 3 * set.len())?;
        let mut sizes = [0; MINE + 1];
        self.each(set.clone()).for_each(|world| sizes[world.shows(place)] += 1);
        let base = self.stack.len();
        let mut top = base;
        let mut ends = sizes.map(|size| {
            top += size;
            top - size
        });
        self.stack.resize(top, 0);
        for at in set.clone() {
            let world = self.stack[at];
            let end = &mut ends[self.worlds[world as usize].shows(place)];
            self.stack[*end] = world;
            *end += 1;
        }
        let mut bound = (set.len() - sizes[MINE]) as u32;
        for (size, end) in sizes.into_iter().zip(ends).take(MINE) {
            if size > 1 && bound > floor {
                let others = bound - size as u32;
                bound = others + self.wins(end - size..end, floor.saturating_sub(others))?;
            }
        }
        self.stack.truncate(base);
        Ok(bound)
    }

    fn survey(&self, set: Range<usize>) -> Survey {
        let (mut key, mut risky, mut ones, mut zeros) = (0_u64, 0, [0; 4], [0; 4]);
        for world in self.each(set) {
            key = key.wrapping_add(world.key);
            risky |= world.mines;
            for (index, digit) in world.digits.iter().enumerate() {
                ones[index] |= digit & !world.mines;
                zeros[index] |= !digit & !world.mines;
            }
        }
        let telling =
            ones.iter().zip(zeros).fold(0, |telling, (ones, zeros)| telling | ones & zeros);
        Survey { key, risky, telling }
    }

    /// The cells that can be mines when the one at `place` is not.
    fn risky_unless(&self, set: Range<usize>, place: usize) -> u64 {
        let survived = self.each(set).filter(|world| world.mines >> place & 1 == 0);
        survived.fold(0, |risky, world| risky | world.mines)
    }

    fn each(&self, set: Range<usize>) -> impl Iterator<Item = &World> {
        self.stack[set].iter().map(|&index| &self.worlds[index as usize])
    }
}
