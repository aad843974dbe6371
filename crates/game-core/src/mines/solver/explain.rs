//! The answer to "why?" for any cell.

use alloc::vec::Vec;

use super::analysis::{Odds, analyse};
use super::budget::Budget;
use super::error::{Halt, Impossible};
use super::field::{Field, State};
use super::proof::{self, Proof};
use super::sample;
use crate::Rng;
use crate::mines::{Cell, Layout, Position};

/// Where the whole board cannot be counted, the numbers near a cell get this much to settle it.
const STEPS_FOR_UNSETTLED: u64 = 20_000_000;

/// What is known of one cell, and why. It prints as one sentence.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Explanation {
    /// It is safe, or a mine.
    Certain(Proof),
    /// It may be either. Both layouts fit the position, and they differ mostly near the cell.
    #[non_exhaustive]
    Uncertain {
        /// The cell.
        cell: Cell,
        /// Its exact chance of being a mine.
        odds: Odds,
        /// A layout with a mine there.
        with_mine: Layout,
        /// A layout with none there.
        without_mine: Layout,
    },
    /// The budget was not enough to prove it, or to show both ways.
    #[non_exhaustive]
    Unsettled {
        /// The cell.
        cell: Cell,
        /// Its chance of being a mine. If that is an estimate, the cell may even be certain.
        odds: Odds,
    },
    /// It is open, or off the board.
    NotCovered(Cell),
}

/// Why `cell` is safe, a mine, or neither.
///
/// If steps with one number each can prove it, every step has one. Failing that, if two are enough, none
/// has more. The mine count is used only if the numbers alone cannot prove it.
///
/// The player's `flags` are not trusted. Those that can be proved right make the proof read as the player
/// sees the board: its numbers are reduced by them, and it comes [folded](Proof::fold) by them.
///
/// ```
/// use game_core::mines::solver::{Budget, Explanation, Pattern, explain};
/// use game_core::mines::{Cell, Position};
///
/// let position: Position = "5x2/2\n.....\n11211".parse()?;
/// let Explanation::Certain(proof) = explain(&position, &[], Cell::new(3, 0), &mut Budget::default())? else {
///     panic!("the numbers settle it");
/// };
/// assert!(proof.is_mine());
/// assert_eq!(proof.pattern(), Some(Pattern::OneTwoOne));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn explain(
    position: &Position,
    flags: &[Cell],
    cell: Cell,
    budget: &mut Budget,
) -> Result<Explanation, Impossible> {
    let analysis = budget.lend_half(|budget| analyse(position, budget))?;
    let Some(odds) = analysis.odds(cell) else { return Ok(Explanation::NotCovered(cell)) };
    let prove = |budget: &mut Budget| proof::easiest(position, &[cell], flags, cell, budget);
    let unsettled = Explanation::Unsettled { cell, odds };
    Ok(match odds {
        Odds::Safe | Odds::Mine => Explanation::Certain(
            prove(budget).unwrap_or_else(|_| Proof::new(cell, odds == Odds::Mine, Vec::new())),
        ),
        Odds::Exact(_) => both_ways(&analysis.field, cell, odds, budget).unwrap_or(unsettled),
        Odds::Estimate(_) => {
            budget.lend(STEPS_FOR_UNSETTLED, prove).map_or(unsettled, Explanation::Certain)
        }
    })
}

fn both_ways(
    field: &Field,
    cell: Cell,
    odds: Odds,
    budget: &mut Budget,
) -> Result<Explanation, Halt> {
    // The seed is fixed, so that asking again shows the same.
    let rng = &mut Rng::new(0);
    let id = field.id(cell);
    let mut mined = field.clone();
    mined.prove(id, State::Mine);
    let with_mine = sample::draw(mined, None, rng, budget)?;
    let without_mine = sample::rearrange(field, &with_mine, &[id], State::Safe, rng, budget)?;
    Ok(Explanation::Uncertain { cell, odds, with_mine, without_mine })
}
