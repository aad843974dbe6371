//! Splitting the numbers of a long step into two sides, which are then compared as two numbers are.

use std::collections::BTreeMap;

use game_core::mines::Cell;
use game_core::mines::solver::{Reading, Step};

/// Every split is tried, and more numbers than this would be hard to take in anyway.
const MOST_NUMBERS: usize = 8;

/// The `second` side needs so many more mines than the `first` can share, that its own cells are
/// mines and the first has none left for any other.
pub(super) struct Sides<'a> {
    pub(super) first: Vec<&'a Reading>,
    pub(super) second: Vec<&'a Reading>,
    /// Whether a shared cell is safe because a mine there would count for two of the first side.
    pub(super) counts_twice: bool,
}

impl<'a> Sides<'a> {
    /// A split that proves all that `step` does, if there is one.
    pub(super) fn of(step: &'a Step) -> Option<Self> {
        if step.numbers.len() > MOST_NUMBERS {
            return None;
        }
        (1..(1 << step.numbers.len()) - 1).find_map(|choice| Self::split(step, choice))
    }

    /// The bits of `choice` tell which numbers are on the second side.
    fn split(step: &'a Step, choice: u32) -> Option<Self> {
        let (mut first, mut second) = (Vec::new(), Vec::new());
        for (place, number) in step.numbers.iter().enumerate() {
            if choice >> place & 1 == 1 { second.push(number) } else { first.push(number) }
        }
        let (in_first, in_second) = (touches(&first), touches(&second));
        let own: Vec<&Cell> =
            in_second.keys().filter(|cell| !in_first.contains_key(cell)).collect();
        let is_freed = |cell| in_first.get(cell) > in_second.get(cell);
        let holds = in_second.values().all(|&numbers| numbers == 1)
            && needed(&second) == needed(&first) + own.len()
            && step.mines.iter().all(|mine| own.contains(&mine))
            && step.safe.iter().all(is_freed);
        let counts_twice = step.safe.iter().any(|cell| in_second.contains_key(cell));
        holds.then_some(Self { first, second, counts_twice })
    }
}

/// The mines that these numbers still need, added up.
pub(super) fn needed(numbers: &[&Reading]) -> usize {
    numbers.iter().map(|number| usize::from(number.needs)).sum()
}

/// How many of these numbers each of their cells touches.
pub(super) fn touches(numbers: &[&Reading]) -> BTreeMap<Cell, usize> {
    let mut touches = BTreeMap::new();
    for &cell in numbers.iter().flat_map(|number| &number.unknown) {
        *touches.entry(cell).or_default() += 1;
    }
    touches
}

#[cfg(test)]
mod tests {
    use game_core::mines::Position;
    use game_core::mines::solver::{Budget, Explanation, explain};

    use super::*;

    #[test]
    fn a_two_between_two_ones_in_the_open_is_one_side_and_they_are_the_other() {
        let position: Position =
            "7x5/6\n.......\n.......\n..121..\n.......\n.......".parse().unwrap();
        let explained = explain(&position, &[], Cell::new(3, 1), &mut Budget::default());
        let Ok(Explanation::Certain(proof)) = explained else { panic!("the cell is safe") };
        let sides = Sides::of(proof.steps().last().unwrap()).unwrap();
        let shown = |side: &[&Reading]| side.iter().map(|it| it.shows).collect::<Vec<_>>();
        assert_eq!((shown(&sides.first), shown(&sides.second)), (vec![1, 1], vec![2]));
        assert!(sides.counts_twice);
    }
}
