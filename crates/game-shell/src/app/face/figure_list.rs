//! The figures of a result, a page at a time.

use std::rc::Rc;

use crate::scene::{Align, Extent, Rect, Role, Style};
use crate::ui::{
    Canvas, Element, Hint, Measures, Place, Scroll, Space, Widget, WidgetExt, column, dim, row,
    strong, text,
};

/// Names and values in lines of `across`. The last line says so if there are more.
pub(super) struct FigureList {
    pub(super) figures: Vec<(String, String)>,
    pub(super) across: usize,
    pub(super) more: Option<Hint>,
    pub(super) scroll: Rc<Scroll>,
}

impl FigureList {
    fn pitch(measures: &Measures) -> f32 {
        measures.line_height(Style::Body) + measures.space(Space::Hair).rows
    }
}

impl Widget for FigureList {
    fn measure(&self, _: Extent, measures: &Measures) -> Extent {
        Extent {
            columns: 0.0,
            rows: self.figures.len().div_ceil(self.across) as f32 * Self::pitch(measures),
        }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let pitch = Self::pitch(&canvas.measures);
        let lines: Vec<_> = self.figures.chunks(self.across).collect();
        let fitting = (rect.height / pitch + 0.01) as usize;
        let has_more = fitting < lines.len();
        let shown = self.scroll.place(lines.len(), fitting.saturating_sub(has_more.into()), None);
        let entry = |figure: Option<&(String, String)>| -> Option<Element> {
            let (name, value) = figure?;
            Some(
                row(Space::Tight)
                    .growing(text([dim(name)]))
                    .fixed(text([strong(value, Role::Text)]))
                    .boxed(),
            )
        };
        let line = |figures: &&[_]| {
            row(Space::Wide)
                .sharing((0..self.across).map(|it| entry(figures.get(it))))
                .height(pitch)
        };
        let more = match &self.more {
            Some(more) if has_more => Some(more.text().align(Align::Right)),
            _ => None,
        };
        column(Space::None)
            .all(lines[shown].iter().map(line))
            .sharing(more)
            .placed(Place::Fill, Place::Fill)
            .draw(rect, canvas);
    }
}
