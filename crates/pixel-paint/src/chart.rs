//! Charts.

use game_shell::scene::{Chart, ChartPoint, Rgb, Role, SeriesKind};
use tiny_skia::PathBuilder;

use crate::area::Area;
use crate::draw_list::DrawList;
use crate::mask::Mask;
use crate::path::{self, Position, dashed, lines, stroked};

impl DrawList<'_> {
    pub(crate) fn chart(&mut self, chart: &Chart) {
        let area = self.area(chart.rect);
        // The margin leaves room for a dot on the very edge.
        let plot = area.inset(self.px(0.3));
        if plot.is_empty() {
            return;
        }
        for &y in &chart.grid {
            let (_, down) = place(plot, ChartPoint { x: 0.0, y });
            let line = Area::new(area.left, plot.top + down as i32, area.width(), self.px(0.06));
            self.fill(line, self.colour(Role::Line));
        }
        if chart.series.is_empty() {
            let gaps = chart.values.len().saturating_sub(1).max(1) as f32;
            let point = |(index, &y)| ChartPoint { x: index as f32 / gaps, y };
            let points: Vec<_> = chart.values.iter().enumerate().map(point).collect();
            self.series(plot, &points, SeriesKind::Area, self.colour(chart.role));
        }
        for series in &chart.series {
            self.series(plot, &series.points, series.kind, self.colour(series.role));
        }
        if let Some(point) = chart.highlight {
            self.highlight(plot, point);
        }
    }

    fn series(&mut self, plot: Area, points: &[ChartPoint], kind: SeriesKind, colour: Rgb) {
        let places: Vec<Position> = points.iter().map(|&point| place(plot, point)).collect();
        let bits: Vec<_> = places.iter().map(|(x, y)| (x.to_bits(), y.to_bits())).collect();
        let width = (0.22 * self.column).max(1.5);
        let mut layer = |name: &str, opacity: f32, make: &dyn Fn() -> Mask| {
            self.stencil((name, plot, &bits), (plot.left, plot.top), colour, opacity, make);
        };
        let line =
            |places: &[Position]| path::mask(lines(places).and_then(|it| stroked(&it, width)));
        match kind {
            SeriesKind::Dots => layer("dots", 0.45, &|| dots(&places, 1.15 * width)),
            _ if places.len() == 1 => layer("point", 1.0, &|| dots(&places, 1.4 * width)),
            SeriesKind::Dashed => layer("dashes", 1.0, &|| {
                path::mask(lines(&places).and_then(|path| dashed(&path, 0.8 * width)))
            }),
            SeriesKind::Steps => layer("steps", 1.0, &|| line(&steps(&places))),
            SeriesKind::Area => {
                layer("area", 0.28, &|| area_under(&places, plot.height() as f32));
                layer("line", 1.0, &|| line(&places));
            }
            _ => layer("line", 1.0, &|| line(&places)),
        }
    }

    fn highlight(&mut self, plot: Area, point: ChartPoint) {
        let (across, down) = place(plot, point);
        let centre = Area::new(plot.left + across as i32, plot.top + down as i32, 0, 0);
        let guide = Area::new(centre.left, plot.top, self.px(0.06), plot.height());
        self.rounded_box(guide, 0, self.colour(Role::Dim), 0.4);
        self.circle(centre.inset(-self.px(0.6)), Some(self.px(0.18)), self.colour(Role::Text));
    }
}

/// Where `point` is, from the top left corner of `plot`.
fn place(plot: Area, point: ChartPoint) -> Position {
    let share = |value: f32| if value.is_nan() { 0.0 } else { value.clamp(0.0, 1.0) };
    (share(point.x) * plot.width() as f32, (1.0 - share(point.y)) * plot.height() as f32)
}

fn dots(places: &[Position], radius: f32) -> Mask {
    let mut path = PathBuilder::new();
    for &(x, y) in places {
        path.push_circle(x, y, radius);
    }
    path::mask(path.finish())
}

/// The corners of a line that keeps each height until the next place, on whole pixels to be sharp.
fn steps(places: &[Position]) -> Vec<Position> {
    let corners = places.array_windows().flat_map(|&[from, to]| [from, (to.0, from.1), to]);
    corners.map(|(x, y)| (x.round(), y.round())).collect()
}

/// What lies between a line and the `floor`, fading towards the floor.
fn area_under(places: &[Position], floor: f32) -> Mask {
    let feet = [places.last(), places.first()].into_iter().flatten().map(|&(x, _)| (x, floor));
    let corners: Vec<Position> = places.iter().copied().chain(feet).collect();
    let mut mask = path::mask(lines(&corners));
    let (width, height) = (mask.area.width().max(1) as usize, mask.area.height() as f32);
    for (down, row) in mask.coverage.chunks_mut(width).enumerate() {
        let strength = 1.0 - 0.9 * down as f32 / height;
        for cover in row {
            *cover = (f32::from(*cover) * strength) as u8;
        }
    }
    mask
}
