//! The settings and keys that belong to no one game.

use super::{Binding, Keys, Kind, Setting};
use crate::input::Key;

pub(crate) const THEME: Setting = Setting {
    table: "",
    name: "theme",
    label: "Theme",
    help: "Contrast is safe for colour-blind players, and marks pieces by pattern too.",
    kind: Kind::Choice(&["dark", "light", "classic", "contrast"]),
    default: 0,
};
pub(crate) const REDUCED_MOTION: Setting = Setting {
    table: "",
    name: "reduced_motion",
    label: "Reduced motion",
    help: "No ripples, flashes or trails.",
    kind: Kind::Switch,
    default: 0,
};
pub(crate) const SCALE: Setting = Setting {
    table: "",
    name: "scale",
    label: "Window scale",
    help: "Larger text and spacing, for dense displays.",
    kind: Kind::number(50, 400, 25, "%"),
    default: 100,
};
pub(crate) const CELL_SIZE: Setting = Setting {
    table: "",
    name: "cell_size",
    label: "Cell size",
    help: "In the window: keep cells one size instead of as large as fits.",
    kind: Kind::number_or("fit", 200, 4, " px"),
    default: 0,
};
pub(crate) const ASCII: Setting = Setting {
    table: "",
    name: "ascii",
    label: "ASCII only",
    help: "In the terminal: for fonts without box lines or blocks.",
    kind: Kind::Switch,
    default: 0,
};
pub(crate) const VOLUME: Setting = Setting {
    table: "",
    name: "volume",
    label: "Volume",
    help: "Sound plays in the window.",
    kind: Kind::number(0, 100, 10, "%"),
    default: 50,
};
pub(crate) const MUTE: Setting = Setting {
    table: "",
    name: "mute",
    label: "Mute",
    help: "Silence, keeping the volume.",
    kind: Kind::Switch,
    default: 0,
};

pub(crate) const ALL: &[&Setting] =
    &[&THEME, &REDUCED_MOTION, &SCALE, &CELL_SIZE, &ASCII, &VOLUME, &MUTE];

/// What can be asked for in any game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Command {
    Pause,
    Quit,
    Restart,
    RestartNow,
    Help,
}

pub(crate) const KEYS: Keys<Command> = Keys {
    table: "keys.general",
    title: "Everywhere",
    bindings: &[
        (Command::Pause, Binding::new("pause", "Pause or go back", &[Key::Esc])),
        (Command::Quit, Binding::new("quit", "Pause, then quit", &[Key::Char('q')])),
        (Command::Restart, Binding::new("restart", "Restart (press twice)", &[Key::Char('r')])),
        (Command::RestartNow, Binding::new("restart_now", "Restart at once", &[Key::F(2)])),
        (Command::Help, Binding::new("help", "Show the keys", &[Key::Char('?'), Key::F(1)])),
    ],
    fixed: &[("Quit, keeping the game", "Ctrl-C")],
};
