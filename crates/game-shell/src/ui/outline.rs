//! A scene as words and buttons in reading order, for a screen reader.

use super::canvas::{Hotspot, Surface, Zone};
use super::event::{Event, Target};
use crate::input::Stroke;
use crate::scene::{Icon, Node, PanelKind, Rect, Span, Style, Text};

/// The lines that a list moves by, for one who cannot swipe it.
const LINES_AT_A_TIME: i8 = 3;

/// What a screen says.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Outline {
    /// What to say at once whenever it changes: the headlines, and the choice that the keyboard is on.
    pub news: String,
    /// All of it.
    pub items: Vec<OutlineItem>,
}

/// Some words, or a button.
#[derive(Clone, Debug, PartialEq)]
pub struct OutlineItem {
    /// What it says, with its icons named.
    pub words: String,
    /// Where it is drawn.
    pub rect: Rect,
    /// What it is.
    pub kind: ItemKind,
    /// What using it does.
    pub(crate) event: Option<Event>,
}

/// What an item of an outline is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say it")]
pub enum ItemKind {
    Heading,
    Words,
    Button { is_chosen: bool },
}

impl Outline {
    /// Of a scene with a dialog, only what can be used is given.
    pub(crate) fn of(nodes: &[Node], surface: &Surface, notice: Option<&str>) -> Self {
        let is_dialog =
            |node: &Node| matches!(node, Node::Panel(it) if it.kind == PanelKind::Dialog);
        let nodes = &nodes[nodes.iter().rposition(is_dialog).unwrap_or(0)..];
        let mut reader = Reader {
            hotspots: &surface.hotspots,
            items: Vec::new(),
            owners: Vec::new(),
            named_by_icon: None,
        };
        for (place, node) in nodes.iter().enumerate() {
            // What scrolls under a bar is drawn before it, and is no part of the bar's buttons.
            let drawn_before = surface.node_count - nodes.len() + place;
            match node {
                Node::Panel(panel) => {
                    reader.add(ItemKind::Heading, panel.title.clone(), panel.rect);
                }
                Node::Text(text) => reader.add_text(text, drawn_before),
                Node::List(list) => {
                    for cell in list.rows.iter().flat_map(|row| &row.cells) {
                        reader.add_text(cell, drawn_before);
                    }
                }
                Node::Meter(_) | Node::Chart(_) | Node::Tiles(_) => {}
            }
        }
        let mut items = reader.items;
        items.extend(surface.zones.iter().flat_map(|&(rect, zone)| scroll_buttons(rect, zone)));

        let is_news = |item: &&OutlineItem| {
            item.kind == ItemKind::Heading
                || surface.focus.is_some_and(|it| it.contains(item.rect.centre()))
        };
        let news: Vec<&str> = items.iter().filter(is_news).map(|it| it.words.as_str()).collect();
        let news = notice.map_or_else(|| news.join(". "), str::to_owned);
        Self { news, items }
    }
}

struct Reader<'a> {
    hotspots: &'a [Hotspot],
    items: Vec<OutlineItem>,
    /// Each hotspot that has an item, by their places.
    owners: Vec<(usize, usize)>,
    /// The place of the last button, while it has shown only an icon.
    named_by_icon: Option<usize>,
}

impl Reader<'_> {
    fn add(&mut self, kind: ItemKind, words: String, rect: Rect) {
        if !words.is_empty() {
            self.items.push(OutlineItem { words, rect, kind, event: None });
        }
    }

    /// The texts on one button are read as its name.
    fn add_text(&mut self, text: &Text, drawn_before: usize) {
        let words = spoken(&text.spans);
        let has_style = |style| text.spans.iter().any(|span| span.style == style);
        let is_under =
            |it: &Hotspot| it.drawn_before <= drawn_before && it.rect.contains(text.rect.centre());
        let owner = self.hotspots.iter().rposition(is_under);
        let Some(owner) = owner.filter(|&owner| self.hotspots[owner].target != Target::Nothing)
        else {
            let is_heading = has_style(Style::Title) || has_style(Style::Hero);
            let kind = if is_heading { ItemKind::Heading } else { ItemKind::Words };
            self.add(kind, words, text.rect);
            return;
        };
        let Hotspot { rect, target, name, .. } = self.hotspots[owner];
        if let Some(&(_, item)) = self.owners.iter().find(|&&(known, _)| known == owner) {
            if name.is_none() {
                let name = &mut self.items[item].words;
                // An icon is only named where it stands alone.
                if !words.is_empty() && self.named_by_icon.take_if(|it| *it == item).is_some() {
                    name.clear();
                }
                name.extend((!name.is_empty() && !words.is_empty()).then_some(' '));
                name.push_str(&words);
            }
            return;
        }
        self.owners.push((owner, self.items.len()));
        let icon = text.spans.iter().find_map(|span| span.icon).filter(|_| words.is_empty());
        self.named_by_icon = icon.map(|_| self.items.len());
        let words = name.or(icon.map(Icon::meaning)).map_or(words, str::to_owned);
        let event = match target {
            Target::Key(key) | Target::Hold { key, .. } => Event::Key(key, Stroke::Tap),
            target => Event::Click(target),
        };
        let kind = ItemKind::Button { is_chosen: has_style(Style::Chosen) };
        self.items.push(OutlineItem { words, rect, kind, event: Some(event) });
    }
}

fn spoken(spans: &[Span]) -> String {
    let words = spans.iter().filter(|span| span.icon.is_none()).map(|span| span.text.as_str());
    words.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn scroll_buttons(rect: Rect, zone: Zone) -> Vec<OutlineItem> {
    let Zone::Lines { has_earlier, has_later, .. } = zone else { return Vec::new() };
    let button = |words: &str, lines| OutlineItem {
        words: words.to_owned(),
        rect: Rect { height: 0.0, ..rect },
        kind: ItemKind::Button { is_chosen: false },
        event: Some(Event::Swipe(lines)),
    };
    let earlier = has_earlier.then(|| button("Scroll up", -LINES_AT_A_TIME));
    earlier.into_iter().chain(has_later.then(|| button("Scroll down", LINES_AT_A_TIME))).collect()
}
