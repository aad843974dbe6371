//! The places from which one click opens several cells: the numbers and the openings.

use alloc::vec;
use alloc::vec::Vec;

use crate::mines::difficulty::each_group;
use crate::mines::{Cell, Layout};

/// A number, or an opening.
#[derive(Clone, Default)]
pub(super) struct Site {
    /// For an opening, one of its zeros.
    pub(super) cell: Cell,
    /// The sites that it opens. Each of them opens it too.
    pub(super) links: Vec<u32>,
    /// The indices of the cells that a chord on it needs flagged.
    pub(super) mines: Vec<u32>,
    /// It is a number that touches no zero, and so counts towards the 3BV.
    pub(super) is_alone: bool,
}

pub(super) struct Sites {
    /// The openings come first.
    pub(super) all: Vec<Site>,
    pub(super) openings: usize,
    /// The cells of the board.
    pub(super) area: usize,
}

impl Sites {
    pub(super) fn of(layout: &Layout) -> Self {
        let size = layout.size();
        let is_zero = |cell| layout.number(cell) == Some(0);
        let mut all = Vec::new();
        let mut site_at = vec![None; size.area()];
        let mut add = |cells: &[Cell], all: &mut Vec<Site>| {
            for &cell in cells {
                site_at[size.index(cell)] = Some(all.len() as u32);
            }
            all.push(Site { cell: cells[0], ..Site::default() });
        };
        each_group(size, is_zero, |zeros| add(zeros, &mut all));
        let openings = all.len();
        for cell in size.cells().filter(|&cell| layout.number(cell) > Some(0)) {
            add(&[cell], &mut all);
        }

        for number in openings..all.len() {
            let cell = all[number].cell;
            all[number].is_alone = !size.neighbours(cell).any(is_zero);
            for near in size.neighbours(cell).map(|near| size.index(near)) {
                match site_at[near] {
                    None => all[number].mines.push(near as u32),
                    Some(site) if all[number].links.contains(&site) => {}
                    Some(site) => {
                        all[number].links.push(site);
                        if (site as usize) < openings {
                            all[site as usize].links.push(number as u32);
                        }
                    }
                }
            }
        }
        Self { all, openings, area: size.area() }
    }

    /// The numbers that a chord on `site` leaves open, and that would take a click each otherwise.
    pub(super) fn gains(&self, site: usize) -> impl Iterator<Item = usize> {
        let around = self.all[site].links.iter().map(|&link| link as usize);
        around.chain([site]).filter(|&near| self.all[near].is_alone)
    }
}
