//! The board of the day. It must be the same in every release, so nothing here may change.

use super::exercise::Exercise;
use crate::Rng;
use crate::mines::solver::{Budget, grade};
use crate::mines::{Cell, FirstClick, Grade, Layout, Level};

const FIRST: Cell = Cell::new(7, 7);

/// The board for the day that is `day` days after 1 January 1970: intermediate, with an opening made.
///
/// It is the first of the day's random boards that takes two numbers at a time and no more. That is a fact
/// about a board, so a better solver finds the same one.
pub fn daily(day: i32) -> Exercise {
    let rng = &mut Rng::new(u64::from(day.cast_unsigned()));
    loop {
        let layout = Layout::random(Level::Intermediate.spec(), FIRST, FirstClick::Opening, rng);
        if grade(&layout, FIRST, &mut Budget::default()) == Some(Grade::Medium)
            && let Some(exercise) = Exercise::clearing(layout, FIRST)
        {
            return exercise;
        }
    }
}
