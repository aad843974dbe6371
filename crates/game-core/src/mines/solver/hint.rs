//! The next move, explained to a learner.

use alloc::vec::Vec;
use core::fmt;

use super::analysis::{Odds, analyse};
use super::budget::Budget;
use super::error::{Halt, Impossible};
use super::field::{CellId, Field};
use super::proof::{self, Prover};
use crate::mines::{Cell, Position};

/// Only so many safe cells, the nearest, are searched for a short proof.
const CELLS_TRIED: usize = 48;
const STEPS_FOR_WORDING: u64 = 1_000_000;

/// What to do next. It prints as one sentence, which takes the proof's numbers to be marked.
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
}

/// Why a cell is safe.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Proof {
    cell: Cell,
    numbers: Vec<Cell>,
    mines: Vec<Cell>,
    reason: Reason,
}

#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
enum Reason {
    /// A number next to the cell has all its mines.
    Satisfied(Number),
    /// `inner` puts all the mines of `outer` in the cells that they share.
    Shared { inner: Number, outer: Number },
    /// The numbers contradict each other if the cell is a mine.
    Together,
    /// They contradict the count of the mines not yet proved, as a rule by needing them all.
    MineCount { left: u32, need_all: bool },
    /// The budget was enough to prove it, but not to say how.
    Unexplained,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
struct Number {
    cell: Cell,
    shows: u8,
}

/// The safe cell with the shortest proof that can be found, or else the best guess. Among equally
/// short proofs it takes the cell closest to `near`, such as the player's cursor.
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
    let analysis = budget.lend_half(|budget| analyse(position, budget))?;
    let mut safe: Vec<Cell> = analysis.safe().collect();
    let squared = |a: u16, b| u64::from(a.abs_diff(b)).pow(2);
    safe.sort_by_cached_key(|cell| squared(cell.x, near.x) + squared(cell.y, near.y));
    safe.truncate(CELLS_TRIED);
    if let Some(&cell) = safe.first() {
        let bare =
            Proof { cell, numbers: Vec::new(), mines: Vec::new(), reason: Reason::Unexplained };
        return Ok(Hint::Safe(explain(position, &safe, budget).unwrap_or(bare)));
    }
    let with_odds = |cell| Some((cell, analysis.odds(cell)?));
    let best = analysis.best(budget);
    let safest = analysis.safest();
    Ok(match best.and_then(with_odds).zip(safest.and_then(with_odds)) {
        Some(((cell, odds), (_, least))) => {
            Hint::Guess { cell, odds, bold: odds.risk() > least.risk() + 0.01 }
        }
        None => Hint::Cleared,
    })
}

fn explain(position: &Position, safe: &[Cell], budget: &mut Budget) -> Result<Proof, Halt> {
    let field = Field::showing(position);
    let ids: Vec<CellId> = safe.iter().map(|&cell| field.id(cell)).collect();
    match proof::shortest(&field, &ids, budget)? {
        Some((id, numbers)) => Ok(by_numbers(position, &field, id, &numbers)),
        None => by_mine_count(&field, ids[0], budget),
    }
}

fn by_numbers(position: &Position, field: &Field, id: CellId, numbers: &[CellId]) -> Proof {
    let number = |id| {
        let cell = field.cell(id);
        Number { cell, shows: position.number(cell).unwrap_or(0) }
    };
    // Wording a proof that has been found must not fail for want of the steps spent finding it.
    let budget = &mut Budget::new(STEPS_FOR_WORDING);
    let mut prover = Prover::new(field.clone(), budget);
    let beside = || numbers.iter().copied().filter(|&number| field.touch(number, id));
    let satisfied = beside().find_map(|beside| {
        let mines = prover.mines_around(beside, numbers);
        (mines.len() == usize::from(number(beside).shows)).then_some((beside, mines))
    });
    let (reason, mines) = match (satisfied, beside().next(), numbers) {
        (Some((beside, mines)), ..) => (Reason::Satisfied(number(beside)), mines),
        (None, Some(outer), &[one, other]) => {
            let inner = if one == outer { other } else { one };
            (Reason::Shared { inner: number(inner), outer: number(outer) }, Vec::new())
        }
        _ => (Reason::Together, Vec::new()),
    };
    Proof::new(field, id, numbers, &mines, reason)
}

/// Takes the proved mines for granted: the numbers behind them would be most of the board.
fn by_mine_count(field: &Field, id: CellId, budget: &mut Budget) -> Result<Proof, Halt> {
    let mut prover = Prover::new(field.clone(), budget);
    let mines = prover.grant_mines()?;
    let (numbers, need_all) = prover.with_mine_count(id)?;
    let left = field.mines_left as u32 - mines.len() as u32;
    Ok(Proof::new(field, id, &numbers, &mines, Reason::MineCount { left, need_all }))
}

impl Proof {
    fn new(
        field: &Field,
        id: CellId,
        numbers: &[CellId],
        mines: &[CellId],
        reason: Reason,
    ) -> Self {
        let cells = |ids: &[CellId]| ids.iter().map(|&id| field.cell(id)).collect();
        Self { cell: field.cell(id), numbers: cells(numbers), mines: cells(mines), reason }
    }

    /// The safe cell.
    pub fn cell(&self) -> Cell {
        self.cell
    }

    /// The open cells whose numbers prove it.
    pub fn numbers(&self) -> &[Cell] {
        &self.numbers
    }

    /// The proved mines that the sentence speaks of.
    pub fn mines(&self) -> &[Cell] {
        &self.mines
    }

    /// Whether the proof also needs the mine count, and with it [`Proof::mines`].
    pub fn needs_mine_count(&self) -> bool {
        matches!(self.reason, Reason::MineCount { .. })
    }
}

impl Hint {
    /// The cell to open, unless the board is cleared.
    pub fn cell(&self) -> Option<Cell> {
        match self {
            Self::Safe(proof) => Some(proof.cell),
            Self::Guess { cell, .. } => Some(*cell),
            Self::Cleared => None,
        }
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Safe(proof) => proof.fmt(f),
            Self::Guess { cell, odds: odds @ Odds::Estimate(_), .. } => {
                write!(
                    f,
                    "This board is too tangled to settle; try {cell}, where the risk is {odds}."
                )
            }
            Self::Guess { cell, odds, bold: false } => {
                write!(
                    f,
                    "No cell is certainly safe; the best guess is {cell}, where the risk is {odds}."
                )
            }
            Self::Guess { cell, odds, bold: true } => write!(
                f,
                "No cell is certainly safe; {cell} is not the safest guess (risk {odds}) but is the best way to win."
            ),
            Self::Cleared => f.write_str("Every safe cell is open."),
        }
    }
}

impl fmt::Display for Proof {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let its_mines =
            |number: &Number| if number.shows == 1 { "its mine" } else { "all its mines" };
        let marked = Marked(self.numbers.len());
        write!(f, "{} is safe: ", self.cell)?;
        match &self.reason {
            Reason::Satisfied(number) if number.shows == 0 => {
                write!(f, "{number} touches no mine.")
            }
            Reason::Satisfied(number) => {
                write!(f, "{number} already has {}", its_mines(number))?;
                if let [mine] = self.mines[..] {
                    write!(f, " at {mine}")?;
                }
                match self.numbers.len() {
                    2 => f.write_str(", as the other marked number shows."),
                    _ => f.write_str(", as the other marked numbers show."),
                }
            }
            Reason::Shared { inner, outer } => {
                write!(
                    f,
                    "{outer} gets {} from the cells it shares with {inner}.",
                    its_mines(outer)
                )
            }
            Reason::Together => write!(f, "with a mine there, {marked} could not all be right."),
            Reason::MineCount { left: 0, .. } => {
                f.write_str("every mine is already accounted for.")
            }
            Reason::MineCount { left: 1, .. } => {
                write!(f, "only one mine is left to find, and it is needed elsewhere by {marked}.")
            }
            Reason::MineCount { left, need_all: true } => {
                write!(
                    f,
                    "only {left} mines are left to find, and they are needed elsewhere by {marked}."
                )
            }
            Reason::MineCount { left, need_all: false } => {
                write!(
                    f,
                    "{left} mines are left to find, and with one there the rest would not fit {marked}."
                )
            }
            Reason::Unexplained => f.write_str("no layout that fits the numbers has a mine there."),
        }
    }
}

impl fmt::Display for Number {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "the {} at {}", self.shows, self.cell)
    }
}

/// So many marked numbers, in words.
struct Marked(usize);

impl fmt::Display for Marked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            1 => f.write_str("the marked number"),
            count => write!(f, "the {count} marked numbers"),
        }
    }
}
