//! One line of text.

use std::cell::{OnceCell, RefCell};

use crate::scene::{self, Align, Extent, Node, Rect, Role, Span, Style, Touch};
use crate::ui::canvas::Canvas;
use crate::ui::event::Target;
use crate::ui::hint::Hint;
use crate::ui::layout::{Widget, column};
use crate::ui::measures::{Measures, Space};
use crate::ui::spans::label;

pub(crate) struct Text {
    /// `None` once it has been drawn.
    spans: RefCell<Option<Vec<Span>>>,
    align: Align,
    /// What a click on it means. Its dim words light up under the pointer.
    target: Option<Target>,
    size: OnceCell<Extent>,
}

pub(crate) fn text(spans: impl IntoIterator<Item = Span>) -> Text {
    let spans = RefCell::new(Some(Vec::from_iter(spans)));
    Text { spans, align: Align::Left, target: None, size: OnceCell::new() }
}

/// A number to read at a glance, under its name.
pub(crate) fn figure(name: &str, value: &str, role: Role) -> impl Widget + use<> {
    column(Space::None).all([text([label(name)]), text([Span::new(value, role, Style::Figure)])])
}

impl Text {
    pub(crate) fn align(self, align: Align) -> Self {
        Self { align, ..self }
    }

    pub(crate) fn clickable(self, target: Option<Target>) -> Self {
        Self { target, ..self }
    }
}

impl Hint {
    /// The key's cap and what it does. A click on it is a press of the key.
    pub(crate) fn text(&self) -> Text {
        let cap = Span::new(&self.caps, Role::Text, Style::Key);
        let action = Span::new(format!(" {}", self.action), Role::Dim, Style::Body);
        text([cap, action]).align(Align::Centre).clickable(self.key.map(Target::Key))
    }
}

impl Widget for Text {
    fn measure(&self, _: Extent, measures: &Measures) -> Extent {
        *self.size.get_or_init(|| {
            let spans = self.spans.borrow();
            debug_assert!(spans.is_some(), "a text was measured after it was drawn");
            let spans = spans.as_deref().unwrap_or_default();
            let heights = spans.iter().map(|span| measures.line_height(span.style));
            let rows = heights.reduce(f32::max).unwrap_or(measures.line_height(Style::Body));
            let size = Extent { columns: measures.line_width(spans), rows };
            if self.target.is_some() { measures.touchable(size) } else { size }
        })
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let spans = self.spans.take();
        debug_assert!(spans.is_some(), "a text was drawn twice");
        let mut spans = spans.unwrap_or_default();
        if self.target.is_some_and(|target| canvas.hotspot(rect, target) != Touch::None) {
            for span in spans.iter_mut().filter(|span| span.role == Role::Dim) {
                span.role = Role::Accent;
            }
        }
        if !spans.is_empty() {
            canvas.add(Node::Text(scene::Text { rect, spans, align: self.align }));
        }
    }
}
