//! A list to choose from, by keyboard or mouse.

use super::scroll::Scroll;
use super::text::text;
use crate::input::Key;
use crate::scene::{Align, Extent, List, Node, Rect, Role, Row, Span, Style};
use crate::ui::canvas::Canvas;
use crate::ui::event::{Event, Target};
use crate::ui::hint::key_cap;
use crate::ui::layout::{Widget, WidgetExt, row};
use crate::ui::measures::{Measures, Space};
use crate::ui::spans::{dim, strong};

/// The columns of a row that are kept free for its marker, and at its end.
const MARKER: f32 = 2.0;
const END: f32 = 1.0;

#[derive(Clone, Debug, Default)]
pub(crate) struct Menu {
    pub(crate) selected: usize,
    scroll: Scroll,
}

/// What was done to a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pick {
    Choose(usize),
    Adjust { row: usize, up: bool },
}

/// A row of an ordinary menu.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    label: String,
    note: Option<Span>,
    value: Option<String>,
    shortcut: Option<Key>,
}

impl Entry {
    pub(crate) fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), note: None, value: None, shortcut: None }
    }

    /// With words at the right.
    pub(crate) fn note(self, note: Span) -> Self {
        Self { note: Some(note), ..self }
    }

    /// With a value between arrows at the right.
    pub(crate) fn value(self, value: String) -> Self {
        Self { value: Some(value), ..self }
    }

    pub(crate) fn shortcut(self, shortcut: Option<Key>) -> Self {
        Self { shortcut, ..self }
    }

    fn view(&self, place: usize, is_selected: bool, has_shortcuts: bool) -> impl Widget + use<> {
        let style = if is_selected { Style::Strong } else { Style::Body };
        let arrow = |sign, up| {
            let target = Some(Target::Adjust { row: place, up });
            text([strong(sign, Role::Dim)]).align(Align::Centre).clickable(target).width(3.0)
        };
        let value = self.value.as_ref().map(|value| {
            let value = text([Span::new(value, Role::Accent, Style::Body)]).align(Align::Centre);
            row(Space::None)
                .fixed(arrow("‹", false))
                .fixed(value.width(13.0))
                .fixed(arrow("›", true))
        });
        let cap = self.shortcut.map(|key| Span::new(key_cap(key), Role::Dim, Style::Key));
        let words = row(Space::Wide)
            .shrinking(text([Span::new(&self.label, Role::Text, style)]))
            .growing(text(self.note.clone()).align(Align::Right));
        row(Space::None)
            .growing(words)
            .all(value)
            .all(has_shortcuts.then(|| text(cap).align(Align::Right).width(5.0)))
    }
}

impl Menu {
    /// Moves the selection among `count` rows, or tells what was done to one.
    pub(crate) fn handle(&mut self, event: Event, count: usize) -> Option<Pick> {
        let last = count.checked_sub(1)?;
        let row = self.selected.min(last);
        let selected = match (event, event.typed()) {
            (Event::Click(Target::Row(row) | Target::Adjust { row, .. }), _) => row,
            (Event::Scroll(_, down), _) => row.saturating_add_signed(down.into()),
            (_, Some(Key::Up | Key::Char('k'))) => row.checked_sub(1).unwrap_or(last),
            (_, Some(Key::Down | Key::Char('j'))) => (row + 1) % count,
            (_, Some(Key::PageUp)) => row.saturating_sub(self.scroll.page()),
            (_, Some(Key::PageDown)) => row + self.scroll.page(),
            (_, Some(Key::Home)) => 0,
            (_, Some(Key::End)) => last,
            _ => row,
        };
        self.selected = selected.min(last);
        match (event, event.typed()) {
            (Event::Click(Target::Row(row)), _) if row <= last => Some(Pick::Choose(row)),
            (Event::Click(Target::Adjust { row, up }), _) if row <= last => {
                Some(Pick::Adjust { row, up })
            }
            (_, Some(Key::Left | Key::Char('h'))) => Some(Pick::Adjust { row, up: false }),
            (_, Some(Key::Right | Key::Char('l'))) => Some(Pick::Adjust { row, up: true }),
            _ if matches!(event.pressed(), Some(Key::Enter | Key::Space)) => {
                Some(Pick::Choose(row))
            }
            _ => None,
        }
    }

    /// The row that was chosen, by its shortcut too.
    pub(crate) fn choose(&mut self, event: Event, entries: &[Entry]) -> Option<usize> {
        if let Some(key) = event.pressed()
            && let Some(row) = entries.iter().position(|entry| entry.shortcut == Some(key))
        {
            return Some(row);
        }
        match self.handle(event, entries.len())? {
            Pick::Choose(row) => Some(row),
            Pick::Adjust { .. } => None,
        }
    }

    pub(crate) fn view(&self, entries: Vec<Entry>) -> impl Widget {
        let has_shortcuts = entries.iter().any(|entry| entry.shortcut.is_some());
        self.rows(entries.len(), move |row| {
            entries[row].view(row, row == self.selected, has_shortcuts)
        })
    }

    /// A list of `count` rows that scrolls. `row` is asked only for those that are shown.
    pub(crate) fn rows<W: Widget>(&self, count: usize, row: impl Fn(usize) -> W) -> impl Widget {
        Rows { menu: self, count, row }
    }
}

/// A line that is indented as the rows of a list are, such as its headings.
pub(super) struct Indented<W>(pub(super) W);

impl<W: Widget> Widget for Indented<W> {
    fn measure(&self, _: Extent, measures: &Measures) -> Extent {
        Extent { columns: 0.0, rows: measures.menu_row() }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        self.0.draw(Rect { x: rect.x + MARKER, width: rect.width - MARKER - END, ..rect }, canvas);
    }
}

struct Rows<'a, F> {
    menu: &'a Menu,
    count: usize,
    row: F,
}

impl<F> Rows<'_, F> {
    fn fitting(&self, rows: f32, measures: &Measures) -> usize {
        ((rows / measures.menu_row() + 0.01) as usize).max(1).min(self.count)
    }
}

impl<W: Widget, F: Fn(usize) -> W> Widget for Rows<'_, F> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        Extent { rows: self.fitting(room.rows, measures) as f32 * measures.menu_row(), ..room }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let Menu { selected, scroll } = self.menu;
        let selected = (*selected).min(self.count.saturating_sub(1));
        let shown =
            scroll.place(self.count, self.fitting(rect.height, &canvas.measures), Some(selected));
        let mut room = rect;
        let mut rows = Vec::new();
        let mut others = Vec::new();
        for index in shown {
            let rect = room.cut_top(canvas.measures.menu_row());
            let touch = canvas.hotspot(rect, Target::Row(index));
            let mut cells = Vec::new();
            for node in canvas.capture(|canvas| Indented((self.row)(index)).draw(rect, canvas)) {
                match node {
                    Node::Text(text) => cells.push(text),
                    other => others.push(other),
                }
            }
            rows.push(Row { rect, cells, selected: index == selected, touch });
        }
        let arrows =
            [(scroll.has_earlier(), "↑", rows.first()), (scroll.has_later(), "↓", rows.last())];
        for (has_more, arrow, row) in arrows {
            if let (true, Some(row)) = (has_more, row) {
                let margin = Rect {
                    x: rect.right(),
                    width: canvas.measures.space(Space::Normal).columns,
                    ..row.rect
                };
                others.extend(canvas.capture(|canvas| {
                    text([dim(arrow)]).align(Align::Centre).draw(margin, canvas);
                }));
            }
        }
        canvas.add(Node::List(List { rect, rows }));
        for node in others {
            canvas.add(node);
        }
    }
}
