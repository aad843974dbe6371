//! What every screen is.

use super::Context;
use super::ui::{Canvas, Target};
use crate::input::{Button, Key, Stroke};
use crate::scene::{Extent, Point};
use crate::settings::Settings;
use crate::settings::general::{self, Command};

/// One screen. It never blocks: what takes time is an effect, whose answer `update` picks up.
pub(crate) trait Screen {
    fn handle(&mut self, event: Event, cx: &mut Context);

    fn draw(&mut self, canvas: &mut Canvas, cx: &Context);

    /// It has come to the top, for the first time or again.
    fn enter(&mut self, _: &mut Context) {}

    /// Time has passed, or an effect has finished.
    fn update(&mut self, _: &mut Context) {}

    /// When `update` next has something to do, on the clock of [`Context::now`].
    fn next_wake(&self, _: &Context) -> Option<u64> {
        None
    }

    /// The player cannot see it just now, and releases of keys may never arrive.
    fn interrupt(&mut self, _: &mut Context) {}

    /// Whether `key` moves something in a game just now.
    fn plays_with(&self, _: Key, _: &Context) -> bool {
        false
    }

    /// It is about to be dropped.
    fn close(&mut self, _: &mut Context) {}

    /// The room that a window opened for it should have.
    fn preferred_extent(&self) -> Option<Extent> {
        None
    }

    /// Readies it to play by itself for an animation, and tells for how many milliseconds.
    fn prepare_film(&mut self) -> u64 {
        0
    }
}

/// Input, after the clicks on buttons and rows have been recognised.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Event {
    Key(Key, Stroke),
    Click(Target),
    Pointer(Point),
    Press(Button, Point),
    ShiftPress(Point),
    Release(Button, Point),
    Scroll(i8, i8),
}

impl Event {
    /// The key, if it was freshly pressed.
    pub(crate) fn pressed(self) -> Option<Key> {
        if let Self::Key(key, Stroke::Down | Stroke::Tap) = self { Some(key) } else { None }
    }

    /// The key, if it was pressed or is repeating.
    pub(crate) fn typed(self) -> Option<Key> {
        if let Self::Key(key, Stroke::Repeat) = self { Some(key) } else { self.pressed() }
    }

    /// What it asks for, among the commands that work everywhere.
    pub(crate) fn command(self, settings: &Settings) -> Option<Command> {
        let key = self.pressed()?;
        // However the keys are bound, Esc must be a way out.
        general::KEYS.command(settings, key).or((key == Key::Esc).then_some(Command::Pause))
    }

    /// Whether it asks to leave a screen that is not a game.
    pub(crate) fn goes_back(self, settings: &Settings) -> bool {
        matches!(self.command(settings), Some(Command::Pause | Command::Quit))
    }
}

/// A change to the stack of screens.
pub(crate) enum Go {
    To(Box<dyn Screen>),
    Instead(Box<dyn Screen>),
    Back,
    Home,
    /// To a game, with only the home screen behind it.
    Play(Box<dyn Screen>),
    Quit,
}
