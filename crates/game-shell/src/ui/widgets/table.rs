//! A menu whose rows have columns.

use super::menu::{self, Indented, Menu};
use super::text::text;
use crate::scene::{Align, Extent, Icon, Rect, Role, Span, Style};
use crate::ui::canvas::Canvas;
use crate::ui::event::Target;
use crate::ui::layout::{Widget, WidgetExt, row, spread};
use crate::ui::measures::{Measures, Space};
use crate::ui::spans::{icon, label};

/// The width of the button at the end of each row.
const BUTTON: f32 = 3.5;

/// What stands over a column.
pub(crate) struct Heading {
    pub(crate) name: &'static str,
    pub(crate) align: Align,
    /// Where not all columns fit, those with the least go first. The sorted one always stays.
    pub(crate) importance: u8,
    pub(crate) target: Option<Target>,
    /// Whether it rises, if the rows are sorted by it.
    pub(crate) rises: Option<bool>,
}

impl Heading {
    pub(crate) fn new(name: &'static str, align: Align, importance: u8) -> Self {
        Self { name, align, importance, target: None, rises: None }
    }

    fn span(&self) -> Span {
        let Some(rises) = self.rises else { return label(self.name) };
        let arrow = if rises { '↑' } else { '↓' };
        Span::new(format!("{} {arrow}", self.name.to_uppercase()), Role::Text, Style::Label)
    }
}

/// Rows under headings. `cells` is asked only about the rows that are shown.
pub(crate) struct Table<'a, F> {
    pub(crate) menu: &'a Menu,
    pub(crate) headings: Vec<Heading>,
    pub(crate) count: usize,
    pub(crate) cells: F,
    /// A button for the end of each row, with the group of its targets. A terminal and a phone leave it out.
    pub(crate) button: Option<(Icon, u8)>,
}

impl<F> Table<'_, F> {
    /// The columns that fit in `room`, each with its width.
    fn columns(&self, rows: &[Vec<Span>], room: f32, measures: &Measures) -> Vec<(usize, f32)> {
        let gap = measures.space(Space::Wide).columns;
        let needed = |column: usize| {
            let heading = self.headings[column].span();
            let cells = rows.iter().map(|cells| &cells[column]).chain([&heading]);
            let least = if self.headings[column].target.is_some() {
                measures.finger().columns
            } else {
                0.0
            };
            cells.map(|cell| measures.width(cell) + measures.slack()).fold(least, f32::max)
        };
        let mut by_importance: Vec<usize> = (0..self.headings.len()).collect();
        by_importance.sort_by_key(|&column| {
            let heading = &self.headings[column];
            std::cmp::Reverse((heading.rises.is_some(), heading.importance))
        });
        let mut kept = Vec::new();
        let mut free = room + gap;
        for column in by_importance {
            let width = needed(column);
            if kept.is_empty() || width + gap <= free {
                free -= width + gap;
                kept.push((column, width));
            }
        }
        kept.sort_by_key(|&(column, _)| column);
        let (kept, mut widths): (Vec<_>, Vec<_>) = kept.into_iter().unzip();
        spread(&mut widths, room - gap * (kept.len() - 1) as f32, measures);
        kept.into_iter().zip(widths).collect()
    }
}

impl<F: Fn(usize) -> Vec<Span>> Widget for Table<'_, F> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let heading = measures.menu_row();
        let rows = menu::fitting(self.count, room.rows - heading, measures);
        Extent { rows: heading + rows as f32 * measures.menu_row(), ..room }
    }

    fn draw(&self, mut rect: Rect, canvas: &mut Canvas) {
        let measures = &canvas.measures;
        let top = rect.cut_top(measures.menu_row());
        let shown = self.menu.shown(self.count, rect.height, measures);
        let rows: Vec<_> = shown.clone().map(&self.cells).collect();
        let button =
            if measures.is_coarse() || measures.is_handheld() { None } else { self.button };
        let room = menu::indented(rect).width - button.map_or(0.0, |_| BUTTON);
        let columns = self.columns(&rows, room, measures);

        let headings = columns.iter().map(|&(column, width)| {
            let heading = &self.headings[column];
            text([heading.span()]).align(heading.align).clickable(heading.target).width(width)
        });
        Indented(row(Space::Wide).all(headings)).draw(top, canvas);
        let line = |index: usize| {
            let cells = columns.iter().map(|&(column, width)| {
                let cell = rows[index - shown.start][column].clone();
                text([cell]).align(self.headings[column].align).width(width)
            });
            let button = button.map(|(picture, group)| {
                let target = Some(Target::Item { group, index });
                text([icon(picture, Role::Dim)]).align(Align::Right).clickable(target).width(BUTTON)
            });
            row(Space::None).growing(row(Space::Wide).all(cells)).all(button)
        };
        self.menu.rows(self.count, line).draw(rect, canvas);
    }
}
