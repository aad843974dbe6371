//! The background, and the panels on it.

use game_shell::scene::{Align, Panel, PanelKind, Rgb, Role, Span, Style, Theme, Touch};

use crate::area::Area;
use crate::colour::{BLACK, WHITE, ink_on, is_bright};
use crate::command::Shape;
use crate::draw_list::DrawList;
use crate::mask::Mask;

impl DrawList<'_> {
    /// Fills the picture, with a light that falls from the middle of its top edge.
    pub(crate) fn background(&mut self) {
        self.background_of(self.clip);
    }

    fn background_of(&mut self, picture: Area) {
        self.fill(picture, self.colour(Role::Background));
        let light = match self.theme {
            Theme::Dark => Rgb(0x1d, 0x27, 0x40),
            Theme::Light => Rgb(0xd6, 0xe5, 0xfc),
            _ => return,
        };
        let (across, down) = (picture.width() * 9 / 20, picture.height() * 3 / 10);
        self.stencil("light", (picture.width() / 2, 0), light, 1.0, || {
            Mask::from_fn(Area::new(-across, 0, 2 * across, down), |x, y| {
                let (x, y) = (x as f32 / across as f32, y as f32 / down as f32);
                (1.0 - x * x - y * y).max(0.0).powi(2)
            })
        });
    }

    pub(crate) fn panel(&mut self, panel: &Panel) {
        let area = self.area(panel.rect);
        let tint = panel.tint.map(|role| self.colour(role));
        match panel.kind {
            PanelKind::Dialog => self.dialog(area, panel.tint),
            PanelKind::Button(touch) => self.button(area, tint, touch),
            PanelKind::Backdrop => {
                let picture = self.clip;
                self.clipped(area, |list| list.background_of(picture));
            }
            PanelKind::Inset => self.inset(area),
            PanelKind::Badge => self.badge(area, tint.unwrap_or(self.colour(Role::Dim))),
            PanelKind::Switch { is_on } => self.switch(area, is_on),
            _ => self.card(area, panel.tint, false),
        }
        if !panel.title.is_empty() {
            self.heading(area, panel);
        }
    }

    fn heading(&mut self, area: Area, panel: &Panel) {
        let (role, style) = match panel.kind {
            PanelKind::Dialog => (Role::Text, Style::Strong),
            _ => (Role::Dim, Style::Label),
        };
        let heading = Area {
            left: area.left + self.px(1.6),
            top: area.top + self.px(0.9),
            right: area.right - self.px(1.0),
            bottom: area.top + self.px(3.0),
        };
        let title = Span::new(&panel.title, role, style);
        self.spans(heading, heading.width() as f32, &[title], Align::Left);
    }

    fn card_radius(&self, area: Area) -> i32 {
        self.px(1.3).min(area.height() / 3)
    }

    fn card(&mut self, area: Area, tint: Option<Role>, is_raised: bool) {
        let fill = self.colour(Role::Panel);
        if self.theme.is_bevelled() {
            self.fill(area, fill);
            self.bevel(area, self.px(0.25), is_raised);
            if let Some(role) = tint {
                self.outline(area.inset(-self.px(0.2)), 0, self.px(0.2), self.colour(role));
            }
            return;
        }
        let radius = self.card_radius(area);
        // A grey tint only shows that the pointer is there, and a grey glow would look like dirt.
        let glowing = tint.filter(|&role| role != Role::Dim);
        if let Some(role) = glowing {
            self.glow(area, radius, self.px(2.8), self.colour(role), 0.17);
        }
        self.shaded_box(area, radius, [fill, fill.mix(self.colour(Role::Background), 0.33)]);
        let width = if glowing.is_some() { self.px(0.16) } else { self.px(0.08) };
        self.outline(area, radius, width, self.colour(tint.unwrap_or(Role::Line)));
    }

    fn dialog(&mut self, area: Area, tint: Option<Role>) {
        let background = self.colour(Role::Background);
        self.push(self.clip, Shape::Fill(background.mix(BLACK, 0.35)), 0.72);
        let shadow = if is_bright(background) { 0.16 } else { 0.45 };
        self.glow(area, self.card_radius(area), self.px(4.0), BLACK, shadow);
        self.card(area, tint, true);
    }

    fn button(&mut self, area: Area, tint: Option<Rgb>, touch: Touch) {
        if self.theme.is_bevelled() {
            let fill = tint.unwrap_or(self.colour(Role::Panel));
            self.fill(area, fill.mix(WHITE, if touch == Touch::Hovered { 0.25 } else { 0.0 }));
            self.bevel(area, self.px(0.2), touch != Touch::Pressed);
            return;
        }
        let radius = self.px(0.85).min(area.height() / 3);
        let plain = self.colour(Role::Panel).mix(self.colour(Role::Line), 0.75);
        let fill = match (tint, touch) {
            (None, _) => self.touched(plain, touch),
            (Some(tint), Touch::None) => tint,
            (Some(tint), Touch::Hovered) => tint.mix(WHITE, 0.2),
            (Some(tint), Touch::Pressed) => tint.mix(BLACK, 0.16),
        };
        if let (Some(tint), Touch::Hovered) = (tint, touch) {
            self.glow(area, radius, self.px(1.2), tint, 0.25);
        }
        self.rounded_box(area, radius, fill, 1.0);
        if self.theme.is_patterned() && tint.is_none() {
            self.outline(area, radius, self.px(0.1), self.colour(Role::Dim));
        }
    }

    /// The colour of something that is filled with `fill`, under the pointer.
    pub(crate) fn touched(&self, fill: Rgb, touch: Touch) -> Rgb {
        match touch {
            Touch::None => fill,
            Touch::Hovered => fill.mix(self.colour(Role::Text), 0.1),
            Touch::Pressed => fill.mix(self.colour(Role::Accent), 0.22),
        }
    }

    fn inset(&mut self, area: Area) {
        if self.theme.is_bevelled() {
            self.fill(area, self.colour(Role::Open));
            self.bevel(area, self.px(0.2), false);
        } else {
            self.rounded_box(area, self.px(0.9), self.colour(Role::Well), 1.0);
        }
    }

    fn switch(&mut self, area: Area, is_on: bool) {
        let off = self.colour(Role::Line).mix(self.colour(Role::Dim), 0.35);
        let track = if is_on { self.colour(Role::Accent) } else { off };
        let end = if is_on {
            Area { left: area.right - area.height(), ..area }
        } else {
            Area { right: area.left + area.height(), ..area }
        };
        let knob = end.inset(self.px(0.3));
        if self.theme.is_bevelled() {
            self.fill(area, track);
            self.bevel(area, self.px(0.2), false);
            self.fill(knob, self.colour(Role::Panel));
            self.bevel(knob, self.px(0.2), true);
        } else {
            self.rounded_box(area, area.height(), track, 1.0);
            self.circle(knob, None, if is_on { ink_on(track) } else { WHITE });
        }
    }

    fn badge(&mut self, area: Area, tint: Rgb) {
        self.rounded_box(area, area.height() / 4, tint, 0.16);
        if self.theme.is_bevelled() {
            self.bevel(area, self.px(0.1), false);
        }
    }
}
