//! The solver against brute force, and against pictures. The brute force is here.

mod editing;
mod fair;
mod generating;
mod odds;
mod proofs;
mod second_move;
mod verdicts;

use alloc::collections::BTreeMap;
use alloc::format;
use alloc::string::{String, ToString};
use alloc::vec::Vec;

use super::*;
use crate::mines::{Action, Cell, Config, FirstClick, Layout, Level, Mines, Position, Size, Spec};
use crate::{Game, Recorder, Rng};

/// A cell as people write it: `21` is column 2 of row 1.
fn at(digits: &str) -> Cell {
    let digit = |place: usize| u16::from(digits.as_bytes()[place] - b'1');
    Cell::new(digit(0), digit(1))
}

/// A position written on one line, with spaces between the header and the rows.
fn position(picture: &str) -> Position {
    picture.replace(' ', "\n").parse().unwrap()
}

fn spec(text: &str) -> Spec {
    text.parse().unwrap()
}

fn analysed(position: &Position) -> Analysis {
    analyse(position, &mut Budget::default()).unwrap()
}

/// `layout` with about `percent` of its safe cells open.
fn partly_open(layout: &Layout, percent: u32, rng: &mut Rng) -> Position {
    Position::from_fn(layout.spec(), |cell| {
        let number = layout.number(cell)?;
        (rng.below(100) < percent).then_some(number)
    })
}

/// Seeded positions on boards small enough for brute force.
fn small_positions(count: u64, max_covered: usize) -> impl Iterator<Item = Position> {
    let drawn = (0..).map(|seed| {
        let rng = &mut Rng::new(seed);
        let size = Size::new(2 + rng.below(6) as u16, 1 + rng.below(4) as u16).unwrap();
        let spec = Spec::new(size, 1 + rng.below(size.area() as u32 / 2)).unwrap();
        let layout = Layout::random(spec, Cell::new(0, 0), FirstClick::Safe, rng);
        partly_open(&layout, rng.below(90), rng)
    });
    drawn.filter(move |position| covered(position).len() <= max_covered).take(count as usize)
}

fn covered(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| position.number(cell).is_none()).collect()
}

/// A layout as a bit for each cell of the board.
fn bit(size: Size, cell: Cell) -> u32 {
    1 << size.index(cell)
}

fn shown(size: Size, layout: u32, cell: Cell) -> u8 {
    size.neighbours(cell).filter(|&near| layout & bit(size, near) != 0).count() as u8
}

/// Every set of covered cells that fits `numbers`, and the mine count if it is given.
fn fitting(position: &Position, numbers: &[Cell], mines: Option<u32>) -> Vec<u32> {
    let size = position.size();
    let all = covered(position).iter().fold(0, |set, &cell| set | bit(size, cell));
    let subsets =
        core::iter::successors(Some(all), |&set| set.checked_sub(1).map(|less| less & all));
    subsets
        .filter(|layout| mines.is_none_or(|mines| layout.count_ones() == mines))
        .filter(|&layout| {
            numbers.iter().all(|&at| position.number(at) == Some(shown(size, layout, at)))
        })
        .collect()
}

fn open_cells(position: &Position) -> Vec<Cell> {
    position.size().cells().filter(|&cell| position.number(cell).is_some()).collect()
}

fn all_layouts(position: &Position) -> Vec<u32> {
    fitting(position, &open_cells(position), Some(position.spec().mines()))
}

/// The most of `layouts` that any play wins after opening `cell`.
fn wins_after(size: Size, layouts: &[u32], cell: Cell, closed: &[Cell]) -> usize {
    let closed: Vec<Cell> = closed.iter().copied().filter(|&other| other != cell).collect();
    let wins_showing = |number| {
        let fits =
            |&layout: &u32| layout & bit(size, cell) == 0 && shown(size, layout, cell) == number;
        let left: Vec<u32> = layouts.iter().copied().filter(fits).collect();
        let is_safe = |&&next: &&Cell| left.iter().all(|layout| layout & bit(size, next) == 0);
        match closed.iter().find(is_safe) {
            _ if left.len() <= 1 => left.len(),
            Some(&safe) => wins_after(size, &left, safe, &closed),
            None => {
                closed.iter().map(|&next| wins_after(size, &left, next, &closed)).max().unwrap()
            }
        }
    };
    (0..=8).map(wins_showing).sum()
}

/// The mines that `number` still needs, and the cells that may hold them.
fn still_needs(
    position: &Position,
    number: Cell,
    known: &BTreeMap<Cell, bool>,
) -> (usize, Vec<Cell>) {
    let around = position.size().neighbours(number).filter(|&near| position.number(near).is_none());
    let found = around.clone().filter(|near| known.get(near) == Some(&true)).count();
    let unknown = around.filter(|near| !known.contains_key(near)).collect();
    (usize::from(position.number(number).unwrap()) - found, unknown)
}

/// Every cell (true for a mine) that a chain of steps proves, each with at most one number, or two.
fn by_short_steps(position: &Position, most: usize) -> BTreeMap<Cell, bool> {
    let mut known = BTreeMap::new();
    loop {
        let before = known.len();
        let numbers = open_cells(position).into_iter().map(|at| still_needs(position, at, &known));
        let numbers: Vec<_> = numbers.filter(|(_, cells)| !cells.is_empty()).collect();
        for (needs, cells) in &numbers {
            if *needs == 0 || *needs == cells.len() {
                known.extend(cells.iter().map(|&cell| (cell, *needs > 0)));
            }
            for (other_needs, others) in if most > 1 { &numbers[..] } else { &[] } {
                let own = cells.iter().filter(|cell| !others.contains(cell));
                if *needs == other_needs + own.clone().count() {
                    known.extend(own.map(|&cell| (cell, true)));
                    let theirs = others.iter().filter(|cell| !cells.contains(cell));
                    known.extend(theirs.map(|&cell| (cell, false)));
                }
            }
        }
        if known.len() == before {
            return known;
        }
    }
}
