//! A list to choose from, by keyboard or mouse.

use std::ops::Range;

use super::scroll::Scroll;
use super::text::text;
use crate::input::Key;
use crate::scene::{Align, Extent, Icon, List, Node, Rect, Role, Row, Span, Style};
use crate::ui::canvas::Canvas;
use crate::ui::event::{Event, Target};
use crate::ui::hint::key_cap;
use crate::ui::layout::{Adaptive, Widget, WidgetExt, row};
use crate::ui::measures::{Measures, Space};
use crate::ui::spans::{self, dim, strong};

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
    icon: Option<(Icon, Role)>,
    note: Vec<Span>,
    value: Option<String>,
    shortcut: Option<Key>,
}

impl Entry {
    pub(crate) fn new(label: impl Into<String>) -> Self {
        Self { label: label.into(), icon: None, note: Vec::new(), value: None, shortcut: None }
    }

    /// With words at the right.
    pub(crate) fn note(self, note: impl IntoIterator<Item = Span>) -> Self {
        Self { note: Vec::from_iter(note), ..self }
    }

    /// With an icon before its label, in the window.
    pub(crate) fn icon(self, icon: Icon, role: Role) -> Self {
        Self { icon: Some((icon, role)), ..self }
    }

    /// With a value between arrows at the right.
    pub(crate) fn value(self, value: String) -> Self {
        Self { value: Some(value), ..self }
    }

    pub(crate) fn shortcut(self, shortcut: Option<Key>) -> Self {
        Self { shortcut, ..self }
    }

    fn view(
        &self,
        place: usize,
        is_selected: bool,
        has_shortcuts: bool,
        measures: &Measures,
    ) -> impl Widget + use<> {
        let style = if is_selected { Style::Strong } else { Style::Body };
        let arrow = |sign, up| {
            let target = Some(Target::Adjust { row: place, up });
            text([strong(sign, Role::Dim)])
                .align(Align::Centre)
                .clickable(target)
                .width(measures.finger().columns.max(3.0))
        };
        let value = self.value.as_ref().map(|value| {
            let value = text([Span::new(value, Role::Accent, Style::Body)]).align(Align::Centre);
            row(Space::None)
                .fixed(arrow("‹", false))
                .fixed(value.width(if measures.is_handheld() { 10.0 } else { 13.0 }))
                .fixed(arrow("›", true))
        });
        let cap = self.shortcut.map(|key| Span::new(key_cap(key), Role::Dim, Style::Key));
        let words = row(Space::Wide)
            .shrinking(text([Span::new(&self.label, Role::Text, style)]))
            .growing(text(self.note.clone()).align(Align::Right));
        let icon = if measures.is_coarse() { None } else { self.icon };
        row(Space::None)
            .all(icon.map(|(picture, role)| text([spans::icon(picture, role)]).width(3.0)))
            .growing(words)
            .all(value)
            .all(
                (has_shortcuts && !measures.is_handheld())
                    .then(|| text(cap).align(Align::Right).width(5.0)),
            )
    }
}

impl Menu {
    pub(crate) fn at(selected: usize) -> Self {
        Self { selected, ..Self::default() }
    }

    /// Which of `count` rows are shown in `height`.
    pub(super) fn shown(&self, count: usize, height: f32, measures: &Measures) -> Range<usize> {
        let selected = self.selected.min(count.saturating_sub(1));
        self.scroll.place(count, fitting(count, height, measures), Some(selected))
    }

    /// Moves the selection among `count` rows, or tells what was done to one.
    pub(crate) fn handle(&mut self, event: Event, count: usize) -> Option<Pick> {
        let last = count.checked_sub(1)?;
        let row = self.selected.min(last);
        let selected = match (event, event.typed()) {
            (Event::Click(Target::Row(row) | Target::Adjust { row, .. }), _) => row,
            (Event::Scroll(_, down), _) => row.saturating_add_signed(down.into()),
            (Event::Swipe(lines), _) => {
                let shown = self.scroll.swipe(lines);
                row.min(shown.end.saturating_sub(1)).max(shown.start)
            }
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
            let entry = entries[row].clone();
            Adaptive::new(move |_, measures| {
                entry.view(row, row == self.selected, has_shortcuts, measures)
            })
        })
    }

    /// A list of `count` rows that scrolls. `row` is asked only for those that are shown.
    pub(crate) fn rows<W: Widget>(&self, count: usize, row: impl Fn(usize) -> W) -> impl Widget {
        Rows { menu: self, count, row }
    }
}

/// The part of a row that is left for its words.
pub(super) fn indented(row: Rect) -> Rect {
    Rect { x: row.x + MARKER, width: row.width - MARKER - END, ..row }
}

/// How many of `count` rows fit in `height`.
pub(super) fn fitting(count: usize, height: f32, measures: &Measures) -> usize {
    ((height / measures.menu_row() + 0.01) as usize).max(1).min(count)
}

/// A line that is indented as the rows of a list are, such as its headings.
pub(super) struct Indented<W>(pub(super) W);

impl<W: Widget> Widget for Indented<W> {
    fn measure(&self, _: Extent, measures: &Measures) -> Extent {
        Extent { columns: 0.0, rows: measures.menu_row() }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        self.0.draw(indented(rect), canvas);
    }
}

struct Rows<'a, F> {
    menu: &'a Menu,
    count: usize,
    row: F,
}

impl<W: Widget, F: Fn(usize) -> W> Widget for Rows<'_, F> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        Extent {
            rows: fitting(self.count, room.rows, measures) as f32 * measures.menu_row(),
            ..room
        }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let Menu { selected, scroll } = self.menu;
        let selected = (*selected).min(self.count.saturating_sub(1));
        let shown = self.menu.shown(self.count, rect.height, &canvas.measures);
        let mut room = rect;
        let mut rows = Vec::new();
        let mut others = Vec::new();
        for index in shown {
            let rect = room.cut_top(canvas.measures.menu_row());
            let touch = canvas.hotspot(rect, Target::Row(index));
            if index == selected {
                canvas.focus(rect);
            }
            let mut cells = Vec::new();
            for node in canvas.capture(|canvas| Indented((self.row)(index)).draw(rect, canvas)) {
                match node {
                    Node::Text(text) => cells.push(text),
                    other => others.push(other),
                }
            }
            rows.push(Row { rect, cells, selected: index == selected, touch });
        }
        scroll.offer_to_fingers(rect, canvas.measures.menu_row(), canvas);
        let arrows = [
            (scroll.has_earlier(), Key::PageUp, "↑", rows.first()),
            (scroll.has_later(), Key::PageDown, "↓", rows.last()),
        ];
        for (has_more, key, arrow, row) in arrows {
            if let (true, Some(row)) = (has_more, row) {
                let margin = Rect {
                    x: rect.right(),
                    width: canvas.measures.space(Space::Normal).columns,
                    ..row.rect
                };
                // A finger scrolls the list itself.
                let target = (!canvas.measures.is_handheld()).then_some(Target::Key(key));
                others.extend(canvas.capture(|canvas| {
                    text([dim(arrow)]).align(Align::Centre).clickable(target).draw(margin, canvas);
                }));
            }
        }
        canvas.add(Node::List(List { rect, rows }));
        for node in others {
            canvas.add(node);
        }
    }
}
