//! The falling-block game's settings, and the game that they make.

use game_core::blocks::engine::Level;
use game_core::blocks::{Config, Handling, Mode, Preset, RotationSystem, WellSize};

use crate::error::Error;
use crate::settings::{About, AnySetting, Choice, Numbers, Setting, SettingGroup, Settings};

const fn about(name: &'static str, label: &'static str, help: &'static str) -> About {
    About { table: "blocks", name, label, help }
}

impl Choice for Preset {
    const NAMED: &[(&str, Self)] = &[
        ("modern", Self::Modern),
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
        ("zen", Self::Zen),
        ("versus", Self::Versus),
    ];
}

/// A bot's strength, as a config's `rival` counts it.
#[derive(Clone, Copy, PartialEq)]
struct Rival(u8);

impl Choice for Rival {
    const NAMED: &[(&str, Self)] = &[
        ("beginner", Self(1)),
        ("casual", Self(2)),
        ("skilled", Self(3)),
        ("expert", Self(4)),
        ("master", Self(5)),
        ("machine", Self(6)),
    ];
}

const SIDE: Numbers = Numbers::between(WellSize::MIN_SIDE as u32, WellSize::MAX_SIDE as u32);

pub(super) static RULES: Setting<Preset> = Setting::choice(
    about(
        "rules",
        "Rules",
        "Modern is today's competitive game, and classic the NES. Retrix has a tall well and no kicks; wide is 80 columns.",
    ),
    Preset::Modern,
);
pub(super) static MODE: Setting<Mode> = Setting::choice(
    about(
        "mode",
        "Mode",
        "Marathon: 150 lines. Sprint: 40 lines. Ultra: two minutes. Dig: 10 rows of garbage. Zen: no end, with undo and hints.",
    ),
    Mode::Marathon,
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
static RIVAL: Setting<Rival> = Setting::choice(
    about("rival", "Bot", "From one that a newcomer beats to one that nobody does."),
    Rival(2),
);
static CUSTOM_WELL: Setting<bool> = Setting::switch(
    about("custom_well", "Custom well", "The bot and the coach need the usual well."),
    false,
);
static WIDTH: Setting<u16> = Setting::number(about("width", "Width", "From 4 to 100."), SIDE, 10);
static HEIGHT: Setting<u16> =
    Setting::number(about("height", "Height", "From 4 to 100."), SIDE, 20);

static DAS: Setting<u16> = Setting::number(
    about("das", "DAS", "The wait before a held direction repeats."),
    Numbers::between(0, 1000).unit(" ms"),
    167,
);
static ARR: Setting<u16> = Setting::number(
    about("arr", "ARR", "The time between repeats."),
    Numbers::between(0, 500).unit(" ms").zero_is("instant"),
    33,
);
static SOFT_DROP: Setting<u16> = Setting::number(
    about("soft_drop", "Soft drop", "As a multiple of gravity; 0 is instant."),
    Numbers::between(0, 100).unit("×").zero_is("instant"),
    20,
);
static DAS_CUT: Setting<u16> = Setting::number(
    about("das_cut", "DAS cut", "Repeating waits this long for a new piece."),
    Numbers::between(0, 500).unit(" ms"),
    0,
);
static CARRY: Setting<bool> = Setting::switch(
    about("carry", "Carry keys", "A turn or hold that is kept down acts on the next piece too."),
    true,
);
static SRS_PLUS: Setting<bool> = Setting::switch(
    about(
        "srs_plus",
        "SRS+ kicks",
        "The I piece kicks alike to both sides, from the next game on.",
    ),
    false,
);
pub(super) static KNOWS_ABOUT_TAPS: Setting<bool> = Setting::switch(
    about(
        "knows_about_taps",
        "",
        "Set once it has been said that this terminal reports only taps.",
    ),
    false,
);

pub(super) static ALL: &[&dyn AnySetting] = &[
    &RULES,
    &MODE,
    &LEVEL,
    &CLASSIC_LEVEL,
    &RIVAL,
    &CUSTOM_WELL,
    &WIDTH,
    &HEIGHT,
    &DAS,
    &ARR,
    &SOFT_DROP,
    &DAS_CUT,
    &CARRY,
    &SRS_PLUS,
    &KNOWS_ABOUT_TAPS,
];

/// Those that are no choice for a new game.
pub(super) fn groups() -> Vec<SettingGroup> {
    vec![
        SettingGroup { title: "Held keys", settings: vec![&DAS, &ARR, &SOFT_DROP, &DAS_CUT] },
        SettingGroup { title: "Turns", settings: vec![&CARRY, &SRS_PLUS] },
    ]
}

pub(super) fn options(settings: &Settings) -> Vec<&'static dyn AnySetting> {
    let mut options: Vec<&dyn AnySetting> = match (RULES.get(settings), MODE.get(settings)) {
        (Preset::Modern, Mode::Versus) => return vec![&RULES, &MODE, &RIVAL],
        (Preset::Modern, Mode::Marathon) => vec![&RULES, &MODE, &LEVEL],
        (Preset::Modern, _) => vec![&RULES, &MODE],
        (Preset::Classic, _) => vec![&RULES, &CLASSIC_LEVEL],
        _ => vec![&RULES],
    };
    options.push(&CUSTOM_WELL);
    if CUSTOM_WELL.get(settings) {
        options.extend::<[&dyn AnySetting; 2]>([&WIDTH, &HEIGHT]);
    }
    options
}

/// The game that the new-game screen is set to. Only the choices that it offers count.
pub(super) fn chosen(settings: &Settings) -> Result<Config, Error> {
    let preset = RULES.get(settings);
    let mode = if preset == Preset::Modern { MODE.get(settings) } else { Mode::Survival };
    let mut config = Config::new(preset.rules(), mode);
    match (preset, mode) {
        (_, Mode::Versus) => config.rival = chosen_rival(settings),
        (_, Mode::Marathon) => config.level = LEVEL.get(settings),
        (Preset::Classic, _) => config.level = CLASSIC_LEVEL.get(settings),
        _ => {}
    }
    if mode != Mode::Versus && CUSTOM_WELL.get(settings) {
        config.rules.size =
            WellSize::new(WIDTH.get(settings), HEIGHT.get(settings)).map_err(Error::failed)?;
    }
    Ok(with_preferences(config, settings))
}

/// The strength of the bot that was last chosen in the menu.
pub(crate) fn chosen_rival(settings: &Settings) -> u8 {
    RIVAL.get(settings).0
}

/// The bot that a config's `rival` names.
pub(super) fn rival_level(rival: u8) -> Option<Level> {
    Level::ALL.get(usize::from(rival).checked_sub(1)?).copied()
}

pub(super) fn handling(settings: &Settings) -> Handling {
    let mut handling = Handling::default();
    handling.das = DAS.get(settings);
    handling.arr = ARR.get(settings);
    handling.soft_drop = SOFT_DROP.get(settings);
    handling.das_cut = DAS_CUT.get(settings);
    handling.carry = CARRY.get(settings);
    handling
}

/// `config` as this player likes it, as far as its rules allow.
pub(super) fn with_preferences(mut config: Config, settings: &Settings) -> Config {
    config.handling = handling(settings);
    if matches!(config.rules.rotation, RotationSystem::Srs | RotationSystem::SrsPlus) {
        config.rules.rotation =
            if SRS_PLUS.get(settings) { RotationSystem::SrsPlus } else { RotationSystem::Srs };
    }
    config
}
