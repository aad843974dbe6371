//! Layouts that agree with a position.

use alloc::collections::BTreeSet;
use alloc::vec;
use alloc::vec::Vec;

use super::budget::Budget;
use super::counter::Counter;
use super::error::{Halt, Impossible, NoLayout};
use super::field::{CellId, Field, State};
use super::subset::grow;
use crate::Rng;
use crate::mines::{Layout, Position};

const STEPS_PER_CELL: usize = 8;

/// One of the layouts that fit `position`, each as likely as the next.
///
/// ```
/// use game_core::Rng;
/// use game_core::mines::Position;
/// use game_core::mines::solver::{Budget, random_layout};
///
/// let position: Position = "4x2/2\n.1..\n....".parse()?;
/// let layout = random_layout(&position, &mut Rng::new(7), &mut Budget::default())?;
/// let recorder = position.play_on(layout).ok_or("it disagrees")?;
/// assert_eq!(recorder.game().position(), position);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
pub fn random_layout(
    position: &Position,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Layout, NoLayout> {
    let mut field = Field::showing(position);
    field.apply_patterns()?;
    draw(field, None, rng, budget).map_err(|halt| match halt {
        Halt::NoLayout => Impossible::Together.into(),
        Halt::Spent => NoLayout::TooTangled,
    })
}

/// A layout that fits `field` and gives these unknown `cells` this `state`. It differs from `old`, which
/// fits `field`, only around the numbers joined to those cells, unless the mine count forbids that.
pub(super) fn rearrange(
    field: &Field,
    old: &Layout,
    cells: &[CellId],
    state: State,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Layout, Halt> {
    let mut joined: Vec<CellId> = cells.iter().flat_map(|&id| field.numbers_around(id)).collect();
    grow(field, &mut joined, |_| Ok(false))?;
    let joined: BTreeSet<CellId> = joined.into_iter().collect();
    let mut wanted = field.clone();
    for &id in cells {
        wanted.prove(id, state);
    }
    let mut local = wanted.clone();
    for &number in field.numbers.iter().filter(|number| !joined.contains(number)) {
        for id in local.unknown_around(number) {
            local.prove(id, if old.is_mine(field.cell(id)) { State::Mine } else { State::Safe });
        }
    }
    match draw(local, Some(old), rng, budget) {
        Err(Halt::NoLayout) => draw(wanted, Some(old), rng, budget),
        drawn => drawn,
    }
}

/// A layout that fits `field`. Among cells that are alike, those mined in `old` get their mines first.
pub(super) fn draw(
    mut field: Field,
    old: Option<&Layout>,
    rng: &mut Rng,
    budget: &mut Budget,
) -> Result<Layout, Halt> {
    budget.spend(field.squares.len() * STEPS_PER_CELL)?;
    field.apply_patterns().map_err(|_| Halt::NoLayout)?;
    field.tidy();
    let mut counter = Counter::default();
    counter.count(&field, budget)?;

    // The cells that no number touches are one more group, the last.
    let mut owed: Vec<usize> = counter.draw(&field, rng).into_iter().map(usize::from).collect();
    let interior = owed.len();
    owed.push(field.mines_left as usize - owed.iter().sum::<usize>());
    let mut groups = vec![Vec::new(); owed.len()];
    for id in field.all(State::Unknown) {
        groups[counter.equations.group_of(id).unwrap_or(interior)].push(field.cell(id));
    }
    let mut mines = field.cells(field.all(State::Mine));
    for (mut cells, owed) in groups.into_iter().zip(owed) {
        rng.shuffle(&mut cells);
        let (mined, free): (Vec<_>, Vec<_>) =
            cells.into_iter().partition(|&cell| old.is_some_and(|old| old.is_mine(cell)));
        mines.extend(mined.into_iter().chain(free).take(owed));
    }
    Ok(Layout::with_mines(field.spec(), mines.into_iter()))
}
