//! The settings and keys that belong to no one game.

use super::keys::{Binding, Keys};
use super::setting::{About, AnySetting, Choice, Numbers, Setting, SettingGroup};
use super::values::Settings;
use crate::input::Key;
use crate::scene::{Look, Theme};

const fn about(name: &'static str, label: &'static str, help: &'static str) -> About {
    About { table: "", name, label, help }
}

impl Choice for Theme {
    const NAMED: &[(&str, Self)] = &[
        ("dark", Self::Dark),
        ("light", Self::Light),
        ("classic", Self::Classic),
        ("contrast", Self::Contrast),
    ];
}

pub(crate) static THEME: Setting<Theme> = Setting::choice(
    about(
        "theme",
        "Theme",
        "Contrast is safe for colour-blind players, and marks pieces by pattern too.",
    ),
    Theme::Dark,
);
pub(crate) static REDUCED_MOTION: Setting<bool> = Setting::switch(
    about("reduced_motion", "Reduced motion", "No ripples, flashes or trails."),
    false,
);
pub(crate) static SCALE: Setting<u16> = Setting::number(
    about("scale", "Window scale", "Larger text and spacing, for dense displays."),
    Numbers::between(50, 400).step(25).unit("%"),
    100,
);
pub(crate) static CELL_SIZE: Setting<u16> = Setting::number(
    about(
        "cell_size",
        "Cell size",
        "In the window: keep cells one size instead of as large as fits.",
    ),
    Numbers::between(0, 200).step(4).unit(" px").zero_is("fit"),
    0,
);
static ASCII: Setting<bool> = Setting::switch(
    about("ascii", "ASCII only", "In the terminal: for fonts without box lines or blocks."),
    false,
);
static VOLUME: Setting<u8> = Setting::number(
    about("volume", "Volume", "Sound plays in the window."),
    Numbers::between(0, 100).step(10).unit("%"),
    50,
);
pub(crate) static MUTE: Setting<bool> =
    Setting::switch(about("mute", "Mute", "Silence, keeping the volume."), false);

pub(crate) static ALL: &[&dyn AnySetting] =
    &[&THEME, &REDUCED_MOTION, &SCALE, &CELL_SIZE, &ASCII, &VOLUME, &MUTE];

pub(crate) fn groups() -> Vec<SettingGroup> {
    vec![
        SettingGroup {
            title: "Look",
            settings: vec![&THEME, &REDUCED_MOTION, &SCALE, &CELL_SIZE, &ASCII],
        },
        SettingGroup { title: "Sound", settings: vec![&VOLUME, &MUTE] },
    ]
}

/// The settings that only a frontend can act on.
pub(crate) fn look(settings: &Settings) -> Look {
    Look {
        theme: THEME.get(settings),
        ascii: ASCII.get(settings),
        scale: SCALE.get(settings),
        volume: if MUTE.get(settings) { 0 } else { VOLUME.get(settings) },
    }
}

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
    fixed: &[],
};
