//! The odds of every cell of a position.

use super::budget::Budget;
use super::counter::{Counter, rough_risk};
use super::error::{Halt, Impossible};
use super::field::{CellId, Field, State};
use super::guess;
use crate::mines::{Cell, Position};

/// What is known of a covered cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Odds {
    /// No layout has a mine here.
    Safe,
    /// Every layout has a mine here.
    Mine,
    /// This share of the layouts has a mine here. It is never 0 or 1.
    Exact(f64),
    /// The budget did not settle this cell, and this is only a rough idea of its risk.
    Estimate(f64),
}

impl Odds {
    /// The chance of a mine, from 0 to 1, whether exact or estimated.
    pub fn risk(self) -> f64 {
        match self {
            Self::Safe => 0.0,
            Self::Mine => 1.0,
            Self::Exact(risk) | Self::Estimate(risk) => risk,
        }
    }
}

/// What follows from a position. Made by [`analyse`].
#[derive(Clone, Debug)]
pub struct Analysis {
    pub(super) field: Field,
    pub(super) counter: Counter,
    exact: bool,
}

/// Works out the chance of a mine under every covered cell.
///
/// If the budget runs out, the cells proved by then are still [`Odds::Safe`] or [`Odds::Mine`],
/// and the others are an [`Odds::Estimate`].
///
/// ```
/// use game_core::mines::solver::{Budget, Odds, analyse};
/// use game_core::mines::{Cell, Position};
///
/// let position: Position = "4x1/1\n.1..".parse()?;
/// let analysis = analyse(&position, &mut Budget::default())?;
/// assert_eq!(analysis.odds(Cell::new(0, 0)), Some(Odds::Exact(0.5)));
/// assert_eq!(analysis.odds(Cell::new(3, 0)), Some(Odds::Safe));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn analyse(position: &Position, budget: &mut Budget) -> Result<Analysis, Impossible> {
    let mut analysis = Analysis::unsettled(Field::showing(position));
    analysis.settle(budget)?;
    analysis.counter.drop_workings();
    Ok(analysis)
}

impl Analysis {
    pub(super) fn unsettled(field: Field) -> Self {
        Self { field, counter: Counter::default(), exact: false }
    }

    /// Brings the odds up to date with the field.
    pub(super) fn settle(&mut self, budget: &mut Budget) -> Result<(), Impossible> {
        self.field.apply_patterns()?;
        if !(0..=self.field.unknown as isize).contains(&self.field.mines_left) {
            return Err(Impossible::Together);
        }
        self.exact = match self.counter.settle(&mut self.field, budget) {
            Ok(()) => true,
            Err(Halt::Spent) => false,
            Err(Halt::NoLayout) => return Err(Impossible::Together),
        };
        Ok(())
    }

    /// The odds of `cell`, or `None` if it is open or off the board.
    pub fn odds(&self, cell: Cell) -> Option<Odds> {
        self.field.size().contains(cell).then(|| self.odds_at(self.field.id(cell)))?
    }

    /// Whether every cell was settled, so that none is an [`Odds::Estimate`].
    pub fn is_exact(&self) -> bool {
        self.exact || self.field.unknown == 0
    }

    /// The covered cells proved safe, row by row.
    pub fn safe(&self) -> impl Iterator<Item = Cell> {
        self.field.all(State::Safe).map(|id| self.field.cell(id))
    }

    /// The cells proved to be mines, row by row.
    pub fn mines(&self) -> impl Iterator<Item = Cell> {
        self.field.all(State::Mine).map(|id| self.field.cell(id))
    }

    /// The cell least likely to be a mine, or `None` if only mines are covered. Among equals it
    /// takes the one with the fewest unknown neighbours, which most often shows a helpful number.
    pub fn safest(&self) -> Option<Cell> {
        self.safe().next().or_else(|| {
            let rank = |id: CellId| {
                let neighbours = self.field.squares[id].unknown.count_ones();
                (self.odds_at(id).map(|odds| odds.risk().to_bits()), neighbours.wrapping_sub(1))
            };
            let id = self.field.all(State::Unknown).min_by_key(|&id| rank(id))?;
            Some(self.field.cell(id))
        })
    }

    /// The cell to open in order to win the game: a safe one, or else the guess with the best
    /// prospects, which is often not the safest. `None` if only mines are covered.
    ///
    /// ```
    /// use game_core::mines::solver::{Budget, analyse};
    /// use game_core::mines::{Cell, Position};
    ///
    /// // Every cell is as safe as the next, but an end tells where the mine is most often.
    /// let position: Position = "4x1/1\n....".parse()?;
    /// let budget = &mut Budget::default();
    /// assert_eq!(analyse(&position, budget)?.best(budget), Some(Cell::new(0, 0)));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn best(&self, budget: &mut Budget) -> Option<Cell> {
        let must_guess = self.exact && self.safe().next().is_none();
        let guess = must_guess.then(|| guess::best(self.field.clone(), budget)).flatten();
        guess.map(|id| self.field.cell(id)).or_else(|| self.safest())
    }

    fn odds_at(&self, id: CellId) -> Option<Odds> {
        match self.field.state(id) {
            State::Open | State::Margin => None,
            State::Safe => Some(Odds::Safe),
            State::Mine => Some(Odds::Mine),
            State::Unknown if self.exact => Some(Odds::Exact(self.counter.risk(id))),
            State::Unknown => Some(Odds::Estimate(rough_risk(&self.field, id))),
        }
    }
}
