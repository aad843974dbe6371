//! The wrong flags that made a move look safe.

use alloc::vec::Vec;

use crate::mines::{Cell, Look, Mines, Position};

/// The wrong flags around a number, row by row.
pub(super) type WrongFlags = [Option<Cell>; 8];

/// The flags around `number` that turned out to have no mine, in a game that has `ended`.
pub(super) fn wrong_flags_around(number: Cell, ended: &Mines) -> WrongFlags {
    let around = ended.size().neighbours(number);
    let mut flags = around.filter(|&cell| ended.look(cell) == Look::WrongFlag);
    core::array::from_fn(|_| flags.next())
}

/// A number as it reads if every flag is taken for a mine.
struct Believed {
    cell: Cell,
    needs: usize,
    unflagged: Vec<Cell>,
}

impl Believed {
    fn read(cell: Cell, position: &Position, flags: &[Cell]) -> Option<Self> {
        let shows = usize::from(position.number(cell)?);
        let around = position.size().neighbours(cell);
        let covered = around.filter(|&near| position.number(near).is_none());
        let (flagged, unflagged): (Vec<Cell>, _) = covered.partition(|near| flags.contains(near));
        Some(Self { cell, needs: shows.checked_sub(flagged.len())?, unflagged })
    }

    /// Whether `other` seems to put all the mines that this needs into the cells that they share.
    fn is_satisfied_by(&self, other: &Self) -> bool {
        let unshared = other.unflagged.iter().filter(|cell| !self.unflagged.contains(cell));
        other.needs == self.needs + unshared.count()
    }
}

/// The number that a wrong flag falsified, if `opened` looked safe by that number, alone or with one more.
pub(super) fn misleading_number(
    opened: Cell,
    position: &Position,
    flags: &[Cell],
    ended: &Mines,
) -> Option<Cell> {
    let size = position.size();
    let read = |cell| Believed::read(cell, position, flags);
    let is_falsified = |number: &&Believed| wrong_flags_around(number.cell, ended)[0].is_some();
    let numbers: Vec<Believed> = size.neighbours(opened).filter_map(read).collect();
    if let Some(number) = numbers.iter().filter(|number| number.needs == 0).find(is_falsified) {
        return Some(number.cell);
    }
    for number in &numbers {
        let partners = number.unflagged.iter().flat_map(|&cell| size.neighbours(cell));
        for other in partners.filter_map(read) {
            if !other.unflagged.contains(&opened)
                && number.is_satisfied_by(&other)
                && let Some(falsified) = [number, &other].into_iter().find(is_falsified)
            {
                return Some(falsified.cell);
            }
        }
    }
    None
}
