//! Lines of text: aligning them, icons, key caps and pills, and making them fit.

use game_shell::scene::{Align, Icon, Rgb, Role, Span, Style, Text};

use crate::area::Area;
use crate::colour::{BLACK, ink_on};
use crate::command::Shape;
use crate::draw_list::DrawList;
use crate::font::{Font, Glyph};
use crate::metrics::{Backing, MARGIN, Metrics, Run};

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
        for (run, span) in runs.iter().zip(spans) {
            let mut colour = self.colour(span.role);
            if span.style == Style::Chosen {
                colour = ink_on(colour);
            }
            if span.style == Style::Callout && self.has_glows() && run.icon.is_none() {
                self.halo(run, colour, x, baseline);
            }
            self.clipped(area, |list| list.run(run, colour, x, baseline, area));
            x += run.width;
        }
    }

    fn run(&mut self, run: &Run<'_>, colour: Rgb, x: f32, baseline: i32, line: Area) {
        let em = run.font.em();
        let between = |margin: f32| {
            let [left, right] = [x + margin, x + run.width - margin].map(|x| x.round() as i32);
            Area { left, right, ..line }
        };
        let room = match run.backing {
            Backing::None if run.icon.is_none() => {
                return self.glyphs(&run.text, run.font, colour, x, baseline);
            }
            Backing::Leds => return self.leds(between(0.0), &run.text, em),
            Backing::None => between(0.0),
            Backing::KeyCap => self.key_cap(between(MARGIN * em), run.font),
            Backing::Pill => self.pill(between(MARGIN * em), run.font, colour),
        };
        match run.icon {
            Some(icon) => self.icon(room, icon, run.icon_side().min(line.height()), colour, 1.0),
            None => self.centred_text(room, &run.text, run.font, colour),
        }
    }

    /// A few characters in the very middle of `area`, such as the number on a tile.
    pub(crate) fn centred_text(&mut self, area: Area, text: &str, font: Font, colour: Rgb) {
        let x = area.left as f32 + (area.width() as f32 - font.width(text)) / 2.0;
        self.glyphs(text, font, colour, x, area.middle(0, font.capital()).bottom);
    }

    /// An icon of `side` pixels in the middle of `area`.
    pub(crate) fn icon(&mut self, area: Area, icon: Icon, side: i32, colour: Rgb, opacity: f32) {
        let square = area.middle(side, side);
        self.glyph(Glyph::icon(icon, side), (square.left, square.bottom), colour, opacity);
    }

    fn glyphs(&mut self, text: &str, font: Font, colour: Rgb, x: f32, baseline: i32) {
        for (glyph, x) in font.place(text, x) {
            self.glyph(glyph, (x, baseline), colour, 1.0);
        }
    }

    fn glyph(&mut self, glyph: Glyph, (x, y): (i32, i32), colour: Rgb, opacity: f32) {
        let area = self.masks.glyph(glyph).area.moved(x, y);
        self.push(area, Shape::Glyph(colour, glyph), opacity);
    }

    /// The glow behind a run. It alone may reach beyond the text's room.
    fn halo(&mut self, run: &Run<'_>, colour: Rgb, x: f32, baseline: i32) {
        let blur = (0.22 * run.font.em()) as u8;
        for (glyph, x) in run.font.place(&run.text, x) {
            self.glyph(glyph.blurred(blur), (x, baseline), colour, 0.6);
        }
    }

    /// Draws a key cap in `room`, and returns its face.
    fn key_cap(&mut self, room: Area, font: Font) -> Area {
        let cap = strip_around(room, font);
        if self.theme.is_bevelled() {
            self.fill(cap, self.colour(Role::Panel));
            self.bevel(cap, self.px(0.1), true);
            return cap;
        }
        let radius = self.px(0.5);
        let face = self.colour(Role::Line).mix(self.colour(Role::Dim), 0.08);
        self.rounded_box(cap.moved(0, self.px(0.15)), radius, BLACK, 0.3);
        self.rounded_box(cap, radius, face, 1.0);
        cap
    }

    fn pill(&mut self, room: Area, font: Font, colour: Rgb) -> Area {
        let pill = strip_around(room, font);
        self.rounded_box(pill, pill.height(), colour, 0.16);
        pill
    }

    /// Measures `spans`, giving up first size, then key caps, then the end, until they fit.
    fn fit<'a>(&self, spans: &'a [Span], room: f32, height: f32) -> Vec<Run<'a>> {
        let metrics = Metrics::new(self.column, self.theme);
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
                    .map(|span| metrics.run(span, em(span.style) * scale, allow_caps))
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

/// The part of `room` that has as much space above capitals in `font` as below them.
fn strip_around(room: Area, font: Font) -> Area {
    let padding = ((0.48 * font.em()).round() as i32).min((room.height() - font.capital()) / 2);
    let capitals = room.middle(room.width(), font.capital());
    Area { top: capitals.top - padding, bottom: capitals.bottom + padding, ..room }
}

/// Shortens the line from its end, where an ellipsis shows the loss.
fn cut(runs: &mut Vec<Run<'_>>, room: f32) {
    while let Some(last) = runs.pop() {
        let room = room - total(runs);
        let text = if last.icon.is_some() { "" } else { &last.text };
        let ends: Vec<usize> = text.char_indices().map(|(index, _)| index).collect();
        let shortened = |end: usize| last.reworded(format!("{}…", text[..end].trim_end()));
        let fitting = ends.partition_point(|&end| shortened(end).width <= room);
        if let Some(&end) = ends[..fitting].last() {
            runs.push(shortened(end));
            return;
        }
    }
}

fn total(runs: &[Run<'_>]) -> f32 {
    runs.iter().map(|run| run.width).sum()
}
