//! Which numbers of an impossible position contradict each other.

use alloc::vec;
use alloc::vec::Vec;

use super::analysis::analyse;
use super::budget::Budget;
use super::error::{Halt, Impossible};
use super::field::{CellId, Field};
use super::subset::{Subset, grow, shrink};
use crate::mines::{Cell, Position};

/// Numbers that no layout fits.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Clash {
    /// The numbers. Unless the budget ran out, the others would fit if any one of them were left out.
    /// There are none if the mines do not even fit in the covered cells.
    pub numbers: Vec<Cell>,
    /// Whether they fit each other, and clash only with the mine count.
    pub uses_count: bool,
}

/// A small set of numbers that makes `position` impossible, or `None` if [`analyse`] finds no fault in it.
///
/// ```
/// use game_core::mines::solver::{Budget, clash};
/// use game_core::mines::{Cell, Position};
///
/// let position: Position = "7x1/2\n0.2..1.".parse()?;
/// let clash = clash(&position, &mut Budget::default()).ok_or("possible")?;
/// assert_eq!(clash.numbers, [Cell::new(0, 0), Cell::new(2, 0)]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn clash(position: &Position, budget: &mut Budget) -> Option<Clash> {
    let fault = budget.lend_half(|budget| analyse(position, budget)).err()?;
    let field = Field::showing(position);
    let mut subset = Subset::default();
    let mut clashes =
        |numbers: &[CellId], uses_count| match subset.read(&field, numbers, uses_count, budget) {
            Ok(_) => Ok(false),
            Err(Halt::NoLayout) => Ok(true),
            Err(Halt::Spent) => Err(Halt::Spent),
        };
    let is_too_large = |&id: &CellId| {
        i32::from(field.squares[id].owed) > field.squares[id].unknown.count_ones() as i32
    };
    let suspect = match fault {
        Impossible::Number(cell) => Some(field.id(cell)),
        Impossible::Together => None,
    };
    let mut numbers = field.numbers.clone();
    if let Some(suspect) = field.numbers.iter().copied().find(is_too_large).or(suspect) {
        let mut nearest = vec![suspect];
        if grow(&field, &mut nearest, |numbers| clashes(numbers, false)) == Ok(true) {
            numbers = nearest;
        }
    }
    let uses_count = fault == Impossible::Together && clashes(&numbers, false) != Ok(true);
    shrink(&mut numbers, |fewer| clashes(fewer, uses_count));
    numbers.sort_unstable();
    Some(Clash { numbers: field.cells(numbers), uses_count })
}
