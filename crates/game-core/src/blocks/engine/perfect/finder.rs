//! A depth-first search for placements that fill every gap.

use alloc::vec::Vec;

use super::super::corners::Corners;
use super::super::plane::{Plane, bottom_rows, ones};
use super::super::reach::Landings;
use super::super::shape::Spot;
use super::super::{Field, Movement};
use super::cache::Cache;
use super::error::PerfectClearError;
use super::tiling::Tiler;
use crate::blocks::{Orientation, Piece, Spin};

/// The empty cells of the rows that are still to be cleared. Each such row has some.
#[derive(Clone, Copy)]
pub(super) struct Gaps {
    cells: u64,
    rows: u32,
}

impl Gaps {
    /// The stack must be within `rows` rows.
    pub(super) fn under(rows: u32, field: &Field) -> Self {
        Self::around(field.0.resized(), rows)
    }

    fn around(mut stack: Plane<1>, rows: u32) -> Self {
        let rows = rows - u32::from(stack.clear_rows());
        Self { cells: bottom_rows(rows) & !stack.0[0], rows }
    }

    fn stack(self) -> Plane<1> {
        Plane([bottom_rows(self.rows) ^ self.cells])
    }

    pub(super) fn count(self) -> usize {
        self.cells.count_ones() as usize
    }

    pub(super) fn pieces(self) -> usize {
        self.count() / 4
    }

    fn after(self, spot: Spot) -> Self {
        Self::around(self.stack() | Plane([spot.shape().cells << spot.corner]), self.rows)
    }
}

/// The corners in the bottom word, for each orientation.
#[derive(Clone, Copy, Default)]
struct LowCorners([u64; 4]);

impl Landings for LowCorners {
    fn take<const N: usize>(&mut self, _: Piece, _: Spin, corners: Corners<N>) {
        self.0 = corners.0[0];
    }
}

/// About a tenth of a millisecond of search.
const STEPS_BETWEEN_POLLS: u64 = 1000;

pub(super) struct Finder<'a> {
    movement: Movement,
    tiler: Tiler,
    moves: Cache<LowCorners>,
    verdicts: Cache<bool>,
    steps: u64,
    budget: u64,
    /// The value of `steps` beyond which the budget and `cancelled` are next looked at.
    next_poll: u64,
    cancelled: &'a dyn Fn() -> bool,
}

impl<'a> Finder<'a> {
    pub(super) fn new(
        movement: Movement,
        rows: u32,
        budget: u64,
        cancelled: &'a dyn Fn() -> bool,
    ) -> Self {
        Self {
            movement,
            tiler: Tiler::new(rows),
            moves: Cache::new(),
            verdicts: Cache::new(),
            steps: 0,
            budget,
            next_poll: 0,
            cancelled,
        }
    }

    /// Whether `pieces` can fill `gaps`, when each placement takes one of the first two.
    pub(super) fn can_clear(
        &mut self,
        gaps: Gaps,
        pieces: &[Piece],
    ) -> Result<bool, PerfectClearError> {
        self.search(gaps, Hand::new(&pieces[..pieces.len().min(gaps.pieces() + 1)]))
    }

    /// The placements of a solution whose first is one of `first`.
    pub(super) fn solution(
        &mut self,
        mut gaps: Gaps,
        pieces: &[Piece],
        first: &[Spot],
    ) -> Result<Option<Vec<Spot>>, PerfectClearError> {
        let mut hand = Hand::new(&pieces[..pieces.len().min(gaps.pieces() + 1)]);
        let mut solution = Vec::new();
        while gaps.cells != 0 {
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

    fn search(&mut self, gaps: Gaps, hand: Hand) -> Result<bool, PerfectClearError> {
        if gaps.cells == 0 {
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
        gaps: Gaps,
        hand: Hand,
        allowed: impl Fn(Spot) -> bool,
    ) -> Result<Option<(Spot, Hand)>, PerfectClearError> {
        self.spend()?;
        for (piece, rest) in hand.choices().into_iter().flatten() {
            for (corners, orientation) in
                self.moves(gaps, piece).0.into_iter().zip(Orientation::ALL)
            {
                for corner in ones(corners) {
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
    fn moves(&mut self, gaps: Gaps, piece: Piece) -> LowCorners {
        let key = (gaps.cells, piece as u64);
        if let Some(known) = self.moves.get(key) {
            return known;
        }
        let mut found = LowCorners::default();
        self.movement.query(piece).at_spawn(gaps.stack(), &mut found);
        for (corners, orientation) in found.0.iter_mut().zip(Orientation::ALL) {
            let at = |corner| Spot { piece, orientation, spin: Spin::None, corner: corner as u16 };
            *corners &= bottom_rows((gaps.rows + 1).saturating_sub(at(0).shape().height));
            for corner in ones(*corners) {
                if !self.tiler.can_fill(gaps.after(at(corner)).cells, &mut self.steps) {
                    *corners ^= 1 << corner;
                }
            }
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

    /// Either of the first two pieces, with what is left after it.
    fn choices(self) -> [Option<(Piece, Self)>; 2] {
        let first = self.0 & 7;
        let second = self.0 >> 3 & 7;
        let rest = self.0 >> 6;
        let choice = |taken: u64, kept: u64| {
            Some((Piece::ALL[taken.checked_sub(1)? as usize], Self(rest << 3 | kept)))
        };
        [choice(first, second), if first == second { None } else { choice(second, first) }]
    }
}
