//! The part of the screen that is to be painted again.

use std::ops::Range;

/// One stretch of columns in each row, which is empty where nothing has changed.
#[derive(Debug, Default)]
pub(super) struct Stale {
    width: i32,
    rows: Vec<Range<i32>>,
    /// A stretch takes in only a part of a group.
    cuts_a_group: bool,
}

impl Stale {
    pub(super) fn whole_screen(columns: u16, rows: u16) -> Self {
        let width = columns.into();
        Self { width, rows: vec![0..width; rows.into()], cuts_a_group: false }
    }

    pub(super) fn clear(&mut self) {
        self.rows.fill(0..0);
    }

    pub(super) fn add_all(&mut self) {
        self.rows.fill(0..self.width);
    }

    /// Extends the stretch of row `y` to those of `columns` that are on the screen.
    pub(super) fn add(&mut self, y: i32, columns: Range<i32>) {
        let added = overlap(columns, 0..self.width);
        let row = usize::try_from(y).ok().and_then(|y| self.rows.get_mut(y));
        match row {
            Some(row) if Range::is_empty(row) => *row = added,
            Some(row) if !added.is_empty() => {
                *row = row.start.min(added.start)..row.end.max(added.end);
            }
            _ => {}
        }
    }

    /// Those of `columns` that are stale in row `y`.
    pub(super) fn among(&self, y: i32, columns: Range<i32>) -> Range<i32> {
        let row = usize::try_from(y).ok().and_then(|y| self.rows.get(y));
        row.map_or(0..0, |row| overlap(columns, row.clone()))
    }

    pub(super) fn has_any(&self, y: i32, columns: Range<i32>) -> bool {
        !self.among(y, columns).is_empty()
    }

    /// The row and the columns of each stretch.
    pub(super) fn stretches(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let rows = self.rows.iter().enumerate().filter(|(_, row)| !row.is_empty());
        rows.map(|(y, row)| (y, row.start as usize..row.end as usize))
    }

    /// Notes that `columns` are a group: what is painted in one of them depends on the others.
    pub(super) fn note_group(&mut self, y: i32, columns: Range<i32>) {
        let stale = self.among(y, columns.clone());
        if !stale.is_empty() && stale != overlap(columns, 0..self.width) {
            self.cuts_a_group = true;
        }
    }

    /// If a group was cut, makes each stretch a whole row and returns true.
    pub(super) fn widen_if_cut(&mut self) -> bool {
        if !std::mem::take(&mut self.cuts_a_group) {
            return false;
        }
        for row in self.rows.iter_mut().filter(|row| !Range::is_empty(row)) {
            *row = 0..self.width;
        }
        true
    }
}

fn overlap(first: Range<i32>, second: Range<i32>) -> Range<i32> {
    first.start.max(second.start)..first.end.min(second.end)
}
