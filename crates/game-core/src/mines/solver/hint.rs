//! The next move, explained to a learner.

use alloc::vec::Vec;

use super::analysis::{Analysis, Odds, analyse};
use super::budget::Budget;
use super::error::Impossible;
use super::proof::{self, Proof};
use crate::mines::{Cell, Position, Size};

/// A guess is bold if its risk is this much above the safest cell's.
const BOLD_BY: f64 = 0.01;

/// What to do next. It prints as one sentence.
///
/// It can be given in three stages: the [`region`](Hint::region), the [`numbers`](Hint::numbers) and the
/// [`cell`](Hint::cell).
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Hint {
    /// A cell is safe.
    Safe(Proof),
    /// No cell could be proved safe.
    #[non_exhaustive]
    Guess {
        /// The guess with the best chance of winning the game.
        cell: Cell,
        /// Its chance of being a mine. If that is an estimate, a safe cell may have been missed.
        odds: Odds,
        /// Whether some other cell is clearly safer, for this move alone.
        bold: bool,
    },
    /// Only mines are covered.
    Cleared,
    /// A flagged cell is safe.
    WrongFlag(Proof),
}

/// The safe cell with the easiest proof, or else the best guess. Among equally easy proofs it takes the
/// cell closest to `near`, such as the player's cursor.
///
/// ```
/// use game_core::mines::solver::{Budget, hint};
/// use game_core::mines::{Cell, Position};
///
/// let position: Position = "5x2/3\n.....\n11...".parse()?;
/// let hint = hint(&position, Cell::new(2, 0), &mut Budget::default())?;
/// assert_eq!(
///     hint.to_string(),
///     "3,1 is safe: the 1 at 2,2 gets its mine from the cells it shares with the 1 at 1,2."
/// );
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn hint(position: &Position, near: Cell, budget: &mut Budget) -> Result<Hint, Impossible> {
    hint_with_flags(position, &[], near, budget)
}

/// Like [`hint`], for a player who has planted `flags`. One that is provably wrong comes first. The right
/// ones make a proof easier, and it comes [folded](Proof::fold) by them.
pub fn hint_with_flags(
    position: &Position,
    flags: &[Cell],
    near: Cell,
    budget: &mut Budget,
) -> Result<Hint, Impossible> {
    let analysis = budget.lend_half(|budget| analyse(position, budget))?;
    let is_wrong = |&flag: &Cell| analysis.odds(flag) == Some(Odds::Safe);
    let wrong: Vec<Cell> = flags.iter().copied().filter(is_wrong).collect();
    if let Some(proof) = easiest_safe(position, &wrong, flags, near, budget) {
        return Ok(Hint::WrongFlag(proof));
    }
    let safe: Vec<Cell> = analysis.safe().collect();
    Ok(match easiest_safe(position, &safe, flags, near, budget) {
        Some(proof) => Hint::Safe(proof),
        None => best_guess(&analysis, budget).unwrap_or(Hint::Cleared),
    })
}

/// The easiest proof among the `safe` cells, or the nearest of them with no steps if the budget runs out.
pub(super) fn easiest_safe(
    position: &Position,
    safe: &[Cell],
    flags: &[Cell],
    near: Cell,
    budget: &mut Budget,
) -> Option<Proof> {
    let nearest = *safe.iter().min_by_key(|cell| cell.squared_distance(near))?;
    let proof = proof::easiest(position, safe, flags, near, budget);
    Some(proof.unwrap_or_else(|_| Proof::new(nearest, false, Vec::new())))
}

fn best_guess(analysis: &Analysis, budget: &mut Budget) -> Option<Hint> {
    let cell = analysis.best(budget)?;
    let odds = analysis.odds(cell)?;
    let least = analysis.odds(analysis.safest()?)?;
    Some(Hint::Guess { cell, odds, bold: odds.risk() > least.risk() + BOLD_BY })
}

impl Hint {
    /// The cell to open, after taking off its flag if it has one. `None` if the board is cleared.
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::Safe(proof) | Self::WrongFlag(proof) => Some(proof.cell()),
            Self::Guess { cell, .. } => Some(*cell),
            Self::Cleared => None,
        }
    }

    /// Why the cell is safe, unless it is a guess.
    pub fn proof(&self) -> Option<&Proof> {
        match self {
            Self::Safe(proof) | Self::WrongFlag(proof) => Some(proof),
            Self::Guess { .. } | Self::Cleared => None,
        }
    }

    /// The numbers to read: those of the proof's unfolded steps. A guess has none.
    pub fn numbers(&self) -> Vec<Cell> {
        self.proof().map(Proof::unfolded_numbers).unwrap_or_default()
    }

    /// Where to look on a board of `size`: the top left and bottom right cells of a box that holds the
    /// numbers and the cell, with a margin so that it does not give the cell away.
    pub fn region(&self, size: Size) -> Option<(Cell, Cell)> {
        let mut low = self.cell()?;
        let mut high = low;
        for cell in self.numbers() {
            low = Cell::new(low.x.min(cell.x), low.y.min(cell.y));
            high = Cell::new(high.x.max(cell.x), high.y.max(cell.y));
        }
        let further = |at: u16, side: u16| at.saturating_add(1).min(side - 1);
        Some((
            Cell::new(low.x.saturating_sub(1), low.y.saturating_sub(1)),
            Cell::new(further(high.x, size.width()), further(high.y, size.height())),
        ))
    }
}
