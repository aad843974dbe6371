//! Things to click, and icons on plates.

use super::text::text;
use crate::input::Key;
use crate::scene::{Align, Extent, Icon, PanelKind, Rect, Role, Span, Style};
use crate::ui::canvas::Canvas;
use crate::ui::event::Target;
use crate::ui::hint::key_cap;
use crate::ui::layout::Widget;
use crate::ui::measures::{Measures, Space};
use crate::ui::spans::dim;

/// Any widget on a plate that can be clicked. A terminal has no room for the plate.
pub(crate) struct Button<W> {
    pub(crate) target: Target,
    pub(crate) child: W,
}

impl<W: Widget> Widget for Button<W> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let padding = measures.button_padding();
        let size = self.child.measure(room.without_border(padding), measures);
        measures.touchable(size.with_border(padding))
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        draw_plate(rect, self.target, None, canvas);
        let padding = canvas.measures.button_padding();
        self.child.draw(rect.inset(padding.columns, padding.rows), canvas);
    }
}

fn draw_plate(rect: Rect, target: Target, tint: Option<Role>, canvas: &mut Canvas) {
    let touch = canvas.hotspot(rect, target);
    if !canvas.measures.is_coarse() {
        canvas.panel(rect, "", PanelKind::Button(touch), tint);
    }
}

/// A button of a few words: one of a row of choices, or something to do.
#[derive(Clone)]
pub(crate) struct Chip {
    target: Target,
    words: String,
    note: String,
    icon: Option<Icon>,
    key: Option<Key>,
    is_chosen: bool,
    name: Option<&'static str>,
}

pub(crate) fn chip(words: impl Into<String>, target: Target) -> Chip {
    Chip {
        target,
        words: words.into(),
        note: String::new(),
        icon: None,
        key: None,
        is_chosen: false,
        name: None,
    }
}

impl Chip {
    pub(crate) fn icon(self, icon: Icon) -> Self {
        Self { icon: Some(icon), ..self }
    }

    /// With dimmer words after its own.
    pub(crate) fn note(self, note: String) -> Self {
        Self { note, ..self }
    }

    /// With the cap of the key that does the same.
    pub(crate) fn key(self, key: Option<Key>) -> Self {
        Self { key, ..self }
    }

    /// Filled, as the choice that is in force or the thing most likely wanted.
    pub(crate) fn chosen(self, is_chosen: bool) -> Self {
        Self { is_chosen, ..self }
    }

    /// With what a screen reader calls it, where its words do not say that.
    pub(crate) fn named(self, name: &'static str) -> Self {
        Self { name: Some(name), ..self }
    }

    fn spans(&self, measures: &Measures) -> Vec<Span> {
        let (role, style) = if self.is_chosen {
            (Role::Accent, Style::Chosen)
        } else {
            (Role::Text, Style::Strong)
        };
        let space = || Span::new(" ", role, style);
        let mut spans = Vec::new();
        // A terminal has no sign for an icon that only decorates.
        if let Some(icon) = self.icon.map(|icon| Span::icon(icon, role, style))
            && (!icon.text.is_empty() || !measures.is_coarse())
        {
            spans.push(icon);
            spans.extend((!self.words.is_empty()).then(space));
        }
        spans.push(Span::new(&self.words, role, style));
        if !self.note.is_empty() {
            let note = format!("  {}", self.note);
            spans.push(if self.is_chosen { Span::new(note, role, style) } else { dim(note) });
        }
        // There the fill is the text's own background, so its padding must be text too.
        if measures.is_coarse() {
            spans.insert(0, space());
            spans.push(space());
        }
        if let Some(key) = self.key.filter(|_| !measures.is_handheld()) {
            spans.extend((!measures.is_coarse()).then(space));
            let role = if self.is_chosen { Role::Text } else { Role::Dim };
            spans.push(Span::new(key_cap(key), role, Style::Key));
        }
        spans
    }
}

impl Widget for Chip {
    fn measure(&self, _: Extent, measures: &Measures) -> Extent {
        let size = measures.chip();
        let padding = if self.words.is_empty() { size.columns / 2.0 } else { size.columns };
        let columns = measures.line_width(&self.spans(measures)) + 2.0 * padding;
        measures.touchable(Extent { columns, rows: size.rows })
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        draw_plate(rect, self.target, self.is_chosen.then_some(Role::Accent), canvas);
        if let Some(name) = self.name {
            canvas.name_hotspot(name);
        }
        text(self.spans(&canvas.measures)).align(Align::Centre).draw(rect, canvas);
    }
}

/// An icon on a softly tinted square. A terminal leaves it out.
pub(crate) struct Badge(pub(crate) Icon, pub(crate) Role);

impl Badge {
    /// With a gap after it, for the words beside it.
    pub(crate) fn spaced(self) -> impl Widget {
        SpacedBadge(self)
    }
}

struct SpacedBadge(Badge);

impl Widget for SpacedBadge {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let size = self.0.measure(room, measures);
        let gap = if size.columns > 0.0 { measures.space(Space::Normal).columns } else { 0.0 };
        Extent { columns: size.columns + gap, ..size }
    }

    fn draw(&self, mut rect: Rect, canvas: &mut Canvas) {
        let width = self.0.measure(rect.extent(), &canvas.measures).columns;
        self.0.draw(rect.cut_left(width), canvas);
    }
}

impl Widget for Badge {
    fn measure(&self, _: Extent, measures: &Measures) -> Extent {
        Extent { columns: 2.0 * measures.badge(), rows: measures.badge() }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        if !canvas.measures.is_coarse() {
            let size = self.measure(rect.extent(), &canvas.measures);
            let square = canvas.measures.viewport.centred(rect, size.columns, size.rows);
            canvas.panel(square, "", PanelKind::Badge, Some(self.1));
            text([Span::icon(self.0, self.1, Style::Title)])
                .align(Align::Centre)
                .draw(square, canvas);
        }
    }
}
