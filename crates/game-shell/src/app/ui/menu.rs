//! A list to choose from, by keyboard or mouse.

use super::{Canvas, Target, dim, strong};
use crate::app::Event;
use crate::input::Key;
use crate::scene::{Align, List, Node, Rect, Role, Row, Span, Style, Text, Touch};
use crate::settings::key_cap;

#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Menu {
    pub(crate) selected: usize,
    /// The first row that is shown.
    top: usize,
    /// How many rows were shown last.
    page: usize,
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
}

impl Menu {
    /// Moves the selection among `count` rows, or tells what was done to one.
    pub(crate) fn handle(&mut self, event: Event, count: usize) -> Option<Pick> {
        let last = count.checked_sub(1)?;
        let (row, page) = (self.selected.min(last), self.page.max(1));
        let (selected, pick) = match (event, event.typed()) {
            (Event::Click(Target::Row(row)), _) if row <= last => (row, Some(Pick::Choose(row))),
            (Event::Click(Target::Adjust { row, up }), _) if row <= last => {
                (row, Some(Pick::Adjust { row, up }))
            }
            (Event::Scroll(_, down), _) => (row.saturating_add_signed(down.into()), None),
            (_, Some(Key::Up | Key::Char('k'))) => (row.checked_sub(1).unwrap_or(last), None),
            (_, Some(Key::Down | Key::Char('j'))) => ((row + 1) % count, None),
            (_, Some(Key::PageUp)) => (row.saturating_sub(page), None),
            (_, Some(Key::PageDown)) => (row + page, None),
            (_, Some(Key::Home)) => (0, None),
            (_, Some(Key::End)) => (last, None),
            (_, Some(Key::Left | Key::Char('h'))) => (row, Some(Pick::Adjust { row, up: false })),
            (_, Some(Key::Right | Key::Char('l'))) => (row, Some(Pick::Adjust { row, up: true })),
            _ => (
                row,
                matches!(event.pressed(), Some(Key::Enter | Key::Space))
                    .then_some(Pick::Choose(row)),
            ),
        };
        self.selected = selected.min(last);
        pick
    }

    /// The row that was chosen, by its shortcut too.
    pub(crate) fn choose(&mut self, event: Event, entries: &[Entry]) -> Option<usize> {
        let by_shortcut = event
            .pressed()
            .and_then(|key| entries.iter().position(|entry| entry.shortcut == Some(key)));
        by_shortcut.or_else(|| {
            if let Pick::Choose(row) = self.handle(event, entries.len())? {
                Some(row)
            } else {
                None
            }
        })
    }

    /// The rows that `count` entries take.
    pub(crate) fn height(canvas: &Canvas, count: usize) -> f32 {
        count as f32 * canvas.pick(1.0, 1.6)
    }

    /// The part of a row that is clear of its marker.
    pub(super) fn text_room(row: Rect) -> Rect {
        Rect { x: row.x + 2.0, width: row.width - 3.0, ..row }
    }

    /// Draws as many of `count` rows as fit, asking `cells` for the texts in each one's room.
    pub(crate) fn draw_rows(
        &mut self,
        canvas: &mut Canvas,
        rect: Rect,
        count: usize,
        mut cells: impl FnMut(&mut Canvas, usize, Rect) -> Vec<Text>,
    ) {
        let height = Self::height(canvas, 1);
        self.page = ((rect.height / height + 0.01) as usize).max(1);
        self.selected = self.selected.min(count.saturating_sub(1));
        self.top = self.top.clamp((self.selected + 1).saturating_sub(self.page), self.selected);
        self.top = self.top.min(count.saturating_sub(self.page));
        let shown = self.top..count.min(self.top + self.page);
        let rows = shown.clone().map(|index| {
            let rect = Rect { y: rect.y + (index - self.top) as f32 * height, height, ..rect };
            let touch = canvas.hotspot(rect, Target::Row(index));
            let cells = cells(canvas, index, Self::text_room(rect));
            Row { rect, cells, selected: index == self.selected, touch }
        });
        let rows = rows.collect();
        canvas.add(Node::List(List { rect, rows }));
        let margin = Rect { x: rect.right(), width: canvas.pick(1.0, 1.5), ..rect };
        for (more, arrow, y) in
            [(shown.start > 0, "↑", 0.0), (shown.end < count, "↓", (self.page - 1) as f32 * height)]
        {
            if more {
                canvas.text(Rect { height, ..margin.line(y) }, Align::Centre, [dim(arrow)]);
            }
        }
    }

    /// The rows that a card with `count` entries takes.
    pub(crate) fn card_height(canvas: &Canvas, count: usize) -> f32 {
        Self::height(canvas, count) + canvas.panel_margin("")
    }

    /// Draws the menu on a card at the top of `room`, and returns the room under it.
    pub(crate) fn draw_on_card(
        &mut self,
        canvas: &mut Canvas,
        mut room: Rect,
        entries: &[Entry],
    ) -> Rect {
        let card = room.cut_top(Self::card_height(canvas, entries.len()));
        let inside = canvas.card(card, "");
        self.draw(canvas, inside, entries);
        room
    }

    /// Draws the menu as a whole screen's body, with `remark` under it.
    pub(crate) fn draw_page(
        &mut self,
        canvas: &mut Canvas,
        entries: &[Entry],
        remark: &str,
        role: Role,
    ) {
        let mut page = canvas.page(64.0).trimmed(1.0, 0.0);
        page.height = page.height.min(Self::card_height(canvas, entries.len()) + 3.0);
        let under = page.cut_bottom(3.0).inset(2.0, 0.0).trimmed(canvas.pick(0.0, 0.6), 0.0);
        self.draw_on_card(canvas, page, entries);
        canvas.paragraph(under, remark, role, Align::Left);
    }

    pub(crate) fn draw(&mut self, canvas: &mut Canvas, rect: Rect, entries: &[Entry]) {
        let selected = self.selected;
        let has_shortcuts = entries.iter().any(|entry| entry.shortcut.is_some());
        self.draw_rows(canvas, rect, entries.len(), |canvas, row, mut room| {
            let Entry { label, note, value, shortcut } = &entries[row];
            let cell = |rect, align, span| Text { rect, spans: vec![span], align };
            let mut cells = Vec::new();
            let caps = room.cut_right(if has_shortcuts { 5.0 } else { 0.0 });
            cells.extend(shortcut.map(|key| {
                cell(caps, Align::Right, Span::new(key_cap(key), Role::Dim, Style::Key))
            }));
            if let Some(value) = value {
                let (right, middle, left) =
                    (room.cut_right(3.0), room.cut_right(13.0), room.cut_right(3.0));
                cells.push(cell(
                    middle,
                    Align::Centre,
                    Span::new(value, Role::Accent, Style::Body),
                ));
                for (rect, up, arrow) in [(left, false, "‹"), (right, true, "›")] {
                    let idle = canvas.hotspot(rect, Target::Adjust { row, up }) == Touch::None;
                    cells.push(cell(
                        rect,
                        Align::Centre,
                        strong(arrow, if idle { Role::Dim } else { Role::Accent }),
                    ));
                }
            }
            if let Some(note) = note {
                let spare = (room.width - label.chars().count() as f32 - 2.0).max(0.0);
                cells.push(cell(room.cut_right(spare), Align::Right, note.clone()));
            }
            let style = if row == selected { Style::Strong } else { Style::Body };
            cells.push(cell(room, Align::Left, Span::new(label, Role::Text, style)));
            cells
        });
    }
}
