//! The falling-block game's settings, and the game that they make.

use game_core::blocks::engine::Level;
use game_core::blocks::{Config, Handling, Mode, Preset, RotationSystem, WellSize};

use crate::Error;
use crate::settings::{Kind, Setting, Settings};

const fn setting(
    name: &'static str,
    label: &'static str,
    help: &'static str,
    kind: Kind,
    default: u32,
) -> Setting {
    Setting { table: "blocks", name, label, help, kind, default }
}

const MODES: &[Mode] =
    &[Mode::Marathon, Mode::Sprint, Mode::Ultra, Mode::Dig, Mode::Zen, Mode::Versus];
const SIDE: Kind = Kind::number(WellSize::MIN_SIDE as u32, WellSize::MAX_SIDE as u32, 1, "");

const RULES: Setting = setting(
    "rules",
    "Rules",
    "Modern is today's competitive game, and classic the NES. Retrix has a tall well and no kicks; wide is 80 columns.",
    Kind::Choice(&["modern", "classic", "retrix", "wide"]),
    0,
);
const MODE: Setting = setting(
    "mode",
    "Mode",
    "Marathon: 150 lines. Sprint: 40 lines. Ultra: two minutes. Dig: 10 rows of garbage. Zen: no end, with undo and hints.",
    Kind::Choice(&["marathon", "sprint", "ultra", "dig", "zen", "versus"]),
    0,
);
const LEVEL: Setting = setting(
    "level",
    "Level",
    "The speed that a marathon starts at.",
    Kind::number(1, 20, 1, ""),
    1,
);
const CLASSIC_LEVEL: Setting =
    setting("classic_level", "Level", "The speed to start at.", Kind::number(0, 29, 1, ""), 0);
pub(super) const RIVAL: Setting = setting(
    "rival",
    "Bot",
    "From one that a newcomer beats to one that nobody does.",
    Kind::Choice(&["beginner", "casual", "skilled", "expert", "master", "machine"]),
    1,
);
const CUSTOM_WELL: Setting = setting(
    "custom_well",
    "Custom well",
    "The bot and the coach need the usual well.",
    Kind::Switch,
    0,
);
const WIDTH: Setting = setting("width", "Width", "From 4 to 100.", SIDE, 10);
const HEIGHT: Setting = setting("height", "Height", "From 4 to 100.", SIDE, 20);

const DAS: Setting = setting(
    "das",
    "DAS",
    "The wait before a held direction repeats.",
    Kind::number(0, 1000, 1, " ms"),
    167,
);
const ARR: Setting = setting(
    "arr",
    "ARR",
    "The time between repeats.",
    Kind::number_or("instant", 500, 1, " ms"),
    33,
);
const SOFT_DROP: Setting = setting(
    "soft_drop",
    "Soft drop",
    "As a multiple of gravity; 0 is instant.",
    Kind::number_or("instant", 100, 1, "×"),
    20,
);
const DAS_CUT: Setting = setting(
    "das_cut",
    "DAS cut",
    "Repeating waits this long for a new piece.",
    Kind::number(0, 500, 1, " ms"),
    0,
);
const CARRY: Setting = setting(
    "carry",
    "Carry keys",
    "A turn or hold that is kept down acts on the next piece too.",
    Kind::Switch,
    1,
);
const SRS_PLUS: Setting = setting(
    "srs_plus",
    "SRS+ kicks",
    "The I piece kicks alike to both sides, from the next game on.",
    Kind::Switch,
    0,
);
pub(super) const KNOWS_ABOUT_TAPS: Setting = setting(
    "knows_about_taps",
    "",
    "Set once it has been said that this terminal reports only taps.",
    Kind::Switch,
    0,
);

pub(super) const HANDLING: &[&Setting] = &[&DAS, &ARR, &SOFT_DROP, &DAS_CUT, &CARRY, &SRS_PLUS];
pub(super) const ALL: &[&Setting] = &[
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

pub(super) fn options(settings: &Settings) -> Vec<&'static Setting> {
    let mut options = match (settings.choice(&RULES, Preset::ALL), settings.choice(&MODE, MODES)) {
        (Preset::Modern, Mode::Versus) => return vec![&RULES, &MODE, &RIVAL],
        (Preset::Modern, Mode::Marathon) => vec![&RULES, &MODE, &LEVEL],
        (Preset::Modern, _) => vec![&RULES, &MODE],
        (Preset::Classic, _) => vec![&RULES, &CLASSIC_LEVEL],
        _ => vec![&RULES],
    };
    options.push(&CUSTOM_WELL);
    if settings.is_on(&CUSTOM_WELL) {
        options.extend([&WIDTH, &HEIGHT]);
    }
    options
}

/// The game that the new-game screen is set to. Only the choices that it offers count.
pub(super) fn chosen(settings: &Settings) -> Result<Config, Error> {
    let offered = options(settings);
    let value = |setting: &Setting| offered.contains(&setting).then(|| settings.get(setting));
    let mode = value(&MODE).map_or(Mode::Survival, |mode| MODES[mode as usize]);
    let mut config = Config::new(settings.choice(&RULES, Preset::ALL).rules(), mode);
    config.level =
        value(&LEVEL).or(value(&CLASSIC_LEVEL)).map_or(config.level, |level| level as u8);
    config.rival = value(&RIVAL).map_or(0, |rival| rival as u8 + 1);
    if let Some((width, height)) = value(&WIDTH).zip(value(&HEIGHT)) {
        config.rules.size = WellSize::new(width as u16, height as u16).map_err(Error::failed)?;
    }
    Ok(with_preferences(config, settings))
}

/// The bot that a config's `rival` names.
pub(super) fn rival_level(rival: u8) -> Option<Level> {
    Level::ALL.get(usize::from(rival).checked_sub(1)?).copied()
}

pub(super) fn handling(settings: &Settings) -> Handling {
    let mut handling = Handling::default();
    [handling.das, handling.arr, handling.soft_drop, handling.das_cut] =
        [&DAS, &ARR, &SOFT_DROP, &DAS_CUT].map(|setting| settings.get(setting) as u16);
    handling.carry = settings.is_on(&CARRY);
    handling
}

/// `config` as this player likes it, as far as its rules allow.
pub(super) fn with_preferences(mut config: Config, settings: &Settings) -> Config {
    config.handling = handling(settings);
    if matches!(config.rules.rotation, RotationSystem::Srs | RotationSystem::SrsPlus) {
        config.rules.rotation =
            if settings.is_on(&SRS_PLUS) { RotationSystem::SrsPlus } else { RotationSystem::Srs };
    }
    config
}
