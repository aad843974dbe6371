//! A menu of settings.

use super::menu::{Entry, Menu, Pick};
use crate::input::Key;
use crate::settings::{AnySetting, Change, Numbers, Settings, Value};
use crate::ui::event::Event;

#[derive(Debug, Default)]
pub(crate) struct Form {
    pub(crate) menu: Menu,
    /// The row that a number is being typed into, and its digits so far. It takes effect as it grows.
    typing: Option<(usize, u32)>,
}

impl Form {
    /// A row for each of `rows`.
    pub(crate) fn entries(
        &self,
        rows: &[&'static dyn AnySetting],
        settings: &Settings,
    ) -> Vec<Entry> {
        let entry = |(row, setting): (usize, &&'static dyn AnySetting)| {
            Entry::new(setting.about().label).value(match self.typing {
                Some((typed_into, number)) if typed_into == row => format!("{number}_"),
                _ => setting.show(settings),
            })
        };
        rows.iter().enumerate().map(entry).collect()
    }

    pub(crate) fn stop_typing(&mut self) {
        self.typing = None;
    }

    /// The change that `event` and the menu's `pick` make to the selected one of `rows`.
    pub(crate) fn change(
        &mut self,
        rows: &[&'static dyn AnySetting],
        event: Event,
        pick: Option<Pick>,
        settings: &Settings,
    ) -> Option<Change> {
        if event.typed().is_none() && pick.is_none() {
            return None;
        }
        let row = self.menu.selected;
        let so_far = self
            .typing
            .take()
            .filter(|&(typed_into, _)| typed_into == row)
            .map(|(_, so_far)| so_far);
        let setting = *rows.get(row)?;
        let old = setting.value(settings);
        let new = match (pick, setting.numbers()) {
            (Some(Pick::Adjust { up, .. }), _) => setting.adjusted(settings, up),
            (Some(Pick::Choose(_)), None) => setting.adjusted(settings, true),
            (None, Some(numbers)) => {
                let number = typed_number(event.typed()?, so_far, &old, numbers)?;
                self.typing = Some((row, number));
                numbers.limit(number)
            }
            _ => return None,
        };
        (new != old).then(|| setting.change(new))
    }
}

fn typed_number(key: Key, so_far: Option<u32>, old: &Value, numbers: Numbers) -> Option<u32> {
    match (key, old) {
        (Key::Char(digit), _) => {
            Some((so_far.unwrap_or(0) * 10 + digit.to_digit(10)?).min(numbers.most))
        }
        (Key::Backspace, &Value::Number(old)) => Some(so_far.unwrap_or(old) / 10),
        _ => None,
    }
}
