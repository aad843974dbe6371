//! A screenful of characters.

use game_shell::scene::{Align, Rect};

use super::palette::Colour;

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

    /// The column and row of each character.
    pub(super) fn places(self) -> impl Iterator<Item = (i32, i32)> {
        let row = move |y| (self.left..self.left + self.width).map(move |x| (x, y));
        (self.top..self.top + self.height).flat_map(row)
    }
}

/// Only its marked rows can be read and painted. What is put in any other, or off its edges, is left out.
#[derive(Debug, Default)]
pub(super) struct Canvas {
    pub(super) columns: u16,
    pub(super) cells: Vec<Cell>,
    /// By row.
    marked: Vec<bool>,
}

impl Canvas {
    /// Every row is blank and marked.
    pub(super) fn new(columns: u16, rows: u16) -> Self {
        let cells = vec![Cell::new(' ', Pen::default()); usize::from(columns) * usize::from(rows)];
        Self { columns, cells, marked: vec![true; rows.into()] }
    }

    pub(super) fn rows(&self) -> usize {
        self.marked.len()
    }

    pub(super) fn mark_all_rows(&mut self, is_marked: bool) {
        self.marked.fill(is_marked);
    }

    pub(super) fn mark_row(&mut self, y: i32) {
        if let Some(marked) = usize::try_from(y).ok().and_then(|y| self.marked.get_mut(y)) {
            *marked = true;
        }
    }

    pub(super) fn is_marked(&self, y: i32) -> bool {
        usize::try_from(y).is_ok_and(|y| self.marked.get(y) == Some(&true))
    }

    /// The number and the cells of each marked row.
    pub(super) fn marked_rows(&self) -> impl Iterator<Item = (u16, &[Cell])> {
        let rows = (0..).zip(self.cells.chunks(self.columns.max(1).into()));
        rows.filter(|&(y, _)| self.is_marked(y.into()))
    }

    pub(super) fn marked_rows_mut(&mut self) -> impl Iterator<Item = &mut [Cell]> {
        let rows = self.cells.chunks_mut(self.columns.max(1).into()).zip(&self.marked);
        rows.filter_map(|(row, is_marked)| is_marked.then_some(row))
    }

    pub(super) fn clear(&mut self, paper: Colour) {
        let blank = Cell::new(' ', Pen::new(Colour::DEFAULT, paper));
        for row in self.marked_rows_mut() {
            row.fill(blank);
        }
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
        let hidden = x.min(0).unsigned_abs() as usize;
        let shown = self.overwrite(x, y, cells.len() as i32);
        for (place, &cell) in shown.iter_mut().zip(cells.iter().skip(hidden)) {
            *place = cell;
        }
    }

    /// Puts `width` times the same narrow character.
    pub(super) fn repeat(&mut self, x: i32, y: i32, width: i32, glyph: char, pen: Pen) {
        self.overwrite(x, y, width).fill(Cell::new(glyph, pen));
    }

    /// Puts a character that is two columns wide.
    pub(super) fn put_wide(&mut self, x: i32, y: i32, glyph: char, pen: Pen) {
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

    /// What is on the canvas of `width` cells in a row, all of which the caller must replace.
    fn overwrite(&mut self, x: i32, y: i32, width: i32) -> &mut [Cell] {
        let left = x.max(0);
        let right = (x + width).min(self.columns.into());
        if left >= right {
            return &mut [];
        }
        let Some(first) = self.index(left, y) else { return &mut [] };
        let end = first + (right - left) as usize;
        // Half of a wide character cannot stay.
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
        let is_inside = self.is_marked(y) && (0..self.columns.into()).contains(&x);
        is_inside.then(|| y as usize * usize::from(self.columns) + x as usize)
    }
}
