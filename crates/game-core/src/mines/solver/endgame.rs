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
    fn shows(&self, place: usize) -> u8 {
        let number =
            self.digits.iter().rev().fold(0, |high, digit| high * 2 + (digit >> place & 1));
        if self.mines >> place & 1 == 1 { MINE as u8 } else { number as u8 }
    }
}

const MINE: usize = 9;

#[derive(Clone, Copy, Debug, Default)]
struct Memo {
    key: u64,
    worlds: u16,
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
    /// What each world shows in the first cell, then in the second, and so on.
    shown: Vec<u8>,
    /// Indices of worlds. Each set being searched is a range of it.
    stack: Vec<u32>,
    /// Of each pair, the first keeps the largest set seen, and the second the latest other.
    memos: Vec<[Memo; 2]>,
    budget: &'a mut Budget<'b>,
}

/// The best of the guesses tried so far.
#[derive(Clone, Copy, Debug, Default)]
struct Leader {
    wins: u32,
    place: usize,
    tried: u64,
}

/// The cell that wins in most of `layouts`, whose bits stand for `cells`. No cell may be safe in
/// all of them. When the budget ends the search early, the answer is still no worse than the
/// `favourite`, which is tried first.
pub(super) fn best(
    field: &Field,
    cells: &[Plot],
    layouts: &[u64],
    favourite: Plot,
    budget: &mut Budget,
) -> Result<Plot, Spent> {
    budget.spend(layouts.len() * cells.len())?;
    let worlds = worlds(field, cells, layouts);
    let mut shown = Vec::with_capacity(cells.len() * worlds.len());
    for place in 0..cells.len() {
        shown.extend(worlds.iter().map(|world| world.shows(place)));
    }
    let mut search = Search {
        worlds,
        shown,
        stack: (0..layouts.len() as u32).collect(),
        memos: vec![[Memo::default(); 2]; (layouts.len() * 4).next_power_of_two()],
        budget,
    };
    let all = 0..layouts.len();
    let place = cells.iter().position(|&cell| cell == favourite).unwrap_or(0);
    let mut leader = Leader { wins: search.open(all.clone(), place, 0)?, place, tried: 1 << place };
    let telling = search.survey(all.clone()).telling;
    _ = search.guess(all, telling, 0, &mut leader);
    Ok(cells[leader.place])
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
        let free = telling & !risky;
        if telling == 0 || count == 2 {
            return Ok(if free == 0 { 1 } else { 2 });
        }
        if free != 0 {
            return self.open(set, free.trailing_zeros() as usize, floor);
        }
        let slot = key as usize & (self.memos.len() - 1);
        let settles = |memo: &&Memo| memo.key == key && (memo.exact || memo.wins <= floor);
        if let Some(memo) = self.memos[slot].iter().find(settles) {
            return Ok(memo.wins);
        }
        let wins = self.guess(set, telling, floor, &mut Leader::default())?;
        let memo = Memo { key, worlds: count as u16, wins, exact: wins > floor };
        let pair = &mut self.memos[slot];
        pair[usize::from(memo.worlds < pair[0].worlds)] = memo;
        Ok(wins)
    }

    /// Tries the cells in `choices` against the `leader`, safest first.
    fn guess(
        &mut self,
        set: Range<usize>,
        choices: u64,
        floor: u32,
        leader: &mut Leader,
    ) -> Result<u32, Spent> {
        self.budget.spend(30 + 4 * set.len())?;
        let mut safe_in = [set.len() as u32; MAX_CELLS];
        for world in self.each(set.clone()) {
            bits(world.mines & choices).for_each(|place| safe_in[place] -= 1);
        }
        let mut untried = choices & !leader.tried;
        while let Some(place) = bits(untried).min_by_key(|&place| Reverse(safe_in[place])) {
            untried ^= 1 << place;
            let to_beat = floor.max(leader.wins);
            if safe_in[place] <= to_beat {
                return Ok(leader.wins.max(safe_in[place]));
            }
            // A cell that is safe whenever this one is could be opened first at no cost.
            if leader.tried != 0 && leader.tried & !self.risky_unless(set.clone(), place) != 0 {
                continue;
            }
            leader.tried |= 1 << place;
            let wins = self.open(set.clone(), place, to_beat)?;
            if wins > leader.wins {
                (leader.wins, leader.place) = (wins, place);
            }
        }
        Ok(leader.wins)
    }

    /// Splits the worlds by what the cell at `place` shows, and searches each share.
    fn open(&mut self, set: Range<usize>, place: usize, floor: u32) -> Result<u32, Spent> {
        self.budget.spend(10 + 3 * set.len())?;
        let shown = &self.shown[place * self.worlds.len()..][..self.worlds.len()];
        let base = self.stack.len();
        self.stack.resize(base + set.len(), 0);
        let (below, shares) = self.stack.split_at_mut(base);
        let (mut sizes, mut numbers) = ([0_u32; MINE + 1], 0_u64);
        for &world in &below[set.clone()] {
            let number = shown[world as usize];
            sizes[usize::from(number)] += 1;
            numbers |= 1 << number;
        }
        let (mut ends, mut top) = ([0_u32; MINE + 1], 0);
        for number in bits(numbers) {
            ends[number] = top;
            top += sizes[number];
        }
        for &world in &below[set] {
            let end = &mut ends[usize::from(shown[world as usize])];
            shares[*end as usize] = world;
            *end += 1;
        }
        let mut bound = top - sizes[MINE];
        for number in bits(numbers & !(1 << MINE)) {
            let (size, end) = (sizes[number], base + ends[number] as usize);
            if size > 1 && bound > floor {
                let others = bound - size;
                bound =
                    others + self.wins(end - size as usize..end, floor.saturating_sub(others))?;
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
