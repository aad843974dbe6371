//! Versus against a person: its rules and its settings.

use game_core::blocks::{Config, Handling, Mode, Preset};
use game_core::duel::{Friend, Name, Round};
use serde::{Deserialize, Serialize};

use super::people::RIGHT_PLAYER;
use super::settings;
use crate::app::friendly::{ROUNDS, about};
use crate::settings::{AnySetting, Choice, Numbers, Setting, Settings};

/// What the host chooses.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(crate) struct VersusRules {
    pub(crate) rules: VersusPreset,
    /// The rows of garbage that the host starts with. Below 0, the guest does.
    pub(crate) handicap: i8,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum VersusPreset {
    Modern,
    League,
}

impl Choice for VersusPreset {
    const NAMED: &[(&str, Self)] = &[("modern", Self::Modern), ("league", Self::League)];
}

#[derive(Clone, Copy, PartialEq)]
enum Bearer {
    You,
    Friend,
}

impl Choice for Bearer {
    const NAMED: &[(&str, Self)] = &[("you", Self::You), ("friend", Self::Friend)];
}

static RULES: Setting<VersusPreset> = Setting::choice(
    about("rules", "Rules", "League has multiplying combos, surge and all-spins."),
    VersusPreset::Modern,
);
static HANDICAP: Setting<u8> = Setting::number(
    about("handicap", "Handicap", "Rows of garbage that one player starts each round with."),
    Numbers::between(0, Config::MOST_HANDICAP as u32).zero_is("none"),
    0,
);
static BEARER: Setting<Bearer> = Setting::choice(
    about("handicap_for", "Handicap for", "At one keyboard you are Player 1, at the left."),
    Bearer::You,
);
static SECOND_DAS: Setting<u16> = Setting::number(
    about("second_das", "Player 2's DAS", "Player 1 has the handling in the settings."),
    Numbers::millis(1000),
    167,
);
static SECOND_ARR: Setting<u16> = Setting::number(
    about("second_arr", "Player 2's ARR", "The time between repeats."),
    Numbers::millis(500).zero_is("instant"),
    33,
);
static SECOND_SOFT_DROP: Setting<u16> = Setting::number(
    about("second_soft_drop", "Player 2's soft drop", "As a multiple of gravity; 0 is instant."),
    Numbers::between(0, 100).unit("×").zero_is("instant"),
    20,
);

pub(super) static SETTINGS: &[&dyn AnySetting] =
    &[&RULES, &HANDICAP, &BEARER, &SECOND_DAS, &SECOND_ARR, &SECOND_SOFT_DROP];

pub(super) fn options(settings: &Settings) -> Vec<&'static dyn AnySetting> {
    let mut options: Vec<&dyn AnySetting> = vec![&RULES, &ROUNDS, &HANDICAP];
    if HANDICAP.get(settings) > 0 {
        options.push(&BEARER);
    }
    options
}

pub(super) fn options_at_one_keyboard(settings: &Settings) -> Vec<&'static dyn AnySetting> {
    let second: [&dyn AnySetting; 3] = [&SECOND_DAS, &SECOND_ARR, &SECOND_SOFT_DROP];
    options(settings).into_iter().chain(second).collect()
}

pub(super) fn chosen(settings: &Settings) -> VersusRules {
    let rows = HANDICAP.get(settings) as i8;
    let handicap = if BEARER.get(settings) == Bearer::You { rows } else { -rows };
    VersusRules { rules: RULES.get(settings), handicap }
}

pub(super) fn chosen_at_one_keyboard(settings: &Settings) -> Config {
    chosen(settings).at_one_keyboard(ROUNDS.get(settings))
}

impl VersusRules {
    /// The host's game. No preference of either player goes into it, so that both have the same rules.
    pub(super) fn config(self, friend: Friend, round: Round) -> Config {
        let preset = match self.rules {
            VersusPreset::Modern => Preset::Modern,
            VersusPreset::League => Preset::League,
        };
        let mut config = Config::new(preset.rules(), Mode::Versus);
        config.friend = Some(friend);
        config.round = round;
        config.handicap = self.handicap;
        config
    }

    pub(crate) fn at_one_keyboard(self, first_to: u8) -> Config {
        let mut round = Round::ONLY;
        round.first_to = first_to;
        self.config(Friend::near(Name::new(RIGHT_PLAYER)), round)
    }
}

/// That of the second player at one keyboard. What has no setting of theirs is the usual.
pub(super) fn second_handling(settings: &Settings) -> Handling {
    let mut handling = settings::handling(&Settings::default());
    handling.das = SECOND_DAS.get(settings);
    handling.arr = SECOND_ARR.get(settings);
    handling.soft_drop = SECOND_SOFT_DROP.get(settings);
    handling
}
