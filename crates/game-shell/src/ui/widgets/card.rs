//! Panels with something on them.

use std::borrow::Cow;

use crate::scene::{Extent, PanelKind, Rect, Role, Touch};
use crate::ui::canvas::Canvas;
use crate::ui::event::Target;
use crate::ui::layout::Widget;
use crate::ui::measures::Measures;

/// A panel that groups what is on it.
pub(crate) struct Card<W> {
    child: W,
    title: Cow<'static, str>,
    look: Look,
    tint: Option<Role>,
    target: Option<Target>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Look {
    Usual,
    Dialog,
    /// For tiles, which stand closer to the edge than text does.
    Snug,
    /// Around one line of text, where a terminal has no rows for a frame.
    Plate,
    /// Sunk into another card, around a picture. A terminal has no frame for it.
    Inset,
}

impl<W: Widget> Card<W> {
    pub(crate) fn new(child: W) -> Self {
        Self { child, title: "".into(), look: Look::Usual, tint: None, target: None }
    }

    /// It stands in front of everything before it, and nothing behind it can be clicked.
    pub(crate) fn dialog(title: &'static str, child: W) -> Self {
        Self { title: title.into(), look: Look::Dialog, ..Self::new(child) }
    }

    pub(crate) fn plate(child: W) -> Self {
        Self { look: Look::Plate, ..Self::new(child) }
    }

    pub(crate) fn inset(child: W) -> Self {
        Self { look: Look::Inset, ..Self::new(child) }
    }

    /// Its edge glows in a colour, as when the keyboard is on it.
    pub(crate) fn tint(self, tint: Option<Role>) -> Self {
        Self { tint, ..self }
    }

    /// A click on it means `target`, unless it is on something that means more.
    pub(crate) fn clickable(self, target: Target) -> Self {
        Self { target: Some(target), ..self }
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
            Look::Inset => measures.inset_padding(),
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
        let is_touched = self.target.is_some_and(|it| canvas.hotspot(rect, it) != Touch::None);
        if self.target.is_some() && self.tint.is_some() {
            canvas.focus(rect);
        }
        let tint = self.tint.or(is_touched.then_some(Role::Dim));
        let kind = match self.look {
            Look::Plate | Look::Inset if canvas.measures.is_coarse() => None,
            Look::Dialog => Some(PanelKind::Dialog),
            Look::Inset => Some(PanelKind::Inset),
            Look::Usual | Look::Snug | Look::Plate => Some(PanelKind::Card),
        };
        if let Some(kind) = kind {
            canvas.panel(rect, &self.title, kind, tint);
        }
        self.child.draw(rect.trimmed(title, 0.0).inset(padding.columns, padding.rows), canvas);
    }
}
