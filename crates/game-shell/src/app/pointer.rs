//! Telling clicks on buttons and rows from presses that are meant for a board.

use crate::input::{Button, Stroke};
use crate::scene::{Point, Touch};
use crate::ui::{Event, Surface, Target, Zone};

#[derive(Default)]
pub(super) struct Pointer {
    /// What could be clicked and dragged in the last scene.
    pub(super) surface: Surface,
    pub(super) at: Option<Point>,
    /// The target that the left button went down on.
    pressed: Option<Target>,
    /// The buttons whose presses went to the screen, which must hear of their releases.
    passed_on: Vec<Button>,
}

impl Pointer {
    pub(super) fn move_to(&mut self, point: Point) {
        self.at = Some(point);
    }

    /// Returns whether the press is the screen's, and not the start of a click.
    pub(super) fn press(&mut self, button: Button, point: Point) -> bool {
        self.move_to(point);
        self.passed_on.retain(|&held| held != button);
        let may_click = button == Button::Left && self.passed_on.is_empty();
        self.pressed = if may_click { self.hovered() } else { None };
        if self.pressed.is_none() {
            self.passed_on.push(button);
        }
        self.pressed.is_none()
    }

    pub(super) fn release(&mut self, button: Button, point: Point) -> Option<Event> {
        self.move_to(point);
        if self.passed_on.contains(&button) {
            self.passed_on.retain(|&held| held != button);
            return Some(Event::Release(button, point));
        }
        let pressed = self.pressed.take()?;
        (self.hovered() == Some(pressed)).then_some(match pressed {
            Target::Key(key) | Target::Hold { key, .. } => Event::Key(key, Stroke::Tap),
            target => Event::Click(target),
        })
    }

    /// The buttons that are down will go up where we cannot see it.
    pub(super) fn let_go(&mut self) {
        self.passed_on.clear();
        self.pressed = None;
    }

    /// What it is over, and what it is doing to that.
    pub(super) fn touched(&self) -> Option<(Target, Touch)> {
        let target = self.hovered()?;
        match self.pressed {
            None if self.passed_on.is_empty() => Some((target, Touch::Hovered)),
            Some(pressed) if pressed == target => Some((target, Touch::Pressed)),
            _ => None,
        }
    }

    fn hovered(&self) -> Option<Target> {
        self.target_at(self.at?)
    }

    pub(super) fn target_at(&self, point: Point) -> Option<Target> {
        let target = self.surface.hotspots.iter().rfind(|it| it.rect.contains(point))?.target;
        // A slider may lie on the cover that hides what has scrolled away.
        let is_slider = target == Target::Nothing && self.zone_at(point) == Some(Zone::Slider);
        (!is_slider).then_some(target)
    }

    pub(super) fn zone_at(&self, point: Point) -> Option<Zone> {
        self.surface.zones.iter().rfind(|(rect, _)| rect.contains(point)).map(|&(_, zone)| zone)
    }
}
