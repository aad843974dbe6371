//! What keys and the mouse do to a form.

use std::cell::Cell;

use super::digits::Digits;
use super::slider;
use crate::input::{Button, Key};
use crate::scene::{Point, Rect};
use crate::settings::{AnySetting, Change, SettingGroup, Settings, Value};
use crate::ui::event::{Event, Target};
use crate::ui::hint::Hint;
use crate::ui::widgets::menu::{Menu, Pick};

pub(crate) struct Form {
    pub(super) groups: Vec<SettingGroup>,
    pub(super) menu: Menu,
    /// Where each row's slider was last drawn.
    pub(super) tracks: Vec<Cell<Rect>>,
    pub(super) edit: Option<Edit>,
}

/// A number that is being entered in the selected row.
#[derive(Clone, Copy)]
pub(super) enum Edit {
    /// Its digits so far. It takes effect as it grows.
    Typing(Digits),
    /// It takes effect on release, as a new scale would move the slider under the pointer.
    Dragging(u32),
}

impl Form {
    pub(crate) fn new(groups: Vec<SettingGroup>) -> Self {
        let mut form =
            Self { groups: Vec::new(), menu: Menu::default(), tracks: Vec::new(), edit: None };
        form.offer(groups);
        form
    }

    /// Shows other settings, and keeps the keyboard in its row.
    pub(crate) fn offer(&mut self, groups: Vec<SettingGroup>) {
        self.groups = groups;
        let count = self.rows().count();
        self.tracks = vec![Cell::default(); count];
        self.menu.selected = self.menu.selected.min(count.saturating_sub(1));
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &'static dyn AnySetting> {
        self.groups.iter().flat_map(|group| group.settings.iter().copied())
    }

    pub(super) fn selected(&self) -> Option<&'static dyn AnySetting> {
        self.rows().nth(self.menu.selected)
    }

    /// Its keys, for the last line.
    pub(crate) fn hints(&self) -> Vec<Hint> {
        let is_number = self.selected().is_some_and(|setting| setting.numbers().is_some());
        let mut hints = vec![Hint::named("↑ ↓", "choose"), Hint::named("← →", "change")];
        hints.extend(is_number.then(|| Hint::named("0-9", "type")));
        hints
    }

    pub(crate) fn stop_editing(&mut self) {
        self.edit = None;
    }

    /// The change that `event` makes, if any.
    pub(crate) fn handle(&mut self, event: Event, settings: &Settings) -> Option<Change> {
        let new = match event {
            Event::Press(Button::Left, point) => {
                self.grab(point);
                None
            }
            Event::Pointer(point) if self.dragged().is_some() => {
                self.drag_to(point);
                None
            }
            Event::Release(Button::Left, _) => {
                let number = self.dragged()?;
                self.edit = None;
                Some(Value::Number(number))
            }
            Event::Click(Target::Choice { row, place }) => {
                self.edit = None;
                self.menu.selected = row;
                self.selected()?.choices().into_iter().nth(place)
            }
            Event::Click(_) | Event::Scroll(..) => self.browse(event, settings),
            _ if event.typed().is_some() => self.browse(event, settings),
            _ => None,
        }?;
        let setting = self.selected()?;
        (new != setting.value(settings)).then(|| setting.change(new))
    }

    fn browse(&mut self, event: Event, settings: &Settings) -> Option<Value> {
        let edit = self.edit.take();
        let pick = self.menu.handle(event, self.tracks.len());
        let setting = self.selected()?;
        let is_switch = matches!(setting.value(settings), Value::Switch(_));
        match (pick, setting.numbers()) {
            (Some(Pick::Adjust { up, .. }), _) => Some(setting.adjusted(settings, up)),
            // A click beside a row's chips must not choose one of them.
            (Some(Pick::Choose(_)), None) if is_switch || event.pressed().is_some() => {
                Some(setting.adjusted(settings, true))
            }
            (None, Some(numbers)) => {
                let key = event.typed()?;
                let so_far = match (edit, setting.value(settings)) {
                    (Some(Edit::Typing(digits)), _) => digits,
                    (_, Value::Number(old)) if key == Key::Backspace => Digits::of(old, numbers),
                    _ => Digits::default(),
                };
                let digits = so_far.after(key, numbers)?;
                // The frames have become milliseconds, which ends the number.
                self.edit = (key != Key::Char('f')).then_some(Edit::Typing(digits));
                Some(numbers.limit(digits.number(numbers)))
            }
            _ => None,
        }
    }

    fn dragged(&self) -> Option<u32> {
        if let Some(Edit::Dragging(number)) = self.edit { Some(number) } else { None }
    }

    fn grab(&mut self, point: Point) {
        // The handle reaches beyond the ends of its track.
        let is_hit = |track: Rect| track.width > 0.0 && track.inset(-1.0, 0.0).contains(point);
        if let Some(row) = self.tracks.iter().position(|track| is_hit(track.get())) {
            self.menu.selected = row;
            self.drag_to(point);
        }
    }

    fn drag_to(&mut self, point: Point) {
        let track = self.tracks[self.menu.selected].get();
        let share = (point.x - track.x) / track.width;
        let numbers = self.selected().and_then(<dyn AnySetting>::numbers);
        self.edit = numbers.map(|numbers| Edit::Dragging(slider::number_at(share, numbers)));
    }
}
