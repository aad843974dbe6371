//! The choices for a new game.

use game_core::blocks::{Config, Mode, Preset, WellSize};

use super::preferred::with_preferences;
use super::rival::{self, Seating};
use super::table::about;
use crate::error::Error;
use crate::settings::{AnySetting, Choice, Numbers, Setting, Settings};

impl Choice for Preset {
    const NAMED: &[(&str, Self)] = &[
        ("modern", Self::Modern),
        ("league", Self::League),
        ("classic", Self::Classic),
        ("retrix", Self::Retrix),
        ("wide", Self::Wide),
    ];
}

impl Choice for Mode {
    const NAMED: &[(&str, Self)] = &[
        ("marathon", Self::Marathon),
        ("sprint", Self::Sprint),
        ("ultra", Self::Ultra),
        ("dig", Self::Dig),
        ("survival", Self::Rising),
        ("zen", Self::Zen),
        ("versus", Self::Versus),
    ];
}

const SIDE: Numbers = Numbers::between(WellSize::MIN_SIDE as u32, WellSize::MAX_SIDE as u32);
const LENGTH: Numbers = Numbers::between(1, 9999).zero_is("endless");

pub(in crate::games::blocks) static RULES: Setting<Preset> = Setting::choice(
    about(
        "rules",
        "Rules",
        "Modern is the usual game, and league adds multiplying combos and all-spins. Classic is the NES. Retrix has no kicks; wide is 80 columns.",
    ),
    Preset::Modern,
);
pub(in crate::games::blocks) static MODE: Setting<Mode> = Setting::choice(
    about(
        "mode",
        "Mode",
        "Marathon speeds up. Sprint and dig are races. Ultra lasts two minutes. In survival garbage rises. Zen has no end, and is a sandbox.",
    ),
    Mode::Marathon,
);
static SPRINT_LINES: Setting<u32> = Setting::number(
    about("sprint_lines", "Lines", "Type any number; 0 is endless."),
    LENGTH.stops(&[20, 40, 100, 1000]),
    40,
);
static MARATHON_LINES: Setting<u32> = Setting::number(
    about("marathon_lines", "Lines", "Type any number; 0 is endless."),
    LENGTH.stops(&[150, 200, 300]),
    150,
);
static DIG_ROWS: Setting<u32> = Setting::number(
    about("dig_rows", "Rows", "Type any number; 0 is endless."),
    LENGTH.stops(&[10, 18, 100]),
    10,
);
static MESSINESS: Setting<u8> = Setting::number(
    about("messiness", "Messiness", "How often the hole moves from one row to the next."),
    Numbers::between(0, 100).step(10).unit("%"),
    100,
);
static RISE: Setting<u8> = Setting::number(
    about("rise", "A row every", "The time from one row of garbage to the next."),
    Numbers::between(1, 10).unit(" s"),
    3,
);
static GRAVITY: Setting<bool> = Setting::switch(
    about("zen_gravity", "Gravity", "Without it pieces wait, and lock only by a hard drop."),
    true,
);
static LEVEL: Setting<u8> = Setting::number(
    about("level", "Level", "The speed that a marathon starts at."),
    Numbers::between(1, 20),
    1,
);
static CLASSIC_LEVEL: Setting<u8> = Setting::number(
    about("classic_level", "Level", "The speed to start at."),
    Numbers::between(0, 29),
    0,
);
static CUSTOM_WELL: Setting<bool> = Setting::switch(
    about("custom_well", "Custom well", "The bot and the coach need the usual well."),
    false,
);
static WIDTH: Setting<u16> = Setting::number(about("width", "Width", "From 4 to 100."), SIDE, 10);
static HEIGHT: Setting<u16> =
    Setting::number(about("height", "Height", "From 4 to 100."), SIDE, 20);

pub(super) static ALL: &[&dyn AnySetting] = &[
    &RULES,
    &MODE,
    &SPRINT_LINES,
    &MARATHON_LINES,
    &DIG_ROWS,
    &MESSINESS,
    &RISE,
    &GRAVITY,
    &LEVEL,
    &CLASSIC_LEVEL,
    &CUSTOM_WELL,
    &WIDTH,
    &HEIGHT,
];

/// Whether a mode can be chosen under these rules. The others are played until the well is full.
pub(crate) fn has_modes(preset: Preset) -> bool {
    matches!(preset, Preset::Modern | Preset::League)
}

/// The mode that is chosen, under rules that have modes.
fn mode(settings: &Settings) -> Option<Mode> {
    has_modes(RULES.get(settings)).then(|| MODE.get(settings))
}

pub(in crate::games::blocks) fn options(settings: &Settings) -> Vec<&'static dyn AnySetting> {
    let mut options: Vec<&dyn AnySetting> = match mode(settings) {
        Some(Mode::Versus) => {
            let first: [&dyn AnySetting; 2] = [&RULES, &MODE];
            return first.into_iter().chain(rival::options(settings)).collect();
        }
        Some(Mode::Marathon) => vec![&RULES, &MODE, &LEVEL, &MARATHON_LINES],
        Some(Mode::Sprint) => vec![&RULES, &MODE, &SPRINT_LINES],
        Some(Mode::Dig) => vec![&RULES, &MODE, &DIG_ROWS, &MESSINESS],
        Some(Mode::Rising) => vec![&RULES, &MODE, &RISE, &MESSINESS],
        Some(Mode::Zen) => vec![&RULES, &MODE, &GRAVITY],
        Some(_) => vec![&RULES, &MODE],
        None if RULES.get(settings) == Preset::Classic => vec![&RULES, &CLASSIC_LEVEL],
        None => vec![&RULES],
    };
    options.push(&CUSTOM_WELL);
    if CUSTOM_WELL.get(settings) {
        options.extend::<[&dyn AnySetting; 2]>([&WIDTH, &HEIGHT]);
    }
    options
}

/// The game that the new-game screen is set to. Only the choices that it offers count.
pub(in crate::games::blocks) fn chosen(settings: &Settings) -> Result<Config, Error> {
    let preset = RULES.get(settings);
    let mut config = Config::new(preset.rules(), mode(settings).unwrap_or(Mode::Survival));
    match config.mode {
        Mode::Versus => {
            rival::seat_rival(&mut config, Seating::default(), settings);
            config.round.first_to = rival::FIRST_TO.get(settings);
        }
        Mode::Marathon => {
            config.level = LEVEL.get(settings);
            config.lines = Some(MARATHON_LINES.get(settings));
        }
        Mode::Sprint => config.lines = Some(SPRINT_LINES.get(settings)),
        Mode::Dig => config.lines = Some(DIG_ROWS.get(settings)),
        Mode::Rising => config.rise_seconds = RISE.get(settings),
        Mode::Zen => config.has_gravity = GRAVITY.get(settings),
        _ if preset == Preset::Classic => config.level = CLASSIC_LEVEL.get(settings),
        _ => {}
    }
    if matches!(config.mode, Mode::Dig | Mode::Rising) {
        config.messiness = MESSINESS.get(settings);
    }
    if config.mode != Mode::Versus && CUSTOM_WELL.get(settings) {
        config.rules.size =
            WellSize::new(WIDTH.get(settings), HEIGHT.get(settings)).map_err(Error::failed)?;
    }
    Ok(with_preferences(config, settings))
}
