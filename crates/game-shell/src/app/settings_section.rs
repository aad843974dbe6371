//! What one section of the settings screen is.

use super::context::Context;
use super::guide::Guide;
use crate::input::Key;
use crate::ui::{Control, Element, Event, Hint};

/// It is told what a [`Screen`](super::Screen) is told, while it is the one on show.
pub(crate) trait SettingsSection {
    fn handle(&mut self, event: Event, cx: &mut Context);

    fn view<'a>(&'a self, cx: &'a Context) -> Element<'a>;

    /// Its own keys for the last line.
    fn hints(&self, cx: &Context) -> Vec<Hint>;

    fn controls(&self, _: &Context) -> Vec<Control> {
        Vec::new()
    }

    fn guide(&self) -> Guide;

    /// Whether every key is its own just now, even those that would leave it.
    fn holds_keyboard(&self) -> bool {
        false
    }

    /// Whether it wants the keys for the help too.
    fn keeps_help_keys(&self) -> bool {
        false
    }

    fn update(&mut self, _: &mut Context) {}

    fn next_wake(&self) -> Option<u64> {
        None
    }

    /// It is out of sight, and must let go of the keyboard and the pointer.
    fn interrupt(&mut self);

    fn plays_with(&self, _: Key, _: &Context) -> bool {
        false
    }
}
