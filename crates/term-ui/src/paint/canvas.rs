//! A screenful of characters.

use std::ops::Range;

use game_shell::scene::{Align, Rect};

use super::palette::Colour;
use super::stale::Stale;

/// The colours and attributes that a character is written in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Pen {
    pub(super) ink: Colour,
    pub(super) paper: Colour,
    pub(super) bold: bool,
    pub(super) underline: bool,
    pub(super) reverse: bool,
}

impl Pen {
    pub(super) fn new(ink: Colour, paper: Colour) -> Self {
        Self { ink, paper, ..Self::default() }
    }

    pub(super) fn bold(self) -> Self {
        Self { bold: true, ..self }
    }

    /// Whether a space in this pen shows nothing but the paper.
    pub(super) fn is_plain(self) -> bool {
        !self.underline && !self.reverse
    }
}

/// One column of one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cell {
    pub(super) glyph: char,
    pub(super) pen: Pen,
}

impl Cell {
    /// Stands in the second column of a wide character.
    pub(super) const SECOND_HALF: char = '\0';

    /// Cells that look the same are equal: a blank one has no ink.
    pub(super) fn new(glyph: char, pen: Pen) -> Self {
        // Many terminals would show bold black as grey.
        let cell =
            Self { glyph, pen: Pen { bold: pen.bold && pen.ink != Colour::basic(0), ..pen } };
        if cell.is_blank() {
            Self { glyph, pen: Pen::new(Colour::DEFAULT, pen.paper) }
        } else {
            cell
        }
    }

    pub(super) fn is_blank(self) -> bool {
        self.glyph == ' ' && self.pen.is_plain()
    }
}

/// A rectangle of whole characters, which may reach off the screen.
#[derive(Clone, Copy, Debug)]
pub(super) struct Area {
    pub(super) left: i32,
    pub(super) top: i32,
    pub(super) width: i32,
    pub(super) height: i32,
}

impl From<Rect> for Area {
    fn from(rect: Rect) -> Self {
        let whole = |units: f32| i32::from(units.round() as i16);
        let (left, top) = (whole(rect.x), whole(rect.y));
        let (width, height) = (whole(rect.right()) - left, whole(rect.bottom()) - top);
        Self { left, top, width: width.max(0), height: height.max(0) }
    }
}

impl Area {
    /// The column in which something `width` wide starts.
    pub(super) fn aligned(self, width: i32, align: Align) -> i32 {
        let spare = (self.width - width).max(0);
        match align {
            Align::Left => self.left,
            Align::Centre => self.left + spare / 2,
            Align::Right => self.left + spare,
        }
    }

    pub(super) fn columns(self) -> Range<i32> {
        self.left..self.left + self.width
    }

    /// The column and row of each character.
    pub(super) fn places(self) -> impl Iterator<Item = (i32, i32)> {
        let row = move |y| self.columns().map(move |x| (x, y));
        (self.top..self.top + self.height).flat_map(row)
    }
}

/// Only its stale cells can be read and painted. What is put in any other, or off its edges, is left out.
#[derive(Debug, Default)]
pub(super) struct Canvas {
    pub(super) columns: u16,
    pub(super) cells: Vec<Cell>,
    pub(super) stale: Stale,
}

impl Canvas {
    /// Every cell is blank and stale.
    pub(super) fn new(columns: u16, rows: u16) -> Self {
        let cells = vec![Cell::new(' ', Pen::default()); usize::from(columns) * usize::from(rows)];
        Self { columns, cells, stale: Stale::whole_screen(columns, rows) }
    }

    /// Where `columns` of row `y` are among the cells.
    pub(super) fn indices(&self, y: usize, columns: Range<usize>) -> Range<usize> {
        let row = y * usize::from(self.columns);
        row + columns.start..row + columns.end
    }

    /// Replaces each stale cell with what `changed` makes of it.
    pub(super) fn change_all(&mut self, changed: impl Fn(Cell) -> Cell) {
        for (y, columns) in self.stale.stretches() {
            let indices = self.indices(y, columns);
            for cell in &mut self.cells[indices] {
                *cell = changed(*cell);
            }
        }
    }

    pub(super) fn clear(&mut self, paper: Colour) {
        let blank = Cell::new(' ', Pen::new(Colour::DEFAULT, paper));
        self.change_all(|_| blank);
    }

    pub(super) fn get(&self, x: i32, y: i32) -> Option<Cell> {
        self.index(x, y).map(|index| self.cells[index])
    }

    pub(super) fn put(&mut self, x: i32, y: i32, glyph: char, pen: Pen) {
        if let Some(cell) = self.overwrite(x, y, 1).first_mut() {
            *cell = Cell::new(glyph, pen);
        }
    }

    /// Puts `cells` side by side. None of them may be wide.
    pub(super) fn put_cells(&mut self, x: i32, y: i32, cells: &[Cell]) {
        let width = cells.len() as i32;
        let stale = self.stale.among(y, x..x + width);
        for (place, column) in self.overwrite(x, y, width).iter_mut().zip(stale) {
            *place = cells[(column - x) as usize];
        }
    }

    /// Puts `width` times the same narrow character.
    pub(super) fn repeat(&mut self, x: i32, y: i32, width: i32, glyph: char, pen: Pen) {
        self.overwrite(x, y, width).fill(Cell::new(glyph, pen));
    }

    /// Puts a character that is two columns wide.
    pub(super) fn put_wide(&mut self, x: i32, y: i32, glyph: char, pen: Pen) {
        self.stale.note_group(y, x..x + 2);
        self.put(x, y, ' ', pen);
        self.put(x + 1, y, ' ', pen);
        if let (Some(first), Some(second)) = (self.index(x, y), self.index(x + 1, y)) {
            self.cells[first] = Cell { glyph, pen };
            self.cells[second] = Cell { glyph: Cell::SECOND_HALF, pen };
        }
    }

    pub(super) fn fill(&mut self, area: Area, pen: Pen) {
        for y in area.top..area.top + area.height {
            self.repeat(area.left, y, area.width, ' ', pen);
        }
    }

    /// The stale ones of `width` cells in a row, all of which the caller must replace.
    fn overwrite(&mut self, x: i32, y: i32, width: i32) -> &mut [Cell] {
        let stale = self.stale.among(y, x..x + width);
        if stale.is_empty() {
            return &mut [];
        }
        let Range { start: first, end } =
            self.indices(y as usize, stale.start as usize..stale.end as usize);
        // Half of a wide character cannot stay. If that half is not stale, its row is painted again.
        if self.cells[first].glyph == Cell::SECOND_HALF {
            self.cells[first - 1] = Cell::new(' ', self.cells[first].pen);
        }
        if let Some(next) = self.cells.get_mut(end)
            && next.glyph == Cell::SECOND_HALF
        {
            *next = Cell::new(' ', next.pen);
        }
        &mut self.cells[first..end]
    }

    fn index(&self, x: i32, y: i32) -> Option<usize> {
        let is_stale = self.stale.has_any(y, x..x.saturating_add(1));
        is_stale.then(|| y as usize * usize::from(self.columns) + x as usize)
    }
}
