//! Minesweeper's settings, and the game that they make.

use std::ops::RangeInclusive;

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
const BBBV: Numbers = Numbers::between(0, 9999);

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
        "As in tournaments: no pause or hints, only the first cell is safe, and beginner is 8x8.",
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
static RANKED_NO_GUESS: Setting<bool> = Setting::switch(
    about(
        "ranked_no_guess",
        "No guessing",
        "Logic alone clears the board. Such games have their own bests.",
    ),
    false,
);
static RANKED_CLICK_CHORDS: Setting<bool> = Setting::switch(
    about(
        "ranked_click_chords",
        "Left click chords",
        "A left click on a number chords. Such games have their own bests.",
    ),
    false,
);
pub(crate) static NO_FLAGS: Setting<bool> = Setting::switch(
    about(
        "no_flags",
        "No flags",
        "No flag can be planted, so that no slip spoils a game without them.",
    ),
    false,
);
static BBBV_FROM: Setting<u32> = Setting::number(
    about(
        "bbbv_from",
        "3BV from",
        "Practise on boards that take at least this many clicks without chords.",
    ),
    BBBV.zero_is("any"),
    0,
);
static BBBV_UP_TO: Setting<u32> = Setting::number(
    about("bbbv_up_to", "3BV up to", "Practise on boards that take at most this many."),
    BBBV.zero_is("any"),
    0,
);
pub(super) static FLAG_BUTTON: Setting<bool> = Setting::switch(
    about(
        "flag_button",
        "Flag button",
        "For a touchpad: a button over the board makes a left click flag.",
    ),
    false,
);
pub(super) static HOVER_RING: Setting<bool> = Setting::switch(
    about("hover_ring", "Hover ring", "A ring marks the cell under the pointer."),
    true,
);
pub(super) static RESTART_BELOW: Setting<u8> = Setting::number(
    about(
        "restart_below",
        "Restart below",
        "After a loss with less than this much of the board open, the next game starts by itself.",
    ),
    Numbers::between(0, 100).step(5).unit("%").zero_is("never"),
    0,
);
static LEAST_FOR_BEGINNER: Setting<u32> = Setting::number(
    about(
        "least_bbbv_beginner",
        "Beginner best from",
        "The least 3BV for a best. The rankings ask for 2.",
    ),
    BBBV.unit(" 3BV").zero_is("any 3BV"),
    0,
);
static LEAST_FOR_INTERMEDIATE: Setting<u32> = Setting::number(
    about(
        "least_bbbv_intermediate",
        "Intermediate best from",
        "The least 3BV for a best. The rankings ask for 30.",
    ),
    BBBV.unit(" 3BV").zero_is("any 3BV"),
    0,
);
static LEAST_FOR_EXPERT: Setting<u32> = Setting::number(
    about(
        "least_bbbv_expert",
        "Expert best from",
        "The least 3BV for a best. The rankings ask for 100.",
    ),
    BBBV.unit(" 3BV").zero_is("any 3BV"),
    0,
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
    &RANKED_NO_GUESS,
    &RANKED_CLICK_CHORDS,
    &NO_FLAGS,
    &BBBV_FROM,
    &BBBV_UP_TO,
    &CLICK_CHORDS,
    &CHORD_FLAGS,
    &QUESTION_MARKS,
    &FLAG_BUTTON,
    &HOVER_RING,
    &RESTART_BELOW,
    &LEAST_FOR_BEGINNER,
    &LEAST_FOR_INTERMEDIATE,
    &LEAST_FOR_EXPERT,
];

/// Those that keep easy boards from being bests.
pub(super) const LIMITS: &[&dyn AnySetting] =
    &[&LEAST_FOR_BEGINNER, &LEAST_FOR_INTERMEDIATE, &LEAST_FOR_EXPERT];

/// Those that are no choice for a new game.
pub(super) fn groups() -> Vec<SettingGroup> {
    vec![
        SettingGroup { title: "Chords", settings: vec![&CLICK_CHORDS, &CHORD_FLAGS] },
        SettingGroup { title: "Marks", settings: vec![&QUESTION_MARKS, &FLAG_BUTTON] },
        SettingGroup { title: "Speed", settings: vec![&HOVER_RING, &RESTART_BELOW] },
        SettingGroup { title: "Bests", settings: LIMITS.to_vec() },
    ]
}

pub(super) fn options(settings: &Settings) -> Vec<&'static dyn AnySetting> {
    let mut options: Vec<&dyn AnySetting> = vec![&LEVEL];
    if LEVEL.get(settings).is_none() {
        options.extend::<[&dyn AnySetting; 3]>([&WIDTH, &HEIGHT, &MINES]);
    }
    options.push(&RANKED);
    if RANKED.get(settings) {
        options.extend::<[&dyn AnySetting; 2]>([&RANKED_NO_GUESS, &RANKED_CLICK_CHORDS]);
    } else {
        options.push(&NO_GUESS);
        options.push(if NO_GUESS.get(settings) { &GRADE } else { &FAIR });
    }
    options.push(&NO_FLAGS);
    if chosen_source(settings).is_none() {
        options.extend::<[&dyn AnySetting; 2]>([&BBBV_FROM, &BBBV_UP_TO]);
    }
    options
}

/// The game that the new-game screen is set to.
pub(super) fn chosen(settings: &Settings) -> Result<Config, Error> {
    let mut config = on_chosen_board(RANKED.get(settings), settings).map_err(Error::failed)?;
    if let Some(source) = chosen_source(settings) {
        config.source = source;
    } else if let Some(range) = chosen_bbbv(settings) {
        if *range.start() > config.spec.safe_cells() {
            return Err(Error::failed("this board has fewer safe cells than that 3BV"));
        }
        config = config.with_bbbv(range);
    }
    Ok(with_preferences(config, settings))
}

/// `None` leaves the mines to chance.
fn chosen_source(settings: &Settings) -> Option<Source> {
    if RANKED.get(settings) {
        RANKED_NO_GUESS.get(settings).then_some(Source::NoGuess)
    } else if NO_GUESS.get(settings) {
        Some(GRADE.get(settings).map_or(Source::NoGuess, Source::Graded))
    } else {
        FAIR.get(settings).then_some(Source::Fair)
    }
}

fn chosen_bbbv(settings: &Settings) -> Option<RangeInclusive<u32>> {
    match (BBBV_FROM.get(settings), BBBV_UP_TO.get(settings)) {
        (0, 0) => None,
        (least, 0) => Some(least..=u32::MAX),
        (one, other) => Some(one.min(other)..=one.max(other)),
    }
}

pub(super) fn least_bbbv_for_a_best(level: Option<Level>, settings: &Settings) -> u32 {
    match level {
        Some(Level::Beginner | Level::OldBeginner) => LEAST_FOR_BEGINNER.get(settings),
        Some(Level::Intermediate) => LEAST_FOR_INTERMEDIATE.get(settings),
        Some(Level::Expert) => LEAST_FOR_EXPERT.get(settings),
        _ => 0,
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
    // Every chord needs a flag, so no assist is of use without them.
    if !NO_FLAGS.get(settings) {
        let click_chords = if config.ranked { &RANKED_CLICK_CHORDS } else { &CLICK_CHORDS };
        config.assists.click_chords = click_chords.get(settings);
        config.assists.chord_flags = !config.ranked && CHORD_FLAGS.get(settings);
    }
    config
}
