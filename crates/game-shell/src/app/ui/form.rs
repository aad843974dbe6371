//! Changing settings in a menu.

use super::{Entry, Pick};
use crate::app::{Context, Event};
use crate::input::Key;
use crate::settings::{Change, Kind, Setting, Settings};

/// The number that is being typed, digit by digit. It takes effect as it grows.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Form {
    typed: Option<(&'static Setting, u32)>,
}

impl Form {
    pub(crate) fn entry(&self, setting: &'static Setting, settings: &Settings) -> Entry {
        Entry::new(setting.label).value(match self.typed {
            Some((typed_into, number)) if typed_into == setting => format!("{number}_"),
            _ => setting.show(settings.get(setting)),
        })
    }

    /// Acts on `event` and the menu's `pick`, with `setting` being the selected row.
    pub(crate) fn handle(
        &mut self,
        setting: Option<&'static Setting>,
        event: Event,
        pick: Option<Pick>,
        cx: &mut Context,
    ) {
        if event.typed().is_none() && pick.is_none() {
            return;
        }
        let so_far = self
            .typed
            .take()
            .filter(|&(typed_into, _)| Some(typed_into) == setting)
            .map(|(_, number)| number);
        let Some(setting) = setting else { return };
        let old = cx.settings().get(setting);
        let typed = match (&setting.kind, event.typed()) {
            (&Kind::Number { most, .. }, Some(Key::Char(digit))) => {
                digit.to_digit(10).map(|digit| (so_far.unwrap_or(0) * 10 + digit).min(most))
            }
            (Kind::Number { .. }, Some(Key::Backspace)) => Some(so_far.unwrap_or(old) / 10),
            _ => None,
        };
        self.typed = typed.map(|number| (setting, number));
        let new = match (typed, pick, &setting.kind) {
            (Some(number), ..) => setting.limited(number),
            (_, Some(Pick::Adjust { up, .. }), _) => setting.adjusted(old, up),
            (_, Some(Pick::Choose(_)), Kind::Switch | Kind::Choice(_)) => {
                setting.adjusted(old, true)
            }
            _ => old,
        };
        if new != old {
            cx.change(Change::Value(setting, new));
        }
    }
}
