//! Panels, lists, meters and charts.

use game_shell::scene::{
    Align, Chart, List, Meter, Panel, PanelKind, Rgb, Role, Span, Style, Touch,
};

use crate::area::Area;
use crate::colour::BLACK;
use crate::command::Shape;
use crate::draw_list::DrawList;
use crate::font::Font;
use crate::sprites::SpriteKind;

impl DrawList<'_> {
    pub(crate) fn panel(&mut self, panel: &Panel) {
        let area = self.area(panel.rect);
        let radius = self.px(1.2).min(area.height() / 4);
        let is_dialog = panel.kind == PanelKind::Dialog;
        if is_dialog {
            self.push(self.clip, Shape::Fill(self.colour(Role::Background).mix(BLACK, 0.35)), 0.72);
        }
        let touch = if let PanelKind::Button(touch) = panel.kind { Some(touch) } else { None };
        let fill = self.touched(self.colour(Role::Panel), touch.unwrap_or_default());
        self.rounded_box(area, radius, fill, 1.0);
        if self.theme.is_bevelled() {
            let raised = is_dialog || touch.is_some_and(|touch| touch != Touch::Pressed);
            self.bevel(area, self.px(0.25), raised);
        } else if is_dialog || touch.is_some() || self.theme.is_patterned() {
            self.outline(area, radius, self.px(0.1), self.colour(Role::Line));
        }

        let (role, style) =
            if is_dialog { (Role::Text, Style::Strong) } else { (Role::Dim, Style::Label) };
        let heading = Area {
            left: area.left + self.px(1.6),
            top: area.top + self.px(0.9),
            right: area.right - self.px(1.0),
            bottom: area.top + self.px(3.0),
        };
        let title = Span::new(&panel.title, role, style);
        self.spans(heading, heading.width() as f32, &[title], Align::Left);
    }

    pub(crate) fn list(&mut self, list: &List) {
        for row in &list.rows {
            let area = self.area(row.rect);
            if row.selected || row.touch != Touch::None {
                let fill = self.touched(self.colour(Role::Line), row.touch);
                let is_firm = row.selected || row.touch == Touch::Pressed;
                self.rounded_box(area, self.px(0.7), fill, if is_firm { 1.0 } else { 0.45 });
            }
            if row.selected {
                let margin = Area { right: area.left + self.px(2.0), ..area };
                let side = self.px(1.0);
                self.push(margin.middle(side, side), Shape::Sprite(SpriteKind::Marker), 1.0);
            }
            for cell in &row.cells {
                self.text(cell);
            }
        }
    }

    fn touched(&self, fill: Rgb, touch: Touch) -> Rgb {
        match touch {
            Touch::None => fill,
            Touch::Hovered => fill.mix(self.colour(Role::Text), 0.08),
            Touch::Pressed => fill.mix(self.colour(Role::Accent), 0.16),
        }
    }

    pub(crate) fn meter(&mut self, meter: &Meter) {
        let area = self.area(meter.rect);
        let upright = area.height() > area.width();
        let room = area.width().min(area.height());
        let thickness = self.px(if upright { 0.8 } else { 0.6 }).min(room);
        let track = if upright {
            area.middle(thickness, area.height())
        } else {
            area.middle(area.width(), thickness)
        };
        let filled = |fraction: f32| {
            let length = |whole: i32| (whole as f32 * fraction.clamp(0.0, 1.0)).round() as i32;
            if upright {
                Area { top: track.bottom - length(track.height()), ..track }
            } else {
                Area { right: track.left + length(track.width()), ..track }
            }
        };
        // The square around the end of the filled part.
        let square_at = |fraction: f32, side: i32| {
            let bar = filled(fraction);
            let end = if upright {
                Area { bottom: bar.top, ..bar }
            } else {
                Area { left: bar.right, ..bar }
            };
            end.middle(side, side)
        };

        self.rounded_box(track, thickness, self.colour(Role::Line), 1.0);
        self.rounded_box(filled(meter.fraction), thickness, self.colour(meter.role), 1.0);
        for notch in &meter.notches {
            let badge = square_at(notch.fraction, self.px(1.4));
            self.circle(badge, None, self.colour(notch.role));
            let font = Font::new(self.column, true);
            self.centred_text(badge, &notch.sign.to_string(), font, self.colour(Role::Background));
        }
        if meter.handle {
            let handle = square_at(meter.fraction, self.px(1.6));
            self.circle(handle, None, self.colour(meter.role));
            self.circle(handle.inset(self.px(0.3)), None, self.colour(Role::Text));
        }
    }

    pub(crate) fn chart(&mut self, chart: &Chart) {
        let area = self.area(chart.rect);
        let colour = self.colour(chart.role);
        let dot = self.px(0.3);
        let width = self.px(0.2);
        let plot = area.inset(dot);
        for level in 0..=2 {
            let y = plot.top + plot.height() * level / 2;
            self.fill(Area::new(area.left, y, area.width(), 1), self.colour(Role::Line));
        }

        let gaps = chart.values.len() as i32 - 1;
        let point = |(index, value): (i32, &f32)| {
            let x = if gaps == 0 { plot.width() / 2 } else { plot.width() * index / gaps };
            (plot.left + x, plot.bottom - (plot.height() as f32 * value.clamp(0.0, 1.0)) as i32)
        };
        let points: Vec<(i32, i32)> = (0..).zip(&chart.values).map(point).collect();
        for &ends in points.array_windows() {
            let [(x0, y0), (x1, y1)] = ends;
            for x in x0..x1 {
                let top = y0 + (y1 - y0) * (x - x0) / (x1 - x0);
                self.push(Area::new(x, top, 1, plot.bottom - top), Shape::Fill(colour), 0.14);
            }
            let bounds = Area { left: x0, top: y0.min(y1), right: x1, bottom: y0.max(y1) };
            self.push(bounds.inset(-width), Shape::Line { colour, ends, width }, 1.0);
        }
        for (x, y) in points {
            self.circle(Area::new(x, y, 0, 0).inset(-dot), None, colour);
        }
    }
}
