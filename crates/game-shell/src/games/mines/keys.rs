//! Minesweeper's keys.

use crate::input::Key;
use crate::settings::{Binding, KeyGroup, Keys, Settings};
use crate::ui::Event;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// Moves the cursor by this many columns and rows.
    Step(i8, i8),
    /// Moves it by as many screens.
    Leap(i8, i8),
    Open,
    Flag,
    Hint,
    Why,
    Odds,
    /// Zooms in by this many steps.
    Zoom(i8),
}

pub(super) const KEYS: Keys<Command> = Keys {
    table: "keys.mines",
    title: "Mines",
    bindings: &[
        (
            Command::Open,
            Binding::new("open", "Open or chord", &[Key::Space, Key::Enter]).done_by_touch(),
        ),
        (Command::Flag, Binding::new("flag", "Flag", &[Key::Char('f')]).done_by_touch()),
        (
            Command::Step(-1, 0),
            Binding::new("left", "Left", &[Key::Left, Key::Char('h')]).done_by_touch(),
        ),
        (
            Command::Step(1, 0),
            Binding::new("right", "Right", &[Key::Right, Key::Char('l')]).done_by_touch(),
        ),
        (
            Command::Step(0, -1),
            Binding::new("up", "Up", &[Key::Up, Key::Char('k')]).done_by_touch(),
        ),
        (
            Command::Step(0, 1),
            Binding::new("down", "Down", &[Key::Down, Key::Char('j')]).done_by_touch(),
        ),
        (
            Command::Leap(-1, 0),
            Binding::new("page_left", "A screen left", &[Key::Home]).done_by_touch(),
        ),
        (
            Command::Leap(1, 0),
            Binding::new("page_right", "A screen right", &[Key::End]).done_by_touch(),
        ),
        (
            Command::Leap(0, -1),
            Binding::new("page_up", "A screen up", &[Key::PageUp]).done_by_touch(),
        ),
        (
            Command::Leap(0, 1),
            Binding::new("page_down", "A screen down", &[Key::PageDown]).done_by_touch(),
        ),
        (Command::Hint, Binding::new("hint", "Hint", &[Key::Char('t')])),
        (Command::Why, Binding::new("why", "Why, for any cell", &[Key::Char('w')])),
        (Command::Odds, Binding::new("odds", "Show or hide the odds", &[Key::Char('p')])),
        (Command::Zoom(1), Binding::new("zoom_in", "Zoom in", &[Key::Char('i'), Key::Char('+')])),
        (
            Command::Zoom(-1),
            Binding::new("zoom_out", "Zoom out", &[Key::Char('o'), Key::Char('-')]),
        ),
    ],
    fixed: &[
        ("Open", "Left click"),
        ("Flag", "Right click"),
        ("Chord", "Middle, or both"),
        ("Scroll", "Wheel"),
        ("Pan", "Drag an open cell"),
        ("Zoom", "Ctrl and wheel"),
    ],
};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum LessonCommand {
    Back,
    On,
}

/// While a proof is shown, these come before all others.
pub(super) const LESSON_KEYS: Keys<LessonCommand> = Keys {
    table: "keys.proof",
    title: "In a proof",
    bindings: &[
        (LessonCommand::Back, Binding::new("back", "One step back", &[Key::Left]).done_by_touch()),
        (LessonCommand::On, Binding::new("forward", "One step on", &[Key::Right]).done_by_touch()),
    ],
    fixed: &[],
};

/// The keys that make no move.
pub(super) fn looking() -> KeyGroup {
    KEYS.group_of(|command| !matches!(command, Command::Open | Command::Flag)).without_fixed()
}

pub(super) fn command(event: Event, settings: &Settings) -> Option<Command> {
    KEYS.command(settings, event.pressed()?)
}
