//! Versus against a person: its rules, its settings, and its start at one keyboard.

use game_core::blocks::{Action, Blocks, Config, Handling, Mode, Preset};
use game_core::duel::{Friend, Name, Round};
use serde::{Deserialize, Serialize};

use super::face::{BlocksFace, start};
use super::settings;
use super::setup::BlocksSetup;
use crate::app::friendly::{AtOneKeyboard, Friendly, Matches, ROUNDS, about};
use crate::app::{Context, Duelling, Seat};
use crate::host::Task;
use crate::library::{Launch, Setup};
use crate::settings::{AnySetting, Choice, Numbers, Setting, Settings};

/// What the two at one keyboard are called.
pub(super) const LEFT_PLAYER: &str = "Player 1";
const RIGHT_PLAYER: &str = "Player 2";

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

pub(super) const FRIENDLY: Friendly = Friendly {
    hosting: "Host Blocks",
    options,
    rules: |settings| serde_json::json!(chosen(settings)),
    friend_in: |setup| setup.decode::<BlocksSetup>()?.friend(),
    at_one_keyboard: Some(AtOneKeyboard {
        options: |settings| {
            let second: [&dyn AnySetting; 3] = [&SECOND_DAS, &SECOND_ARR, &SECOND_SOFT_DROP];
            options(settings).into_iter().chain(second).collect()
        },
        chosen: |settings| Setup::of::<Blocks>(&chosen_at_one_keyboard(settings)),
        play: |cx| start(Launch::new(chosen_at_one_keyboard(cx.settings())), cx),
    }),
    matches: Matches::of::<BlocksFace>(),
};

fn options(settings: &Settings) -> Vec<&'static dyn AnySetting> {
    let mut options: Vec<&dyn AnySetting> = vec![&RULES, &ROUNDS, &HANDICAP];
    if HANDICAP.get(settings) > 0 {
        options.push(&BEARER);
    }
    options
}

fn chosen(settings: &Settings) -> VersusRules {
    let rows = HANDICAP.get(settings) as i8;
    let handicap = if BEARER.get(settings) == Bearer::You { rows } else { -rows };
    VersusRules { rules: RULES.get(settings), handicap }
}

fn chosen_at_one_keyboard(settings: &Settings) -> Config {
    chosen(settings).at_one_keyboard(ROUNDS.get(settings))
}

impl VersusRules {
    /// The host's game. No preference of either player goes into it, so that both have the same rules.
    fn config(self, friend: Friend, round: Round) -> Config {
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

pub(super) fn is_at_one_keyboard(config: &Config) -> bool {
    config.friend.is_some_and(|friend| !friend.is_far)
}

pub(super) fn is_over_link(config: &Config) -> bool {
    config.friend.is_some_and(|friend| friend.is_far)
}

/// That of the second player at one keyboard. What has no setting of theirs is the usual.
pub(super) fn second_handling(settings: &Settings) -> Handling {
    let mut handling = settings::handling(&Settings::default());
    handling.das = SECOND_DAS.get(settings);
    handling.arr = SECOND_ARR.get(settings);
    handling.soft_drop = SECOND_SOFT_DROP.get(settings);
    handling
}

impl Duelling for BlocksFace {
    type Rules = VersusRules;
    type Deal = ();

    const COUNTDOWN: u64 = 0;

    fn config(rules: &VersusRules, seat: Seat) -> Option<Config> {
        if rules.handicap.checked_abs()? > Config::MOST_HANDICAP {
            return None;
        }
        let handicap = if seat.is_host { rules.handicap } else { -rules.handicap };
        Some(VersusRules { handicap, ..*rules }.config(seat.friend, seat.round))
    }

    fn deal(_: &Config, _: u64, _: &Context) -> Task<Result<(), String>> {
        Task::ready(Ok(()))
    }

    fn dealt(_: &Config, (): ()) -> Option<Vec<Action>> {
        Some(Vec::new())
    }
}
