//! Minesweeper's settings and keys, and the game that they make.

use game_core::mines::{Assists, Config, Level, Size, Source, Spec, SpecError};

use crate::Error;
use crate::input::Key;
use crate::settings::{Binding, Keys, Kind, Setting, Settings};

const fn setting(
    name: &'static str,
    label: &'static str,
    help: &'static str,
    kind: Kind,
    default: u32,
) -> Setting {
    Setting { table: "mines", name, label, help, kind, default }
}

const SIDE: Kind = Kind::number(1, Size::MAX_SIDE as u32, 1, "");
const LEVEL: Setting = setting(
    "level",
    "Level",
    "Beginner is 9x9, or 8x8 of old, with 10 mines; intermediate 16x16 with 40; expert 30x16 with 99.",
    Kind::Choice(&["beginner", "old-beginner", "intermediate", "expert", "custom"]),
    0,
);
const WIDTH: Setting = setting("width", "Width", "From 1 to 1000.", SIDE, 30);
const HEIGHT: Setting = setting("height", "Height", "From 1 to 1000.", SIDE, 20);
const MINES: Setting = setting(
    "mines",
    "Mines",
    "One cell always stays safe, however many you ask for.",
    Kind::number(1, 999_999, 1, ""),
    130,
);
const NO_GUESS: Setting = setting(
    "no_guess",
    "No guessing",
    "Logic alone clears the board, wherever you start.",
    Kind::Switch,
    0,
);
const RANKED: Setting = setting(
    "ranked",
    "Ranked",
    "As in tournaments: no assists, no pause, only the first cell is safe, and beginner is 8x8.",
    Kind::Switch,
    0,
);
const CLICK_CHORDS: Setting = setting(
    "click_chords",
    "Left click chords",
    "A left click on a number chords, from the next game on.",
    Kind::Switch,
    1,
);
const CHORD_FLAGS: Setting = setting(
    "chord_flags",
    "Chords flag",
    "A chord on a number whose covered neighbours must all be mines flags them, from the next game on.",
    Kind::Switch,
    1,
);
pub(super) const QUESTION_MARKS: Setting = setting(
    "question_marks",
    "Question marks",
    "A second right click leaves a question mark.",
    Kind::Switch,
    0,
);

pub(super) const ALL: &[&Setting] = &[
    &LEVEL,
    &WIDTH,
    &HEIGHT,
    &MINES,
    &NO_GUESS,
    &RANKED,
    &CLICK_CHORDS,
    &CHORD_FLAGS,
    &QUESTION_MARKS,
];
pub(super) const PREFERENCES: &[&Setting] = &[&CLICK_CHORDS, &CHORD_FLAGS, &QUESTION_MARKS];

pub(super) fn options(settings: &Settings) -> Vec<&'static Setting> {
    let mut options = vec![&LEVEL];
    if level(settings).is_none() {
        options.extend([&WIDTH, &HEIGHT, &MINES]);
    }
    options.push(&RANKED);
    if !settings.is_on(&RANKED) {
        options.push(&NO_GUESS);
    }
    options
}

pub(super) fn level(settings: &Settings) -> Option<Level> {
    Level::ALL.get(settings.get(&LEVEL) as usize).copied()
}

pub(super) fn custom_spec(settings: &Settings) -> Result<Spec, SpecError> {
    let size = Size::new(settings.get(&WIDTH) as u16, settings.get(&HEIGHT) as u16)?;
    Spec::new(size, settings.get(&MINES).min(size.area() as u32 - 1))
}

/// The game that the new-game screen is set to.
pub(super) fn chosen(settings: &Settings) -> Result<Config, Error> {
    let mut config = match (level(settings), settings.is_on(&RANKED)) {
        (Some(level), true) => Config::ranked(level),
        (Some(level), false) => Config::new(level.spec()),
        (None, true) => Config::ranked_on(custom_spec(settings).map_err(Error::failed)?),
        (None, false) => Config::new(custom_spec(settings).map_err(Error::failed)?),
    };
    if settings.is_on(&NO_GUESS) && !config.ranked {
        config.source = Source::NoGuess;
    }
    Ok(with_preferences(config, settings))
}

/// `config` as this player likes it, as far as its rules allow.
pub(super) fn with_preferences(mut config: Config, settings: &Settings) -> Config {
    config.question_marks = settings.is_on(&QUESTION_MARKS);
    config.assists = Assists::NONE;
    config.assists.click_chords = !config.ranked && settings.is_on(&CLICK_CHORDS);
    config.assists.chord_flags = !config.ranked && settings.is_on(&CHORD_FLAGS);
    config
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Command {
    /// Moves the cursor by this many columns and rows.
    Step(i8, i8),
    /// Moves it by as many screens.
    Leap(i8, i8),
    Open,
    Flag,
    Hint,
    Odds,
}

pub(super) const KEYS: Keys<Command> = Keys {
    table: "keys.mines",
    title: "Mines",
    bindings: &[
        (Command::Open, Binding::new("open", "Open or chord", &[Key::Space, Key::Enter])),
        (Command::Flag, Binding::new("flag", "Flag", &[Key::Char('f')])),
        (Command::Step(-1, 0), Binding::new("left", "Left", &[Key::Left, Key::Char('h')])),
        (Command::Step(1, 0), Binding::new("right", "Right", &[Key::Right, Key::Char('l')])),
        (Command::Step(0, -1), Binding::new("up", "Up", &[Key::Up, Key::Char('k')])),
        (Command::Step(0, 1), Binding::new("down", "Down", &[Key::Down, Key::Char('j')])),
        (Command::Leap(-1, 0), Binding::new("page_left", "A screen left", &[Key::Home])),
        (Command::Leap(1, 0), Binding::new("page_right", "A screen right", &[Key::End])),
        (Command::Leap(0, -1), Binding::new("page_up", "A screen up", &[Key::PageUp])),
        (Command::Leap(0, 1), Binding::new("page_down", "A screen down", &[Key::PageDown])),
        (Command::Hint, Binding::new("hint", "Hint", &[Key::Char('t')])),
        (Command::Odds, Binding::new("odds", "Show or hide the odds", &[Key::Char('p')])),
    ],
    fixed: &[
        ("Open", "Left click"),
        ("Flag", "Right click"),
        ("Chord", "Middle, or both"),
        ("Scroll", "Wheel"),
    ],
};
