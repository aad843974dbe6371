//! The figures of a result, a page at a time.

use std::rc::Rc;

use super::result_pages::ResultPages;
use crate::scene::{Align, Extent, Rect, Role, Style};
use crate::ui::{
    Canvas, Element, Hint, Measures, Place, Space, Widget, WidgetExt, column, dim, row, strong,
    text,
};

/// Names and values in lines of `across`. The last line says so if there are more.
pub(super) struct FigureList {
    pub(super) figures: Vec<(String, String)>,
    pub(super) across: usize,
    pub(super) more: Option<Hint>,
    pub(super) has_chart_page: bool,
    pub(super) pages: Rc<ResultPages>,
}

impl FigureList {
    fn pitch(measures: &Measures) -> f32 {
        measures.line_height(Style::Body) + measures.space(Space::Hair).rows
    }
}

impl Widget for FigureList {
    fn measure(&self, _: Extent, measures: &Measures) -> Extent {
        let lines = self.figures.len().div_ceil(self.across) + usize::from(self.has_chart_page);
        Extent { columns: 0.0, rows: lines as f32 * Self::pitch(measures) }
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let pitch = Self::pitch(&canvas.measures);
        let lines: Vec<_> = self.figures.chunks(self.across).collect();
        let fitting = (rect.height / pitch + 0.01) as usize;
        let has_more = fitting < lines.len() || self.has_chart_page;
        let scroll = &self.pages.figures;
        let shown = scroll.place(lines.len(), fitting.saturating_sub(has_more.into()), None);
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
            Some(more) if self.has_chart_page && !scroll.has_later() => {
                Some(Hint { action: "chart", ..more.clone() }.text().align(Align::Right))
            }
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
