//! A chart with axes, a legend and the value under the pointer.

use super::text::text;
use crate::scene::{
    Align, Chart, ChartPoint, Extent, Node, Point, Rect, Role, Series, SeriesKind, Span, Style,
};
use crate::ui::canvas::Canvas;
use crate::ui::layout::{Widget, empty, row};
use crate::ui::measures::{Measures, Space};
use crate::ui::spans::small;

/// More points than this could not be told apart.
const MOST_POINTS: usize = 1000;
/// The room for each label of an axis, in columns and in rows.
const LABEL_PITCH: Extent = Extent { columns: 14.0, rows: 1.5 };
const LEAST_HEIGHT: f32 = 5.0;

/// One series, in its own units.
pub(crate) struct Curve<'a> {
    /// For the legend; may be empty.
    pub(crate) name: &'static str,
    pub(crate) kind: SeriesKind,
    pub(crate) role: Role,
    /// From left to right.
    pub(crate) points: &'a [(f64, f64)],
}

/// It fills its room. The first curve is the main one, whose values the pointer shows.
pub(crate) struct Plot<'a> {
    pub(crate) curves: Vec<Curve<'a>>,
    pub(crate) x_label: Box<dyn Fn(f64) -> String + 'a>,
    pub(crate) y_label: Box<dyn Fn(f64) -> String + 'a>,
    /// What is said of a point of the main curve, by its place in that.
    pub(crate) describe: Box<dyn Fn(usize) -> String + 'a>,
    /// The point that is described while the pointer is elsewhere.
    pub(crate) selected: Option<usize>,
}

/// The values that an axis spans.
#[derive(Clone, Copy)]
struct Axis {
    least: f64,
    most: f64,
}

impl Axis {
    fn spanning(values: impl Iterator<Item = f64>) -> Self {
        let (least, most) = values.fold((f64::MAX, f64::MIN), |(a, b), it| (a.min(it), b.max(it)));
        if least < most {
            Self { least, most }
        } else {
            Self { least: (least - 1.0).max(0.0), most: least + 1.0 }
        }
    }

    /// 1, 2 or 5 times a power of ten, which gives about `count` parts.
    fn step(self, count: f32) -> f64 {
        let rough = (self.most - self.least) / f64::from(count.max(1.0));
        let power = 10_f64.powf(rough.log10().floor());
        [1.0, 2.0, 5.0]
            .into_iter()
            .map(|digit| digit * power)
            .find(|&it| it >= rough)
            .unwrap_or(10.0 * power)
    }

    /// A step that gives about `count` parts, and at least two ticks.
    fn tick_step(self, count: f32) -> f64 {
        let step = self.step(count);
        // Five parts of the rough size are at least two of a round one.
        if self.ticks(step).nth(1).is_some() { step } else { self.step(count.max(5.0)) }
    }

    /// With a little room beyond its values, but none below 0.
    fn padded(self) -> Self {
        let margin = (self.most - self.least) * 0.05;
        Self { least: (self.least - margin).max(self.least.min(0.0)), most: self.most + margin }
    }

    fn ticks(self, step: f64) -> impl Iterator<Item = f64> {
        let first = (self.least / step - 1e-9).ceil() as i64;
        let last = (self.most / step + 1e-9).floor() as i64;
        (first..=last).map(move |count| count as f64 * step)
    }

    fn share(self, value: f64) -> f32 {
        ((value - self.least) / (self.most - self.least)) as f32
    }
}

impl Plot<'_> {
    /// An area is read by its size, so it stands on 0.
    fn heights(&self) -> Axis {
        let heights = self.curves.iter().flat_map(|curve| curve.points).map(|point| point.1);
        let has_area = self.curves.iter().any(|curve| curve.kind == SeriesKind::Area);
        Axis::spanning(heights.chain(has_area.then_some(0.0))).padded()
    }

    fn legend(&self) -> Vec<Span> {
        let entry = |curve: &Curve| {
            let sign = match curve.kind {
                SeriesKind::Dots => "  ·",
                SeriesKind::Dashed => "  --",
                _ => "  —",
            };
            [Span::new(sign, curve.role, Style::Strong), small(format!(" {}", curve.name))]
        };
        self.curves.iter().filter(|curve| !curve.name.is_empty()).flat_map(entry).collect()
    }

    /// The place in the main curve of the point that is nearest to the pointer, if that is over `rect`.
    fn hovered(
        &self,
        rect: Rect,
        pointer: Option<Point>,
        place: impl Fn(&(f64, f64)) -> ChartPoint,
    ) -> Option<usize> {
        let pointer = pointer.filter(|&pointer| rect.contains(pointer))?;
        let distance = |point: &(f64, f64)| {
            let ChartPoint { x, y } = place(point);
            // Mostly it goes by the side-to-side distance, so that every place has a value.
            (rect.x + x * rect.width - pointer.x).abs()
                + 0.2 * (rect.bottom() - y * rect.height - pointer.y).abs()
        };
        let points = self.curves[0].points.iter().map(distance).enumerate();
        points.min_by(|one, other| one.1.total_cmp(&other.1)).map(|(place, _)| place)
    }

    /// Draws the labels of the heights at the left of `rect`, and returns the room right of them.
    fn draw_heights(&self, mut rect: Rect, axis: Axis, step: f64, canvas: &mut Canvas) -> Rect {
        let line = canvas.measures.line_height(Style::Small);
        let labels: Vec<_> =
            axis.ticks(step).map(|it| (it, text([small((self.y_label)(it))]))).collect();
        let widths =
            labels.iter().map(|(_, label)| label.measure(rect.extent(), &canvas.measures).columns);
        let strip = rect.cut_left(widths.fold(0.0, f32::max));
        rect.cut_left(canvas.measures.space(Space::Tight).columns);
        let mut free_above = f32::MAX;
        for (value, label) in labels {
            let y = strip.y + (1.0 - axis.share(value)) * (strip.height - line);
            let room = canvas.measures.viewport.snapped(Rect { y, height: line, ..strip });
            if room.bottom() <= free_above {
                free_above = room.y;
                label.align(Align::Right).draw(room, canvas);
            }
        }
        // The lowest and the highest line run through the middle of their labels.
        if canvas.measures.is_coarse() { rect } else { rect.inset(0.0, line / 2.0) }
    }

    fn draw_places(&self, line: Rect, axis: Axis, canvas: &mut Canvas) {
        let mut free_from = line.x;
        let mut last = String::new();
        // Games and guesses are counted, so no label may stand between two.
        let step = axis.step(line.width / LABEL_PITCH.columns).max(1.0);
        for value in axis.ticks(step) {
            let words = (self.x_label)(value);
            let label = text([small(&words)]);
            let width = label.measure(line.extent(), &canvas.measures).columns;
            let x = (line.x + axis.share(value) * line.width - width / 2.0)
                .min(line.right() - width)
                .max(line.x);
            if x >= free_from && words != last {
                free_from = x + width + 2.0;
                last = words;
                label.draw(canvas.measures.viewport.snapped(Rect { x, width, ..line }), canvas);
            }
        }
    }
}

impl Widget for Plot<'_> {
    fn measure(&self, _: Extent, _: &Measures) -> Extent {
        Extent { columns: 0.0, rows: LEAST_HEIGHT }
    }

    fn draw(&self, mut rect: Rect, canvas: &mut Canvas) {
        let Some(main) = self.curves.first().filter(|main| !main.points.is_empty()) else { return };
        let line = canvas.measures.line_height(Style::Small);
        let top = rect.cut_top(line);
        let bottom = rect.cut_bottom(line);
        let all = || self.curves.iter().flat_map(|curve| curve.points);
        let across = Axis::spanning(all().map(|point| point.0));
        let up = self.heights();
        let step = up.tick_step(rect.height / LABEL_PITCH.rows);
        let rect = self.draw_heights(rect, up, step, canvas);
        self.draw_places(Rect { x: rect.x, width: rect.width, ..bottom }, across, canvas);

        let place = |&(x, y): &(f64, f64)| ChartPoint { x: across.share(x), y: up.share(y) };
        let described = self.hovered(rect, canvas.pointer, place).or(self.selected);
        let described = described.filter(|&point| point < main.points.len());
        let words = described.map(|it| Span::new((self.describe)(it), Role::Text, Style::Small));
        let legend = Some(self.legend()).filter(|legend| !legend.is_empty()).map(text);
        row(Space::None).fixed(text(words)).growing(empty()).optional(legend).draw(top, canvas);

        let thinned = |curve: &Curve, most: usize| -> Vec<ChartPoint> {
            let every = curve.points.len().div_ceil(most.max(1)).max(1);
            curve.points.iter().rev().step_by(every).rev().map(place).collect()
        };
        let series = |curve: &Curve| Series {
            points: thinned(curve, MOST_POINTS),
            kind: curve.kind,
            role: curve.role,
        };
        canvas.add(Node::Chart(Chart {
            rect,
            values: thinned(main, rect.width as usize).iter().map(|point| point.y).collect(),
            role: main.role,
            series: self.curves.iter().map(series).collect(),
            grid: up.ticks(step).map(|value| up.share(value)).collect(),
            highlight: described.map(|point| place(&main.points[point])),
        }));
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_axis_has_round_ticks_and_is_filled_by_its_values() {
        let ticks = |values: &[f64], count| {
            let axis = Axis::spanning(values.iter().copied()).padded();
            axis.ticks(axis.tick_step(count)).collect::<Vec<_>>()
        };
        assert_eq!(ticks(&[71.4, 148.0], 5.0), [80.0, 100.0, 120.0, 140.0]);
        assert_eq!(ticks(&[0.0, 3.0], 1.0), [0.0, 1.0, 2.0, 3.0]);
        assert_eq!(ticks(&[5.0], 3.0), [4.0, 5.0, 6.0]);
    }

    #[test]
    fn a_steady_pace_is_not_blown_up_into_waves() {
        let points = [(0.0, 1.5), (1.0, 1.5001)];
        let plot = Plot {
            curves: vec![Curve {
                name: "",
                kind: SeriesKind::Area,
                role: Role::Good,
                points: &points,
            }],
            x_label: Box::new(|_| String::new()),
            y_label: Box::new(|_| String::new()),
            describe: Box::new(|_| String::new()),
            selected: None,
        };
        let [first, second] = points.map(|(_, height)| plot.heights().share(height));
        assert!((first - second).abs() < 0.001);
    }
}
