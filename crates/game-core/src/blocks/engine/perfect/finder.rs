//! A depth-first search for placements that fill every gap.

use alloc::vec::Vec;
use core::array;

use super::super::corners::Lanes;
use super::super::plane::{Plane, WORD_BITS, ones};
use super::super::reach::Landings;
use super::super::shape::Spot;
use super::super::{Field, Movement};
use super::cache::Cache;
use super::error::PerfectClearError;
use super::tiling::Tiler;
use crate::blocks::{Orientation, Piece, Spin};

/// The empty cells of the rows that are still to be cleared. Each such row has some.
#[derive(Clone, Copy)]
pub(super) struct Gaps<const N: usize> {
    cells: Plane<N>,
    rows: u32,
}

impl<const N: usize> Gaps<N> {
    /// The stack must be within `rows` rows.
    pub(super) fn under(rows: u32, field: &Field) -> Self {
        Self::around(field.0.resized(), rows)
    }

    fn around(mut stack: Plane<N>, rows: u32) -> Self {
        let rows = rows - u32::from(stack.clear_rows());
        Self { cells: Plane::bottom(rows) - stack, rows }
    }

    fn stack(self) -> Plane<N> {
        Plane::bottom(self.rows) - self.cells
    }

    pub(super) fn count(self) -> usize {
        self.cells.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    pub(super) fn pieces(self) -> usize {
        self.count() / 4
    }

    fn after(self, spot: Spot) -> Self {
        // In one word there is nothing to carry, and this is the search's innermost step.
        let cells = match N {
            1 => Plane([spot.shape().cells << spot.corner; N]),
            _ => spot.cells(),
        };
        Self::around(self.stack() | cells, self.rows)
    }
}

/// The corners in the bottom `N` words, for each orientation.
#[derive(Clone, Copy)]
struct LowCorners<const N: usize>([[u64; N]; 4]);

impl<const N: usize> Default for LowCorners<N> {
    fn default() -> Self {
        Self([[0; N]; 4])
    }
}

/// The number of each cell of `words`, lowest first.
fn cells<const N: usize>(words: [u64; N]) -> impl Iterator<Item = u32> {
    let of_word = |(word, index): (u64, u32)| ones(word).map(move |bit| index * WORD_BITS + bit);
    words.into_iter().zip(0..).flat_map(of_word)
}

impl<const N: usize> Landings for LowCorners<N> {
    fn take(&mut self, _: Piece, _: Spin, corners: &[Lanes]) {
        let bits = |facing: usize, word| corners.get(word).map_or(0, |lanes: &Lanes| lanes[facing]);
        self.0 = array::from_fn(|facing| array::from_fn(|word| bits(facing, word)));
    }
}

/// About a tenth of a millisecond of search.
const STEPS_BETWEEN_POLLS: u64 = 1000;

/// `N` is the words that the rows to clear take.
pub(super) struct Finder<'a, const N: usize> {
    movement: Movement,
    may_hold: bool,
    tiler: Tiler<N>,
    moves: Cache<N, LowCorners<N>>,
    verdicts: Cache<N, bool>,
    steps: u64,
    budget: u64,
    /// The value of `steps` beyond which the budget and `cancelled` are next looked at.
    next_poll: u64,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a, const N: usize> Finder<'a, N> {
    pub(super) fn new(
        movement: Movement,
        rows: u8,
        may_hold: bool,
        budget: u64,
        cancelled: &'a dyn Fn() -> bool,
    ) -> Self {
        Self {
            movement,
            may_hold,
            tiler: Tiler::new(rows.into()),
            moves: Cache::new(),
            verdicts: Cache::new(),
            steps: 0,
            budget,
            next_poll: 0,
            cancelled,
        }
    }

    /// Whether `pieces` can fill `gaps`, when each placement takes the first, or with hold the second.
    pub(super) fn can_clear(
        &mut self,
        gaps: Gaps<N>,
        pieces: &[Piece],
    ) -> Result<bool, PerfectClearError> {
        self.search(gaps, Hand::new(&pieces[..pieces.len().min(gaps.pieces() + 1)]))
    }

    /// The placements of a solution whose first is one of `first`.
    pub(super) fn solution(
        &mut self,
        mut gaps: Gaps<N>,
        pieces: &[Piece],
        first: &[Spot],
    ) -> Result<Option<Vec<Spot>>, PerfectClearError> {
        let mut hand = Hand::new(&pieces[..pieces.len().min(gaps.pieces() + 1)]);
        let mut solution = Vec::new();
        while !gaps.cells.is_empty() {
            let allowed = |spot: Spot| {
                !solution.is_empty()
                    || first.iter().any(|&at| Spot { spin: spot.spin, ..at } == spot)
            };
            let Some((spot, rest)) = self.next_move(gaps, hand, allowed)? else { return Ok(None) };
            solution.push(spot);
            gaps = gaps.after(spot);
            hand = rest;
        }
        Ok(Some(solution))
    }

    fn search(&mut self, gaps: Gaps<N>, hand: Hand) -> Result<bool, PerfectClearError> {
        if gaps.cells.is_empty() {
            return Ok(true);
        }
        if let Some(known) = self.verdicts.get((gaps.cells, hand.0)) {
            self.steps += 1;
            return Ok(known);
        }
        let solved = self.next_move(gaps, hand, |_| true)?.is_some();
        self.verdicts.set((gaps.cells, hand.0), solved);
        Ok(solved)
    }

    /// A placement that leads to a perfect clear, and the pieces that it leaves.
    fn next_move(
        &mut self,
        gaps: Gaps<N>,
        hand: Hand,
        allowed: impl Fn(Spot) -> bool,
    ) -> Result<Option<(Spot, Hand)>, PerfectClearError> {
        self.spend()?;
        for (piece, rest) in hand.choices(self.may_hold).into_iter().flatten() {
            for (corners, orientation) in
                self.moves(gaps, piece).0.into_iter().zip(Orientation::ALL)
            {
                for corner in cells(corners) {
                    let spot = Spot { piece, orientation, spin: Spin::None, corner: corner as u16 };
                    if allowed(spot) && self.search(gaps.after(spot), rest)? {
                        return Ok(Some((spot, rest)));
                    }
                }
            }
        }
        Ok(None)
    }

    pub(super) fn spend(&mut self) -> Result<(), PerfectClearError> {
        self.steps += 1;
        if self.steps > self.next_poll {
            if self.steps > self.budget || (self.cancelled)() {
                return Err(PerfectClearError::OutOfSteps);
            }
            self.next_poll = self.budget.min(self.steps + STEPS_BETWEEN_POLLS);
        }
        Ok(())
    }

    /// The placements that stay in the gaps and leave gaps that could be filled.
    fn moves(&mut self, gaps: Gaps<N>, piece: Piece) -> LowCorners<N> {
        let key = (gaps.cells, piece as u64);
        if let Some(known) = self.moves.get(key) {
            return known;
        }
        let mut found = LowCorners::default();
        self.movement.query(piece).at_spawn(&gaps.stack().resized(), &mut found);
        for (corners, orientation) in found.0.iter_mut().zip(Orientation::ALL) {
            let at = |corner| Spot { piece, orientation, spin: Spin::None, corner: corner as u16 };
            let low_enough = Plane::bottom((gaps.rows + 1).saturating_sub(at(0).shape().height));
            let mut kept = Plane(*corners) & low_enough;
            for corner in cells(kept.0) {
                if !self.tiler.can_fill(gaps.after(at(corner)).cells, &mut self.steps) {
                    kept = kept - Plane::stamp(1, corner);
                }
            }
            *corners = kept.0;
        }
        self.moves.set(key, found);
        found
    }
}

/// Up to 21 pieces, three bits each from the low end, with 0 for none.
#[derive(Clone, Copy)]
struct Hand(u64);

impl Hand {
    fn new(pieces: &[Piece]) -> Self {
        Self(pieces.iter().rev().fold(0, |hand, &piece| hand << 3 | (piece as u64 + 1)))
    }

    /// The first piece, or with hold either of the first two, with what is left after it.
    fn choices(self, may_hold: bool) -> [Option<(Piece, Self)>; 2] {
        let first = self.0 & 7;
        let second = self.0 >> 3 & 7;
        let rest = self.0 >> 6;
        let choice = |taken: u64, kept: u64| {
            Some((Piece::ALL[taken.checked_sub(1)? as usize], Self(rest << 3 | kept)))
        };
        [
            choice(first, second),
            if first == second || !may_hold { None } else { choice(second, first) },
        ]
    }
}
