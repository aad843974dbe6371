//! Panels with something on them.

use std::borrow::Cow;

use crate::scene::{Extent, PanelKind, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::event::Target;
use crate::ui::layout::Widget;
use crate::ui::measures::Measures;

/// A panel that groups what is on it.
pub(crate) struct Card<W> {
    child: W,
    title: Cow<'static, str>,
    look: Look,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Usual,
    Dialog,
    /// For tiles, which stand closer to the edge than text does.
    Snug,
    /// Around one line of text, where a terminal has no rows for a frame.
    Plate,
}

impl<W: Widget> Card<W> {
    pub(crate) fn new(child: W) -> Self {
        Self { child, title: "".into(), look: Look::Usual }
    }

    /// It stands in front of everything before it, and nothing behind it can be clicked.
    pub(crate) fn dialog(title: &'static str, child: W) -> Self {
        Self { child, title: title.into(), look: Look::Dialog }
    }

    pub(crate) fn plate(child: W) -> Self {
        Self { child, title: "".into(), look: Look::Plate }
    }

    pub(crate) fn title(self, title: impl Into<Cow<'static, str>>) -> Self {
        Self { title: title.into(), ..self }
    }

    pub(crate) fn snug(self) -> Self {
        Self { look: Look::Snug, ..self }
    }

    /// The padding on every side, and what the title adds at the top.
    fn margins(&self, measures: &Measures) -> (Extent, f32) {
        let padding = match self.look {
            Look::Usual | Look::Dialog => measures.card_padding(),
            Look::Snug => Extent { columns: measures.rim().columns, ..measures.card_padding() },
            Look::Plate => measures.plate_padding(),
        };
        (padding, if self.title.is_empty() { 0.0 } else { measures.card_title() })
    }
}

impl<W: Widget> Widget for Card<W> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let (padding, title) = self.margins(measures);
        let inside = Extent { rows: room.rows - title, ..room }.without_border(padding);
        let size = self.child.measure(inside, measures).with_border(padding);
        Extent { rows: size.rows + title, ..size }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let (padding, title) = self.margins(&canvas.measures);
        match self.look {
            Look::Dialog => canvas.panel(rect, &self.title, PanelKind::Dialog),
            Look::Plate if canvas.measures.is_coarse() => {}
            _ => canvas.panel(rect, &self.title, PanelKind::Card),
        }
        self.child.draw(rect.trimmed(title, 0.0).inset(padding.columns, padding.rows), canvas);
    }
}

/// Something to click. A terminal has no room for its plate, and shows only what is on it.
pub(crate) struct Button<W> {
    pub(crate) target: Target,
    pub(crate) child: W,
}

impl<W: Widget> Widget for Button<W> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let padding = measures.button_padding();
        self.child.measure(room.without_border(padding), measures).with_border(padding)
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let touch = canvas.hotspot(rect, self.target);
        if !canvas.measures.is_coarse() {
            canvas.panel(rect, "", PanelKind::Button(touch));
        }
        let padding = canvas.measures.button_padding();
        self.child.draw(rect.inset(padding.columns, padding.rows), canvas);
    }
}
