//! Perfect play when few layouts are left: tries every guess against every layout.

use alloc::vec;
use alloc::vec::Vec;
use core::cmp::Reverse;
use core::ops::Range;

use super::budget::{Budget, Spent};
use super::field::{CellId, Field, bits};
use super::layouts::MAX_CELLS;
use crate::Rng;

/// One layout of the region. Each set has a bit for each cell.
#[derive(Clone, Copy, Debug)]
struct Case {
    mines: u64,
    /// The number that each cell would show, one binary digit to a set.
    digits: [u64; 4],
    /// Random, so that a sum of keys names a set of layouts.
    key: u64,
}

impl Case {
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
    cases: u16,
    wins: u32,
    /// If not, `wins` is only an upper bound.
    exact: bool,
}

/// What holds across a set of layouts.
struct Survey {
    key: u64,
    /// The cells that are a mine in some layout.
    risky: u64,
    /// The cells that can show more than one number. Opening any other teaches nothing.
    telling: u64,
}

struct Search<'a, 'b> {
    cases: Vec<Case>,
    /// What each layout shows in the first cell, then in the second, and so on.
    shown: Vec<u8>,
    /// Indices of layouts. Each set being searched is a range of it.
    stack: Vec<u32>,
    /// Of each pair, the first keeps the largest set seen, and the second the latest other.
    memos: Vec<[Memo; 2]>,
    budget: &'a mut Budget<'b>,
}

/// The best of the guesses tried so far.
#[derive(Clone, Copy, Debug, Default)]
struct BestSoFar {
    wins: u32,
    place: usize,
    tried: u64,
}

/// The cell that wins in most of `layouts`, whose bits stand for `cells`. No cell may be safe in
/// all of them. When the budget ends the search early, the answer is still no worse than the
/// `favourite`, which is tried first.
pub(super) fn best(
    field: &Field,
    cells: &[CellId],
    layouts: &[u64],
    favourite: CellId,
    budget: &mut Budget,
) -> Result<CellId, Spent> {
    let mut search = Search::new(field, cells, layouts, budget)?;
    let all = 0..layouts.len();
    let place = cells.iter().position(|&cell| cell == favourite).unwrap_or(0);
    let mut best =
        BestSoFar { wins: search.open(all.clone(), place, 0)?, place, tried: 1 << place };
    let telling = search.survey(all.clone()).telling;
    _ = search.guess(all, telling, 0, &mut best);
    Ok(cells[best.place])
}

/// How many layouts perfect play wins.
pub(super) struct Wins {
    /// After opening the cell that was played.
    pub played: u32,
    /// After opening the best cell.
    pub best: u32,
    /// A guess that wins more than the cell played, unless a safe cell is best or no guess teaches anything.
    pub better: Option<CellId>,
}

/// Compares `played` with the best of `cells`, some of which may be safe in all `layouts`. If it is not
/// one of them, it is a mine.
pub(super) fn compare(
    field: &Field,
    cells: &[CellId],
    layouts: &[u64],
    played: CellId,
    budget: &mut Budget,
) -> Result<Wins, Spent> {
    let mut search = Search::new(field, cells, layouts, budget)?;
    let all = 0..layouts.len();
    let mut best = BestSoFar::default();
    if let Some(place) = cells.iter().position(|&cell| cell == played) {
        best = BestSoFar { wins: search.open(all.clone(), place, 0)?, place, tried: 1 << place };
    }
    let played = best.wins;
    let Survey { risky, telling, .. } = search.survey(all.clone());
    if telling == 0 || telling & !risky != 0 {
        return Ok(Wins { played, best: search.wins(all, 0)?, better: None });
    }
    search.guess(all, telling, 0, &mut best)?;
    Ok(Wins { played, best: best.wins, better: (best.wins > played).then(|| cells[best.place]) })
}

fn cases(field: &Field, cells: &[CellId], layouts: &[u64]) -> Vec<Case> {
    let place = |id| cells.iter().position(|&cell| cell == id);
    let around =
        |&id| field.around(id).into_iter().filter_map(place).fold(0, |set, at| set | 1 << at);
    let neighbours: Vec<u64> = cells.iter().map(around).collect();
    let mut keys = Rng::new(0);
    let case = |&mines| {
        let mut digits = [0; 4];
        for mine in bits(mines) {
            let mut carry = neighbours[mine];
            for digit in &mut digits {
                let overflow = *digit & carry;
                *digit ^= carry;
                carry = overflow;
            }
        }
        Case { mines, digits, key: keys.next_u64() }
    };
    layouts.iter().map(case).collect()
}

/// Each search returns the number of layouts won if that is over `floor`, and otherwise an upper
/// bound that is not.
impl<'a, 'b> Search<'a, 'b> {
    fn new(
        field: &Field,
        cells: &[CellId],
        layouts: &[u64],
        budget: &'a mut Budget<'b>,
    ) -> Result<Self, Spent> {
        budget.spend(layouts.len() * cells.len())?;
        let cases = cases(field, cells, layouts);
        let mut shown = Vec::with_capacity(cells.len() * cases.len());
        for place in 0..cells.len() {
            shown.extend(cases.iter().map(|case| case.shows(place)));
        }
        Ok(Self {
            cases,
            shown,
            stack: (0..layouts.len() as u32).collect(),
            memos: vec![[Memo::default(); 2]; (layouts.len() * 4).next_power_of_two()],
            budget,
        })
    }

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
        let wins = self.guess(set, telling, floor, &mut BestSoFar::default())?;
        let memo = Memo { key, cases: count as u16, wins, exact: wins > floor };
        let pair = &mut self.memos[slot];
        pair[usize::from(memo.cases < pair[0].cases)] = memo;
        Ok(wins)
    }

    /// Tries the cells in `choices` against the `best`, safest first.
    fn guess(
        &mut self,
        set: Range<usize>,
        choices: u64,
        floor: u32,
        best: &mut BestSoFar,
    ) -> Result<u32, Spent> {
        self.budget.spend(30 + 4 * set.len())?;
        let mut safe_in = [set.len() as u32; MAX_CELLS];
        for case in self.each(set.clone()) {
            bits(case.mines & choices).for_each(|place| safe_in[place] -= 1);
        }
        let mut untried = choices & !best.tried;
        while let Some(place) = bits(untried).min_by_key(|&place| Reverse(safe_in[place])) {
            untried ^= 1 << place;
            let to_beat = floor.max(best.wins);
            if safe_in[place] <= to_beat {
                return Ok(best.wins.max(safe_in[place]));
            }
            // A cell that is safe whenever this one is could be opened first at no cost.
            if best.tried != 0 && best.tried & !self.risky_unless(set.clone(), place) != 0 {
                continue;
            }
            best.tried |= 1 << place;
            let wins = self.open(set.clone(), place, to_beat)?;
            if wins > best.wins {
                best.wins = wins;
                best.place = place;
            }
        }
        Ok(best.wins)
    }

    /// Splits the layouts by what the cell at `place` shows, and searches each share.
    fn open(&mut self, set: Range<usize>, place: usize, floor: u32) -> Result<u32, Spent> {
        self.budget.spend(10 + 3 * set.len())?;
        let shown = &self.shown[place * self.cases.len()..][..self.cases.len()];
        let base = self.stack.len();
        self.stack.resize(base + set.len(), 0);
        let (below, shares) = self.stack.split_at_mut(base);
        let mut sizes = [0_u32; MINE + 1];
        let mut numbers = 0_u64;
        for &case in &below[set.clone()] {
            let number = shown[case as usize];
            sizes[usize::from(number)] += 1;
            numbers |= 1 << number;
        }
        let mut ends = [0_u32; MINE + 1];
        let mut top = 0;
        for number in bits(numbers) {
            ends[number] = top;
            top += sizes[number];
        }
        for &case in &below[set] {
            let end = &mut ends[usize::from(shown[case as usize])];
            shares[*end as usize] = case;
            *end += 1;
        }
        let mut bound = top - sizes[MINE];
        for number in bits(numbers & !(1 << MINE)) {
            let size = sizes[number];
            let end = base + ends[number] as usize;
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
        let mut key = 0_u64;
        let mut risky = 0;
        let mut ones = [0; 4];
        let mut zeros = [0; 4];
        for case in self.each(set) {
            key = key.wrapping_add(case.key);
            risky |= case.mines;
            for (index, digit) in case.digits.iter().enumerate() {
                ones[index] |= digit & !case.mines;
                zeros[index] |= !digit & !case.mines;
            }
        }
        let telling =
            ones.iter().zip(zeros).fold(0, |telling, (ones, zeros)| telling | ones & zeros);
        Survey { key, risky, telling }
    }

    /// The cells that can be mines when the one at `place` is not.
    fn risky_unless(&self, set: Range<usize>, place: usize) -> u64 {
        let survived = self.each(set).filter(|case| case.mines >> place & 1 == 0);
        survived.fold(0, |risky, case| risky | case.mines)
    }

    fn each(&self, set: Range<usize>) -> impl Iterator<Item = &Case> {
        self.stack[set].iter().map(|&index| &self.cases[index as usize])
    }
}
