//! The keys, as they are bound now.

use crate::app::ui::{Canvas, Hint, body, dim, label};
use crate::app::{Context, Event, Go, Screen, schema};
use crate::input::Key;
use crate::scene::{Align, Rect};
use crate::settings::general::{self, Command};
use crate::settings::{KeyGroup, key_caps};

const COLUMN: f32 = 36.0;

pub(crate) struct Help {
    groups: Vec<KeyGroup>,
    /// The first column that is shown.
    first: usize,
}

impl Help {
    /// The keys of `group`, and those that work everywhere.
    pub(crate) fn new(group: KeyGroup) -> Self {
        Self { groups: vec![group, general::KEYS.group()], first: 0 }
    }

    pub(super) fn everything(cx: &Context) -> Self {
        Self { groups: schema(cx.games).keys, first: 0 }
    }

    /// Lines of an action and its keys, in columns of at most `height`. A line without keys is a heading.
    fn columns(&self, height: usize, cx: &Context) -> Vec<Vec<(&'static str, String)>> {
        let mut columns: Vec<Vec<_>> = Vec::new();
        for group in &self.groups {
            let mut lines = vec![(group.title, String::new())];
            lines.extend(
                group
                    .bindings
                    .iter()
                    .map(|it| (it.label, key_caps(&cx.settings().keys(group.table, it)))),
            );
            lines.extend(group.fixed.iter().map(|&(action, keys)| (action, keys.to_owned())));
            match columns.last_mut().filter(|column| column.len() + 1 + lines.len() <= height) {
                Some(column) => column.extend([("", String::new())].into_iter().chain(lines)),
                None => columns.extend(lines.chunks(height.max(1)).map(<[_]>::to_vec)),
            }
        }
        columns
    }
}

impl Screen for Help {
    fn handle(&mut self, event: Event, cx: &mut Context) {
        match (event, event.typed()) {
            (Event::Scroll(_, 1..), _) | (_, Some(Key::Right | Key::Down | Key::PageDown)) => {
                self.first += 1;
            }
            (Event::Scroll(_, ..=-1), _) | (_, Some(Key::Left | Key::Up | Key::PageUp)) => {
                self.first = self.first.saturating_sub(1);
            }
            _ if event.goes_back(cx.settings())
                || event.command(cx.settings()) == Some(Command::Help) =>
            {
                cx.go(Go::Back);
            }
            _ => {}
        }
    }

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context) {
        canvas.header("Keys", "Change them in Settings", None);
        let (page, line, margin) =
            (canvas.page(f32::MAX), canvas.pick(1.0, 1.25), canvas.panel_margin(""));
        let columns = self.columns(((page.height - margin) / line) as usize, cx);
        let shown = (((page.width - 2.0) / (COLUMN + 2.0)) as usize).clamp(1, columns.len());
        self.first = self.first.min(columns.len() - shown);
        let height = columns.iter().map(Vec::len).max().unwrap_or(0) as f32 * line + margin;
        let card = canvas.viewport.centred(page, shown as f32 * (COLUMN + 2.0) + 2.0, height);
        let mut room = canvas.card(card, "");
        for column in &columns[self.first..][..shown] {
            let strip = room.cut_left(COLUMN + 2.0);
            for (row, (action, keys)) in column.iter().enumerate() {
                let mut rect = Rect::new(strip.x, strip.y + row as f32 * line, COLUMN - 1.0, line);
                canvas.text(
                    rect.cut_right(keys.chars().count() as f32 + 1.0),
                    Align::Right,
                    [body(keys)],
                );
                canvas.text(
                    rect,
                    Align::Left,
                    [if keys.is_empty() { label(action) } else { dim(action) }],
                );
            }
        }
        let more = [Hint::key(Key::Left, "earlier"), Hint::key(Key::Right, "more")];
        let more = more.into_iter().zip([self.first > 0, self.first + shown < columns.len()]);
        canvas.footer(
            more.filter_map(|(hint, shown)| shown.then_some(hint))
                .chain([Hint::back(cx.settings(), "back")]),
        );
    }
}
