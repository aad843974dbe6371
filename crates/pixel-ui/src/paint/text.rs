//! Lines of text: styles, key caps, and making them fit.

use game_shell::scene::{Align, Rgb, Role, Span, Style, Text};

use super::Area;
use super::font::Font;
use super::sketch::{Shape, Sketch};

/// Text that is too wide shrinks to this share of its size before it is cut.
const SMALLEST: f32 = 0.7;
/// How far letters reach below the baseline, in ems.
const DESCENT: f32 = 0.21;
/// The room on each side of a key's name, inside its cap and outside it, in ems.
const CAP_PADDING: f32 = 0.6;
const CAP_MARGIN: f32 = 0.2;

/// A span, measured.
struct Run {
    text: String,
    colour: Rgb,
    font: Font,
    /// With its key cap, if it has one.
    width: f32,
    capped: bool,
}

impl Sketch<'_> {
    pub(super) fn text(&mut self, text: &Text) {
        self.spans(self.area(text.rect), &text.spans, text.align);
    }

    pub(super) fn spans(&mut self, area: Area, spans: &[Span], align: Align) {
        let runs = self.fit(area, spans);
        let Some(tallest) = runs.iter().map(|run| run.font).max_by_key(|font| font.capital())
        else {
            return;
        };
        let centred = area.middle(0, tallest.capital()).bottom;
        let baseline = centred.min(area.bottom - (tallest.em() * DESCENT).round() as i32);
        let spare = area.width() as f32 - total(&runs);
        let mut x = area.left as f32
            + match align {
                Align::Left => 0.0,
                Align::Centre => (spare / 2.0).floor(),
                Align::Right => spare.floor(),
            };
        self.clipped(area, |sketch| {
            for run in &runs {
                if run.capped {
                    sketch.key_cap(run, x, area);
                } else {
                    sketch.glyphs(&run.text, run.font, run.colour, x, baseline);
                }
                x += run.width;
            }
        });
    }

    /// A few characters in the very middle of `area`, such as the number on a tile.
    pub(super) fn sign(&mut self, area: Area, text: &str, font: Font, colour: Rgb) {
        let x = area.left as f32 + (area.width() as f32 - self.fonts.width(text, font)) / 2.0;
        self.glyphs(text, font, colour, x, area.middle(0, font.capital()).bottom);
    }

    fn glyphs(&mut self, text: &str, font: Font, colour: Rgb, x: f32, baseline: i32) {
        for (glyph, x) in self.fonts.set(text, font, x) {
            let area = self.fonts.mask(glyph).area.moved(x, baseline);
            self.stamp(area, Shape::Glyph(colour, glyph), 1.0);
        }
    }

    fn key_cap(&mut self, run: &Run, x: f32, line: Area) {
        let strip = line.middle(0, self.px(2.2).min(line.height()));
        let margin = CAP_MARGIN * run.font.em();
        let [left, right] = [x + margin, x + run.width - margin].map(|x| x.round() as i32);
        let cap = Area { left, right, ..strip };
        if self.theme.is_bevelled() {
            self.bevel(cap, self.px(0.1), true);
        } else {
            // Translucent, so that it shows on a selected row too.
            self.plate(cap, self.px(0.5), self.colour(Role::Dim), 0.22);
        }
        self.sign(cap, &run.text, run.font, run.colour);
    }

    /// Measures `spans`, giving up first size, then key caps, then the end, until they fit.
    fn fit(&self, area: Area, spans: &[Span]) -> Vec<Run> {
        let room = area.width() as f32;
        let is_banner = spans.iter().any(|span| span.style == Style::Banner);
        let mut runs = Vec::new();
        for caps in [true, false] {
            let measure = |scale| -> Vec<Run> {
                spans.iter().map(|span| self.measure(span, area, scale, caps)).collect()
            };
            runs = measure(1.0);
            if total(&runs) > room {
                let scale = room / total(&runs);
                runs = measure(if is_banner { scale } else { scale.max(SMALLEST) });
            }
            if total(&runs) <= room {
                return runs;
            }
        }
        self.cut(&mut runs, room);
        runs
    }

    fn measure(&self, span: &Span, area: Area, scale: f32, caps: bool) -> Run {
        let height = area.height() as f32;
        let body = 1.5 * self.column;
        let (em, bold) = match span.style {
            Style::Strong => (body, true),
            Style::Label => (0.77 * body, true),
            Style::Title => (1.35 * body, true),
            Style::Figure => (1.55 * body, true),
            Style::Banner => (0.8 * height, true),
            Style::Key => (0.84 * body, true),
            _ => (body, false),
        };
        let font = Font::new(em.min(height) * scale, bold);
        let text =
            if span.style == Style::Label { span.text.to_uppercase() } else { span.text.clone() };
        let capped = caps && span.style == Style::Key;
        let padding = if capped { 2.0 * (CAP_PADDING + CAP_MARGIN) * font.em() } else { 0.0 };
        let width = self.fonts.width(&text, font) + padding;
        Run { text, colour: self.colour(span.role), font, width, capped }
    }

    /// Shortens the line from its end, where an ellipsis shows the loss.
    fn cut(&self, runs: &mut Vec<Run>, room: f32) {
        while let Some(mut last) = runs.pop() {
            let room = room - total(runs);
            let ends: Vec<usize> = last.text.char_indices().map(|(index, _)| index).collect();
            let shortened = |end: usize| format!("{}…", last.text[..end].trim_end());
            let fitting =
                ends.partition_point(|&end| self.fonts.width(&shortened(end), last.font) <= room);
            if let Some(&end) = ends[..fitting].last() {
                last.text = shortened(end);
                last.width = self.fonts.width(&last.text, last.font);
                runs.push(last);
                return;
            }
        }
    }
}

fn total(runs: &[Run]) -> f32 {
    runs.iter().map(|run| run.width).sum()
}
