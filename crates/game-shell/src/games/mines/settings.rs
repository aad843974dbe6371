//! Minesweeper's settings, and the game that they make.

use game_core::mines::{Assists, Config, Grade, Level, Size, Source, Spec, SpecError};

use crate::error::Error;
use crate::settings::{About, AnySetting, Choice, Numbers, Setting, SettingGroup, Settings};

const fn about(name: &'static str, label: &'static str, help: &'static str) -> About {
    About { table: "mines", name, label, help }
}

/// `None` is the custom board.
impl Choice for Option<Level> {
    const NAMED: &[(&str, Self)] = &[
        ("beginner", Some(Level::Beginner)),
        ("old-beginner", Some(Level::OldBeginner)),
        ("intermediate", Some(Level::Intermediate)),
        ("expert", Some(Level::Expert)),
        ("custom", None),
    ];
}

/// `None` is a board of any grade.
impl Choice for Option<Grade> {
    const NAMED: &[(&str, Self)] = &[
        ("any", None),
        ("easy", Some(Grade::Easy)),
        ("medium", Some(Grade::Medium)),
        ("hard", Some(Grade::Hard)),
    ];
}

const SIDE: Numbers = Numbers::between(1, Size::MAX_SIDE as u32);

pub(super) static LEVEL: Setting<Option<Level>> = Setting::choice(
    about(
        "level",
        "Level",
        "Beginner is 9x9, or 8x8 of old, with 10 mines; intermediate 16x16 with 40; expert 30x16 with 99.",
    ),
    Some(Level::Beginner),
);
static WIDTH: Setting<u16> = Setting::number(about("width", "Width", "From 1 to 1000."), SIDE, 30);
static HEIGHT: Setting<u16> =
    Setting::number(about("height", "Height", "From 1 to 1000."), SIDE, 20);
static MINES: Setting<u32> = Setting::number(
    about("mines", "Mines", "One cell always stays safe, however many you ask for."),
    Numbers::between(1, 999_999),
    130,
);
static NO_GUESS: Setting<bool> = Setting::switch(
    about("no_guess", "No guessing", "Logic alone clears the board, wherever you start."),
    false,
);
static GRADE: Setting<Option<Grade>> = Setting::choice(
    about(
        "grade",
        "Logic",
        "Easy takes one number at a time, medium two, and hard three or more, or the mine count.",
    ),
    None,
);
static FAIR: Setting<bool> = Setting::switch(
    about("fair", "Fair", "A guess that you could not avoid always lives, and any other dies."),
    false,
);
static RANKED: Setting<bool> = Setting::switch(
    about(
        "ranked",
        "Ranked",
        "As in tournaments: no assists, no pause, only the first cell is safe, and beginner is 8x8.",
    ),
    false,
);
static CLICK_CHORDS: Setting<bool> = Setting::switch(
    about(
        "click_chords",
        "Left click chords",
        "A left click on a number chords, from the next game on.",
    ),
    true,
);
static CHORD_FLAGS: Setting<bool> = Setting::switch(
    about(
        "chord_flags",
        "Chords flag",
        "A chord on a number whose covered neighbours must all be mines flags them, from the next game on.",
    ),
    true,
);
pub(super) static QUESTION_MARKS: Setting<bool> = Setting::switch(
    about("question_marks", "Question marks", "A second right click leaves a question mark."),
    false,
);

pub(super) static ALL: &[&dyn AnySetting] = &[
    &LEVEL,
    &WIDTH,
    &HEIGHT,
    &MINES,
    &NO_GUESS,
    &GRADE,
    &FAIR,
    &RANKED,
    &CLICK_CHORDS,
    &CHORD_FLAGS,
    &QUESTION_MARKS,
];

/// Those that are no choice for a new game.
pub(super) fn groups() -> Vec<SettingGroup> {
    vec![
        SettingGroup { title: "Chords", settings: vec![&CLICK_CHORDS, &CHORD_FLAGS] },
        SettingGroup { title: "Marks", settings: vec![&QUESTION_MARKS] },
    ]
}

pub(super) fn options(settings: &Settings) -> Vec<&'static dyn AnySetting> {
    let mut options: Vec<&dyn AnySetting> = vec![&LEVEL];
    if LEVEL.get(settings).is_none() {
        options.extend::<[&dyn AnySetting; 3]>([&WIDTH, &HEIGHT, &MINES]);
    }
    options.push(&RANKED);
    if !RANKED.get(settings) {
        options.push(&NO_GUESS);
        options.push(if NO_GUESS.get(settings) { &GRADE } else { &FAIR });
    }
    options
}

/// The game that the new-game screen is set to.
pub(super) fn chosen(settings: &Settings) -> Result<Config, Error> {
    let mut config = on_chosen_board(RANKED.get(settings), settings).map_err(Error::failed)?;
    if !config.ranked
        && let Some(source) = chosen_source(settings)
    {
        config.source = source;
    }
    Ok(with_preferences(config, settings))
}

/// `None` leaves the mines to chance.
fn chosen_source(settings: &Settings) -> Option<Source> {
    if NO_GUESS.get(settings) {
        Some(GRADE.get(settings).map_or(Source::NoGuess, Source::Graded))
    } else {
        FAIR.get(settings).then_some(Source::Fair)
    }
}

pub(super) fn on_chosen_board(ranked: bool, settings: &Settings) -> Result<Config, SpecError> {
    if let Some(level) = LEVEL.get(settings) {
        return Ok(on_level(level, ranked));
    }
    let size = Size::new(WIDTH.get(settings), HEIGHT.get(settings))?;
    let mines = MINES.get(settings).min(size.area() as u32 - 1);
    Ok(on_spec(Spec::new(size, mines)?, ranked))
}

pub(super) fn on_level(level: Level, ranked: bool) -> Config {
    if ranked { Config::ranked(level) } else { Config::new(level.spec()) }
}

pub(super) fn on_spec(spec: Spec, ranked: bool) -> Config {
    if ranked { Config::ranked_on(spec) } else { Config::new(spec) }
}

/// `config` as this player likes it, as far as its rules allow.
pub(super) fn with_preferences(mut config: Config, settings: &Settings) -> Config {
    config.question_marks = QUESTION_MARKS.get(settings);
    config.assists = Assists::NONE;
    config.assists.click_chords = !config.ranked && CLICK_CHORDS.get(settings);
    config.assists.chord_flags = !config.ranked && CHORD_FLAGS.get(settings);
    config
}
