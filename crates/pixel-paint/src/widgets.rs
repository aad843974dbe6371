//! Lists and meters.

use game_shell::scene::{List, Meter, Role, Row, Touch};

use crate::area::Area;
use crate::colour::{WHITE, ink_on};
use crate::draw_list::DrawList;
use crate::font::{Face, Font};

impl DrawList<'_> {
    pub(crate) fn list(&mut self, list: &List) {
        for row in &list.rows {
            self.row(row);
            for cell in &row.cells {
                self.text(cell);
            }
        }
    }

    /// The selected row has a bar at its left, so that colour is not the only sign.
    fn row(&mut self, row: &Row) {
        let area = self.area(row.rect);
        let accent = self.colour(Role::Accent);
        if row.selected {
            let fill = self.colour(Role::Panel).mix(self.colour(Role::Line), 0.6).mix(accent, 0.1);
            self.rounded_box(area, self.px(0.7), self.touched(fill, row.touch), 1.0);
            let margin = Area { right: area.left + self.px(1.7), ..area };
            let bar = margin.middle(self.px(0.35), area.height() / 2);
            self.rounded_box(bar, bar.width(), accent, 1.0);
        } else if row.touch != Touch::None {
            let fill = self.touched(self.colour(Role::Line), row.touch);
            self.rounded_box(area, self.px(0.7), fill, 0.45);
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
        let bar = filled(meter.fraction);
        if upright {
            self.glow(bar, thickness, self.px(1.2), self.colour(meter.role), 0.4);
        }
        self.rounded_box(bar, thickness, self.colour(meter.role), 1.0);
        for notch in &meter.notches {
            let badge = square_at(notch.fraction, self.px(1.4));
            self.circle(badge, None, self.colour(notch.role));
            let font = Font::new(Face::Bold, self.column);
            self.centred_text(
                badge,
                &notch.sign.to_string(),
                font,
                ink_on(self.colour(notch.role)),
            );
        }
        if meter.handle {
            let handle = square_at(meter.fraction, self.px(1.6));
            self.circle(handle, None, self.colour(meter.role));
            self.circle(handle.inset(self.px(0.3)), None, WHITE);
        }
    }
}
