//! The keys, as they are bound now.

use crate::app::context::Context;
use crate::app::screen::{Go, Screen};
use crate::input::Key;
use crate::scene::{Extent, Style};
use crate::settings::general::{self, Command};
use crate::settings::{KeyGroup, Settings};
use crate::ui::{
    Adaptive, Card, Event, Header, Hint, Measures, Page, Scroll, Space, Widget, WidgetExt, body,
    column, dim, empty, key_caps, label, row, text,
};

const COLUMN: f32 = 35.0;

pub(crate) struct Help {
    groups: Vec<KeyGroup>,
    /// Counts columns.
    scroll: Scroll,
}

#[derive(Clone)]
enum Line {
    Heading(&'static str),
    Action { name: &'static str, keys: String },
    Blank,
}

impl Help {
    /// The keys of `group`, and those that work everywhere.
    pub(crate) fn new(group: KeyGroup) -> Self {
        Self { groups: vec![group, general::KEYS.group()], scroll: Scroll::default() }
    }

    pub(super) fn everything(cx: &Context) -> Self {
        Self { groups: cx.schema().keys.clone(), scroll: Scroll::default() }
    }

    /// The lines in columns of at most `height`. A group is split only if it is longer than a column.
    fn columns(&self, height: usize, settings: &Settings) -> Vec<Vec<Line>> {
        let mut columns: Vec<Vec<Line>> = Vec::new();
        for group in &self.groups {
            let bound =
                group.bindings.iter().map(|it| (it.label, key_caps(&group.keys(it, settings))));
            let fixed = group.fixed.iter().map(|&(name, keys)| (name, keys.to_owned()));
            let mut lines = vec![Line::Heading(group.title)];
            lines.extend(bound.chain(fixed).map(|(name, keys)| Line::Action { name, keys }));
            match columns.last_mut().filter(|column| column.len() + 1 + lines.len() <= height) {
                Some(column) => column.extend([Line::Blank].into_iter().chain(lines)),
                None => columns.extend(lines.chunks(height.max(1)).map(<[_]>::to_vec)),
            }
        }
        columns
    }

    fn card(&self, room: Extent, measures: &Measures, settings: &Settings) -> impl Widget + use<> {
        let frame = Card::new(empty()).measure(room, measures);
        let line = measures.line_height(Style::Body);
        let pitch = line + measures.space(Space::Hair).rows;
        let columns = self.columns(((room.rows - frame.rows) / pitch) as usize, settings);
        let gap = measures.space(Space::Wide).columns;
        let fitting = ((room.columns - frame.columns + gap) / (COLUMN + gap)) as usize;
        let longest = columns.iter().map(Vec::len).max().unwrap_or(0);
        let shown = columns[self.scroll.place(columns.len(), fitting, None)].iter().map(|lines| {
            column(Space::Hair).all(lines.iter().map(|it| it.view().height(line))).width(COLUMN)
        });
        Card::new(row(Space::Wide).all(shown).height(longest as f32 * pitch)).centred()
    }
}

impl Line {
    fn view(&self) -> impl Widget + use<> {
        let (left, right) = match self {
            Self::Heading(title) => (Some(label(title)), None),
            Self::Action { name, keys } => (Some(dim(name)), Some(body(keys))),
            Self::Blank => (None, None),
        };
        row(Space::Tight).growing(text(left)).fixed(text(right))
    }
}

impl Screen for Help {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) || event.command(cx.settings()) == Some(Command::Help) {
            return Go::Back;
        }
        match (event, event.typed()) {
            (Event::Scroll(_, down), _) => self.scroll.move_by(down.signum().into()),
            (_, Some(Key::Right | Key::Down | Key::PageDown)) => self.scroll.move_by(1),
            (_, Some(Key::Left | Key::Up | Key::PageUp)) => self.scroll.move_by(-1),
            _ => {}
        }
        Go::Nowhere
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let card = Adaptive::new(|room, measures| self.card(room, measures, cx.settings()));
        Page::new(Header::new("Keys", "Change them in Settings"), card)
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = Vec::new();
        hints.extend(self.scroll.has_earlier().then(|| Hint::key(Key::Left, "earlier")));
        hints.extend(self.scroll.has_later().then(|| Hint::key(Key::Right, "more")));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }
}
