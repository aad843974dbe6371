//! A menu whose rows have columns.

use super::menu::{Indented, Menu};
use super::text::text;
use crate::scene::{Align, Span};
use crate::ui::layout::{Widget, WidgetExt, column, row};
use crate::ui::measures::Space;
use crate::ui::spans::label;

#[derive(Clone, Copy)]
pub(crate) enum TableColumn {
    /// It takes the room that the others leave.
    Words(&'static str),
    /// It has this width, and stands to the right.
    Figures(&'static str, f32),
}

impl Menu {
    /// `count` rows under headings.
    pub(crate) fn table<'a, const COLUMNS: usize>(
        &'a self,
        columns: [TableColumn; COLUMNS],
        count: usize,
        cells: impl Fn(usize) -> [Span; COLUMNS] + 'a,
    ) -> impl Widget {
        let line = move |cells: [Span; COLUMNS]| {
            cells.into_iter().zip(columns).fold(row(Space::None), |line, (cell, column)| {
                match column {
                    TableColumn::Words(_) => line.growing(text([cell])),
                    TableColumn::Figures(_, width) => {
                        line.fixed(text([cell]).align(Align::Right).width(width))
                    }
                }
            })
        };
        let headings = columns
            .map(|(TableColumn::Words(heading) | TableColumn::Figures(heading, _))| label(heading));
        column(Space::None)
            .fixed(Indented(line(headings)))
            .shrinking(self.rows(count, move |row| line(cells(row))))
    }
}
