//! The keys of one screen, as they are bound now, and the terms that it uses.

use crate::app::context::Context;
use crate::app::guide::{Guide, Term};
use crate::app::screen::{Go, Screen};
use crate::input::Key;
use crate::scene::{Extent, Icon, Role, Span, Style};
use crate::settings::general::{self, Command};
use crate::settings::{KeyGroup, Settings};
use crate::ui::{
    Card, Control, Element, Event, Header, Hint, Measures, Page, Place, Responsive, Scroll, Space,
    Widget, WidgetExt, body, cap_spans, column, dim, empty, key_caps, paragraph, row, strong, text,
};

const WIDEST: f32 = 124.0;

pub(crate) struct Help {
    guide: Guide,
    /// Those for thumbs, which show only an icon.
    buttons: Vec<Control>,
    scroll: Scroll,
}

struct Section {
    title: &'static str,
    /// Each action with its keys.
    actions: Vec<(&'static str, String)>,
}

impl Section {
    fn of_group(group: &KeyGroup, settings: &Settings) -> Self {
        let bound = group.bindings.iter().map(|it| (it.label, key_caps(&group.keys(it, settings))));
        let fixed = group.fixed.iter().map(|&(action, keys)| (action, keys.to_owned()));
        Self { title: group.title, actions: bound.chain(fixed).collect() }
    }

    /// Its actions, down `columns` columns.
    fn lines<'a>(&self, columns: usize) -> Vec<Element<'a>> {
        let height = self.actions.len().div_ceil(columns);
        let line = |line| {
            let cells = (0..columns).map(|column| self.actions.get(column * height + line));
            let cells = cells.map(|cell| cell.map(action).padded(Space::Tight, Space::None));
            row(Space::Tight).sharing(cells).boxed()
        };
        (0..height).map(line).collect()
    }
}

/// The lines under one heading.
struct Part {
    title: &'static str,
    lines: Vec<Element<'static>>,
}

fn heading<'a>(title: &str) -> Element<'a> {
    let title = Span::new(title.to_uppercase(), Role::Accent, Style::Label);
    text([title]).padded(Space::Tight, Space::None).boxed()
}

fn action((name, keys): &(&'static str, String)) -> impl Widget + use<> {
    row(Space::Tight).growing(text([dim(name)])).fixed(text(cap_spans(keys)))
}

fn button<'a>(control: &Control) -> Element<'a> {
    let icon = text([Span::icon(control.icon, Role::Text, Style::Body)]);
    let line = row(Space::Tight).growing(text([dim(control.name)])).fixed(icon);
    line.padded(Space::Tight, Space::None).boxed()
}

fn term<'a>(&(word, meaning): &Term) -> Element<'a> {
    let words = paragraph([strong(format!("{word}: "), Role::Text), body(meaning)]);
    words.padded(Space::Tight, Space::None).placed(Place::Fill, Place::Middle).boxed()
}

impl Help {
    pub(crate) fn new(guide: impl Into<Guide>) -> Self {
        Self { guide: guide.into(), buttons: Vec::new(), scroll: Scroll::default() }
    }

    pub(crate) fn with_buttons(self, buttons: Vec<Control>) -> Self {
        Self { buttons, ..self }
    }

    fn sections(&self, cx: &Context) -> Vec<Section> {
        if cx.viewport.is_handheld() {
            let touches = self.guide.touches.iter().map(|&(action, how)| (action, how.to_owned()));
            return vec![Section { title: "By touch", actions: touches.collect() }];
        }
        let mut sections = vec![Section { title: "Here", actions: self.guide.controls.clone() }];
        sections.extend(self.guide.groups.iter().map(|it| Section::of_group(it, cx.settings())));
        sections.push(self.general(cx));
        sections.retain(|section| !section.actions.is_empty());
        sections
    }

    fn general(&self, cx: &Context) -> Section {
        let settings = cx.settings();
        let mut actions = Vec::new();
        for alike in self.guide.commands.chunk_by(|one, other| one.1 == other.1) {
            let keys = alike.iter().flat_map(|&(it, _)| general::KEYS.all_keys(settings, it));
            actions.push((alike[0].1, key_caps(&keys.collect::<Vec<_>>())));
        }
        actions.push(("This help", key_caps(&general::KEYS.all_keys(settings, Command::Help))));
        // A terminal reports Ctrl-C as one key, so there it always quits.
        let plays_with_ctrl = !cx.capabilities.needs_terminal
            && self.guide.groups.iter().any(|group| group.has(Key::Ctrl, settings));
        let quit = if plays_with_ctrl { "Quit, once paused" } else { "Quit, keeping any game" };
        if !cx.capabilities.is_page {
            actions.push((quit, "Ctrl-C".to_owned()));
        }
        Section { title: "General", actions }
    }

    /// All that it says, with as many actions side by side as `room` has the width for.
    fn parts(&self, room: Extent, measures: &Measures, cx: &Context) -> Vec<Part> {
        let sections = self.sections(cx);
        let actions = sections.iter().flat_map(|section| &section.actions);
        let widest =
            actions.map(|it| action(it).measure(room, measures).columns).fold(1.0, f32::max);
        let gap = measures.space(Space::Tight).columns;
        let columns = (((room.columns + gap) / (widest + 3.0 * gap)) as usize).clamp(1, 3);
        let part = |section: &Section| Part { title: section.title, lines: section.lines(columns) };
        let mut parts: Vec<_> = sections.iter().map(part).collect();
        if measures.is_handheld() && !self.buttons.is_empty() {
            parts.push(Part { title: "Buttons", lines: self.buttons.iter().map(button).collect() });
        }
        if !self.guide.terms.is_empty() {
            parts.push(Part { title: "Words", lines: self.guide.terms.iter().map(term).collect() });
        }
        parts
    }

    /// A card for each part if they all fit, and otherwise one card that scrolls.
    fn body(&self, room: Extent, measures: &Measures, cx: &Context) -> Element<'static> {
        let room = Extent { columns: room.columns.min(WIDEST), ..room };
        let inside = room.without_border(Extent { rows: 0.0, ..measures.rim() });
        let card =
            |part: Part| Card::new(column(Space::Hair).all(part.lines)).title(part.title).snug();
        let cards =
            column(Space::Normal).all(self.parts(inside, measures, cx).into_iter().map(card));
        if !measures.is_handheld() && cards.measure(room, measures).rows > room.rows {
            return self.scrolling_card(room, measures, cx).boxed();
        }
        self.scroll.place(0, 0, None);
        cards.width(WIDEST).centred().boxed()
    }

    fn scrolling_card(
        &self,
        room: Extent,
        measures: &Measures,
        cx: &Context,
    ) -> impl Widget + use<> {
        let frame = Card::new(empty()).snug().measure(room, measures);
        let inside = Extent { columns: room.columns - frame.columns, rows: room.rows - frame.rows };
        let least = measures.line_height(Style::Key);
        let height = |line: &Element| line.measure(inside, measures).rows.max(least);
        let mut lines = Vec::new();
        for part in self.parts(inside, measures, cx) {
            lines.push(heading(part.title));
            lines.extend(part.lines);
        }
        // Only terms take several rows, and they come last.
        let mut free = inside.rows;
        let fitting = lines.iter().rev().take_while(|line| {
            free -= height(line);
            free >= 0.0
        });
        let shown = self.scroll.place(lines.len(), fitting.count(), None);
        let lines = lines.drain(shown).map(|line| {
            let rows = height(&line);
            line.height(rows)
        });
        Card::new(column(Space::None).optional(lines)).snug().width(WIDEST).centred()
    }
}

impl Screen for Help {
    fn handle(&mut self, event: Event, cx: &mut Context) -> Go {
        if event.goes_back(cx.settings()) || event.command(cx.settings()) == Some(Command::Help) {
            return Go::Back;
        }
        let page = self.scroll.page() as isize;
        match (event, event.typed()) {
            (Event::Scroll(_, down), _) => self.scroll.move_by(down.into()),
            (_, Some(Key::Down)) => self.scroll.move_by(1),
            (_, Some(Key::Up)) => self.scroll.move_by(-1),
            (_, Some(Key::Right | Key::PageDown)) => self.scroll.move_by(page),
            (_, Some(Key::Left | Key::PageUp)) => self.scroll.move_by(-page),
            _ => {}
        }
        Go::Nowhere
    }

    fn view<'a>(&'a self, cx: &'a Context) -> Page<'a> {
        let about = if cx.viewport.is_handheld() { "" } else { "Keys are changed in Settings" };
        let header = Header::new("Help", about);
        let body = Responsive::scrolling(|room, measures| self.body(room, measures, cx));
        Page::new(header.icon(Icon::Help, Role::Accent), body)
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        let mut hints = Vec::new();
        hints.extend(self.scroll.has_earlier().then(|| Hint::key(Key::Left, "earlier")));
        hints.extend(self.scroll.has_later().then(|| Hint::key(Key::Right, "more")));
        hints.push(Hint::back(cx.settings(), "back"));
        hints
    }

    fn guide(&self, _: &Context) -> Guide {
        Guide::new()
    }

    fn keeps(&self, _: Event, _: &Context) -> bool {
        true
    }
}
