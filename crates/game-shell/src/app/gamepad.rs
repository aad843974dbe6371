//! A gamepad's buttons, as the keys that they stand for.

use crate::input::{Key, PadButton, Stroke};
use crate::settings::Settings;
use crate::settings::general::{self, Command};
use crate::ui::Control;

/// A button that is down keeps its key, whatever screen comes up meanwhile.
#[derive(Default)]
pub(super) struct Gamepad {
    held: Vec<(PadButton, Key)>,
}

impl Gamepad {
    /// `controls` are those of the game in play, if there is one.
    pub(super) fn key(
        &mut self,
        button: PadButton,
        stroke: Stroke,
        controls: &[Control],
        settings: &Settings,
    ) -> Option<Key> {
        let place = self.held.iter().position(|&(held, _)| held == button);
        match (stroke, place) {
            (Stroke::Up, _) => Some(self.held.remove(place?).1),
            (Stroke::Repeat, _) => Some(self.held[place?].1),
            (Stroke::Down | Stroke::Tap, _) => {
                let is_in_play = !controls.iter().all(Control::is_resting);
                let control = controls.iter().find(|control| control.pad.contains(&button));
                let key = match control {
                    Some(control) => control.key,
                    // A slip onto a button that this game has no use for must not leave it.
                    None if is_in_play && !button.is_for_menus() => return None,
                    None => in_menus(button, settings)?,
                };
                self.held.retain(|&(held, _)| held != button);
                self.held.push((button, key));
                Some(key)
            }
        }
    }
}

impl PadButton {
    fn is_for_menus(self) -> bool {
        matches!(self, Self::Start | Self::Select)
    }
}

fn in_menus(button: PadButton, settings: &Settings) -> Option<Key> {
    Some(match button {
        PadButton::Left => Key::Left,
        PadButton::Right => Key::Right,
        PadButton::Up => Key::Up,
        PadButton::Down => Key::Down,
        PadButton::South => Key::Enter,
        PadButton::East | PadButton::Start => Key::Esc,
        PadButton::West => Key::Space,
        PadButton::North => Key::Tab,
        PadButton::LeftShoulder => Key::PageUp,
        PadButton::RightShoulder => Key::PageDown,
        PadButton::Select => return general::KEYS.key(settings, Command::Restart),
    })
}
