//! How a game went over time, as a chart.

use std::rc::Rc;

use crate::format;
use crate::scene::{Extent, Rect, Role, SeriesKind};
use crate::ui::{Adaptive, Canvas, Card, Curve, Measures, Plot, Widget, label};

#[derive(Clone)]
pub(crate) struct Pace {
    pub(crate) title: &'static str,
    /// What follows a height, such as "%".
    pub(crate) unit: &'static str,
    /// The game's own comes first.
    pub(crate) lines: Vec<PaceLine>,
}

#[derive(Clone)]
pub(crate) struct PaceLine {
    pub(crate) name: &'static str,
    pub(crate) kind: SeriesKind,
    pub(crate) role: Role,
    /// Seconds, and a height.
    pub(crate) points: Vec<(f64, f64)>,
}

pub(crate) fn chart_card(pace: Rc<Pace>) -> impl Widget {
    Adaptive::new(move |room: Extent, measures: &Measures| {
        let card = Card::new(PaceChart(Rc::clone(&pace)));
        let title = measures.width(&label(pace.title)) + 2.0 * measures.card_padding().columns;
        if title <= room.columns { card.title(pace.title) } else { card.title("Pace").snug() }
    })
}

struct PaceChart(Rc<Pace>);

impl Widget for PaceChart {
    fn measure(&self, room: Extent, _: &Measures) -> Extent {
        room
    }

    fn draw(&self, rect: Rect, canvas: &mut Canvas) {
        let Pace { unit, lines, .. } = &*self.0;
        let curves = lines.iter().map(|it| Curve {
            name: it.name,
            kind: it.kind,
            role: it.role,
            points: &it.points,
        });
        let height = move |height: f64| format!("{}{unit}", (height * 100.0).round() / 100.0);
        let describe = move |place: usize| {
            let (seconds, value) = lines[0].points[place];
            format!("{} at {}", height(value), format::clock((seconds * 1000.0) as u32))
        };
        let plot = Plot {
            curves: curves.collect(),
            x_label: Box::new(|seconds| format!("{} s", (seconds * 10.0).round() / 10.0)),
            y_label: Box::new(height),
            describe: Box::new(describe),
            selected: None,
        };
        plot.draw(rect, canvas);
    }
}
