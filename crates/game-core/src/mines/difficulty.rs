//! How much work a board is, as players measure it.

use alloc::vec::Vec;

use super::{Cell, Layout, Mines, Size};

/// The figures of a board, and how much of it is done.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Difficulty {
    /// 3BV: the fewest left clicks that clear the board. It is the openings and the numbers that touch none.
    pub bbbv: u32,
    /// The part of the 3BV that is open.
    pub bbbv_solved: u32,
    /// The connected groups of zeros.
    pub openings: u32,
    /// Those of them that are open.
    pub openings_solved: u32,
    /// The connected groups of numbers that touch no zero.
    pub islands: u32,
}

impl Layout {
    /// The board's figures, with nothing solved.
    pub fn difficulty(&self) -> Difficulty {
        measure(self, |_| false)
    }
}

impl Mines {
    /// The board's figures; all zero until the mines are laid. It visits every cell.
    pub fn difficulty(&self) -> Difficulty {
        self.layout()
            .map(|layout| measure(layout, |cell| self.number(cell).is_some()))
            .unwrap_or_default()
    }
}

fn measure(layout: &Layout, is_open: impl Fn(Cell) -> bool) -> Difficulty {
    let size = layout.size();
    let is_zero = |cell| layout.number(cell) == Some(0);
    let is_alone =
        |cell| !layout.is_mine(cell) && !is_zero(cell) && !size.neighbours(cell).any(is_zero);
    let mut figures = Difficulty::default();
    each_group(size, is_zero, |opening| {
        figures.openings += 1;
        figures.openings_solved += u32::from(opening.iter().all(|&cell| is_open(cell)));
    });
    figures.bbbv = figures.openings;
    figures.bbbv_solved = figures.openings_solved;
    each_group(size, is_alone, |island| {
        figures.islands += 1;
        figures.bbbv += island.len() as u32;
        figures.bbbv_solved += island.iter().filter(|&&cell| is_open(cell)).count() as u32;
    });
    figures
}

/// Visits each connected group of the cells that `belongs` accepts.
pub(super) fn each_group(
    size: Size,
    belongs: impl Fn(Cell) -> bool,
    mut visit: impl FnMut(&[Cell]),
) {
    // `collect` would be slower, as it cannot see that the cells come in rows.
    let mut waiting = Vec::with_capacity(size.area());
    size.cells().for_each(|cell| waiting.push(belongs(cell)));
    let mut claim = |cell: &Cell| core::mem::take(&mut waiting[size.index(*cell)]);
    let mut group = Vec::new();
    for start in size.cells() {
        if claim(&start) {
            group.clear();
            group.push(start);
            let mut visited = 0;
            while let Some(&from) = group.get(visited) {
                visited += 1;
                group.extend(size.neighbours(from).filter(&mut claim));
            }
            visit(&group);
        }
    }
}
