//! Lines of text: aligning them, key caps, and making them fit.

use game_shell::scene::{Align, Rgb, Role, Span, Style, Text};

use crate::area::Area;
use crate::command::Shape;
use crate::draw_list::DrawList;
use crate::font::Font;
use crate::metrics::{CAP_MARGIN, Metrics, Run};

/// Text that is too wide shrinks to this share of its size before it is cut.
const SMALLEST: f32 = 0.7;
/// How far letters reach below the baseline, in ems.
const DESCENT: f32 = 0.21;
/// The pixels that a width may lose on its way through the shell's arithmetic.
const ROUNDING_ERROR: f32 = 0.01;

impl DrawList<'_> {
    pub(crate) fn text(&mut self, text: &Text) {
        let area = self.area(text.rect);
        // Text that was given its measured width must not shrink because the edges were rounded.
        let room = (text.rect.width * self.column + ROUNDING_ERROR).max(area.width() as f32);
        self.spans(area, room, &text.spans, text.align);
    }

    /// Draws `spans` in `area`, no wider than `room` pixels.
    pub(crate) fn spans(&mut self, area: Area, room: f32, spans: &[Span], align: Align) {
        let runs = self.fit(spans, room, area.height() as f32);
        let Some(tallest) = runs.iter().map(|run| run.font).max_by_key(|font| font.capital())
        else {
            return;
        };
        let centred = area.middle(0, tallest.capital()).bottom;
        let baseline = centred.min(area.bottom - (tallest.em() * DESCENT).round() as i32);
        let spare = (area.width() as f32 - total(&runs)).max(0.0);
        let indent = match align {
            Align::Left => 0.0,
            Align::Centre => (spare / 2.0).floor(),
            Align::Right => spare.floor(),
        };
        let mut x = area.left as f32 + indent;
        self.clipped(area, |list| {
            for (run, span) in runs.iter().zip(spans) {
                let colour = list.colour(span.role);
                if run.has_cap {
                    list.key_cap(run, colour, x, area);
                } else {
                    list.glyphs(&run.text, run.font, colour, x, baseline);
                }
                x += run.width;
            }
        });
    }

    /// A few characters in the very middle of `area`, such as the number on a tile.
    pub(crate) fn centred_text(&mut self, area: Area, text: &str, font: Font, colour: Rgb) {
        let x = area.left as f32 + (area.width() as f32 - font.width(text)) / 2.0;
        self.glyphs(text, font, colour, x, area.middle(0, font.capital()).bottom);
    }

    fn glyphs(&mut self, text: &str, font: Font, colour: Rgb, x: f32, baseline: i32) {
        for (glyph, x) in font.place(text, x) {
            let area = self.masks.get(glyph).area.moved(x, baseline);
            self.push(area, Shape::Glyph(colour, glyph), 1.0);
        }
    }

    fn key_cap(&mut self, run: &Run<'_>, colour: Rgb, x: f32, line: Area) {
        let strip = line.middle(0, self.px(2.2).min(line.height()));
        let margin = CAP_MARGIN * run.font.em();
        let [left, right] = [x + margin, x + run.width - margin].map(|x| x.round() as i32);
        let cap = Area { left, right, ..strip };
        if self.theme.is_bevelled() {
            self.bevel(cap, self.px(0.1), true);
        } else {
            // It is translucent, so that it shows on a selected row too.
            self.rounded_box(cap, self.px(0.5), self.colour(Role::Dim), 0.22);
        }
        self.centred_text(cap, &run.text, run.font, colour);
    }

    /// Measures `spans`, giving up first size, then key caps, then the end, until they fit.
    fn fit<'a>(&self, spans: &'a [Span], room: f32, height: f32) -> Vec<Run<'a>> {
        let metrics = Metrics::new(self.column);
        let em = |style| match style {
            Style::Banner => 0.8 * height,
            _ => metrics.em(style).min(height),
        };
        let is_banner = spans.iter().any(|span| span.style == Style::Banner);
        let smallest = if is_banner { 0.0 } else { SMALLEST };
        let mut runs = Vec::new();
        for allow_caps in [true, false] {
            let measure = |scale: f32| -> Vec<Run<'a>> {
                spans
                    .iter()
                    .map(|span| Run::new(span, em(span.style) * scale, allow_caps))
                    .collect()
            };
            runs = measure(1.0);
            if total(&runs) > room {
                runs = measure((room / total(&runs)).max(smallest));
            }
            if total(&runs) <= room {
                return runs;
            }
        }
        cut(&mut runs, room);
        runs
    }
}

/// Shortens the line from its end, where an ellipsis shows the loss.
fn cut(runs: &mut Vec<Run<'_>>, room: f32) {
    while let Some(mut last) = runs.pop() {
        let room = room - total(runs);
        let ends: Vec<usize> = last.text.char_indices().map(|(index, _)| index).collect();
        let shortened = |end: usize| format!("{}…", last.text[..end].trim_end());
        let fitting = ends.partition_point(|&end| last.font.width(&shortened(end)) <= room);
        if let Some(&end) = ends[..fitting].last() {
            last.text = shortened(end).into();
            last.width = last.font.width(&last.text);
            runs.push(last);
            return;
        }
    }
}

fn total(runs: &[Run<'_>]) -> f32 {
    runs.iter().map(|run| run.width).sum()
}
