//! Widgets side by side, on as many lines as they need.

use super::widget::{Element, Widget, fits};
use crate::scene::{Extent, Rect};
use crate::ui::canvas::Canvas;
use crate::ui::measures::{Measures, Space};

pub(crate) struct Wrap<'a> {
    gap: Space,
    children: Vec<Element<'a>>,
    is_stretched: bool,
}

pub(crate) fn wrap<'a>(
    gap: Space,
    children: impl IntoIterator<Item = impl Widget + 'a>,
) -> Wrap<'a> {
    let children = children.into_iter().map(|child| Box::new(child) as Element).collect();
    Wrap { gap, children, is_stretched: false }
}

/// Widens `widths` until they fill `room`. They come out equal if the widest allows that.
pub(in crate::ui) fn spread(widths: &mut [f32], room: f32, measures: &Measures) {
    let count = widths.len() as f32;
    if widths.iter().all(|&width| fits(width * count, room)) {
        widths.fill(0.0);
    }
    let mut spare = (room - widths.iter().sum::<f32>()).max(0.0);
    for (done, width) in widths.iter_mut().enumerate() {
        let share = spare / (count - done as f32);
        let share = if measures.is_coarse() { share.floor() } else { share };
        *width += share;
        spare -= share;
    }
}

#[derive(Default)]
struct Line {
    widths: Vec<f32>,
    size: Extent,
}

impl Wrap<'_> {
    /// Each line is stretched to the whole width.
    pub(crate) fn stretched(self) -> Self {
        Self { is_stretched: true, ..self }
    }

    pub(crate) fn is_one_line(&self, room: Extent, measures: &Measures) -> bool {
        self.lines(room, measures).len() <= 1
    }

    fn lines(&self, room: Extent, measures: &Measures) -> Vec<Line> {
        let gap = measures.space(self.gap).columns;
        let mut lines: Vec<Line> = Vec::new();
        for size in self.children.iter().map(|child| child.measure(room, measures)) {
            match lines.last_mut() {
                Some(line) if fits(line.size.columns + gap + size.columns, room.columns) => {
                    line.widths.push(size.columns);
                    line.size.columns += gap + size.columns;
                    line.size.rows = line.size.rows.max(size.rows);
                }
                _ => lines.push(Line { widths: vec![size.columns], size }),
            }
        }
        lines
    }
}

impl Widget for Wrap<'_> {
    fn measure(&self, room: Extent, measures: &Measures) -> Extent {
        let (lines, gap) = (self.lines(room, measures), measures.space(self.gap).rows);
        let columns = lines.iter().map(|line| line.size.columns).fold(0.0, f32::max);
        let rows: f32 = lines.iter().map(|line| line.size.rows + gap).sum();
        Extent { columns, rows: (rows - gap).max(0.0) }
    }

    fn draw(&self, mut rect: Rect, canvas: &mut Canvas) {
        let gap = canvas.measures.space(self.gap);
        let mut children = self.children.iter();
        for Line { mut widths, size } in self.lines(rect.extent(), &canvas.measures) {
            let mut strip = rect.cut_top(size.rows);
            rect.cut_top(gap.rows);
            if self.is_stretched {
                let gaps = gap.columns * (widths.len() - 1) as f32;
                spread(&mut widths, strip.width - gaps, &canvas.measures);
            }
            for (width, child) in widths.into_iter().zip(&mut children) {
                child.draw(strip.cut_left(width), canvas);
                strip.cut_left(gap.columns);
            }
        }
    }
}
