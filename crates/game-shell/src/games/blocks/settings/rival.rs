//! The bot that is played in versus, and the player's place on the ladder.

use std::ops::RangeInclusive;

use game_core::blocks::Config;
use game_core::blocks::engine::Level;

use super::table::about;
use crate::app::Context;
use crate::games::blocks::ladder::Ladder;
use crate::settings::{AnySetting, Choice, Numbers, Setting, Settings};

/// In tenths of a piece a second.
pub(crate) const PACES: RangeInclusive<u8> = 3..=60;

#[derive(Clone, Copy, PartialEq)]
enum Rival {
    /// A bot's strength, as a config's `rival` counts it.
    Level(u8),
    Ladder,
}

impl Choice for Rival {
    const NAMED: &[(&str, Self)] = &[
        ("beginner", Self::Level(1)),
        ("casual", Self::Level(2)),
        ("skilled", Self::Level(3)),
        ("expert", Self::Level(4)),
        ("master", Self::Level(5)),
        ("machine", Self::Level(6)),
        ("ladder", Self::Ladder),
    ];
}

static RIVAL: Setting<Rival> = Setting::choice(
    about(
        "rival",
        "Bot",
        "From one that a newcomer beats to one that nobody does. The ladder keeps a rating, and picks one that you beat half the time.",
    ),
    Rival::Level(2),
);
static PACE: Setting<u8> = Setting::number(
    about(
        "rival_pace",
        "Pace",
        "The bot's pieces a second, from 0.3 to 6; 0 is its level's usual.",
    ),
    Numbers::between(*PACES.start() as u32, *PACES.end() as u32)
        .in_tenths()
        .unit("/s")
        .zero_is("usual"),
    0,
);
pub(super) static FIRST_TO: Setting<u8> = Setting::number(
    about("first_to", "First to", "The rounds that win a match."),
    Numbers::between(1, 15),
    1,
);
static RATING: Setting<u16> = Setting::number(
    about("rating", "", "The player's rating on the ladder."),
    Numbers::between(Ladder::LEAST as u32, Ladder::MOST as u32),
    Ladder::FIRST,
);
static RATED_ROUNDS: Setting<u16> = Setting::number(
    about("rated_rounds", "", "The rounds that have gone into it."),
    Numbers::between(0, u16::MAX as u32),
    0,
);

pub(super) static ALL: &[&dyn AnySetting] = &[&RIVAL, &PACE, &FIRST_TO, &RATING, &RATED_ROUNDS];

pub(super) fn options(settings: &Settings) -> Vec<&'static dyn AnySetting> {
    match RIVAL.get(settings) {
        Rival::Level(_) => vec![&RIVAL, &PACE, &FIRST_TO],
        Rival::Ladder => vec![&RIVAL, &FIRST_TO],
    }
}

/// What the command line asks of the rival. The menu's last choice stands in for the rest.
#[derive(Clone, Copy, Default)]
pub(crate) struct Seating {
    pub(crate) level: Option<u8>,
    pub(crate) pace: Option<u8>,
    pub(crate) is_rated: bool,
}

pub(crate) fn seat_rival(config: &mut Config, asked: Seating, settings: &Settings) {
    (config.rival, config.rival_pace) = match (asked.level, RIVAL.get(settings), asked.pace) {
        _ if asked.is_rated => return seat_rated_rival(config, settings),
        (Some(level), _, pace) => (level, pace.unwrap_or(0)),
        (None, Rival::Level(level), pace) => (level, pace.unwrap_or(PACE.get(settings))),
        (None, Rival::Ladder, Some(pace)) => (ladder(settings).opponent().level, pace),
        (None, Rival::Ladder, None) => return seat_rated_rival(config, settings),
    };
}

pub(in crate::games::blocks) fn seat_rated_rival(config: &mut Config, settings: &Settings) {
    let opponent = ladder(settings).opponent();
    config.rival = opponent.level;
    config.rival_pace = opponent.pace;
    config.round.is_rated = true;
}

pub(in crate::games::blocks) fn ladder(settings: &Settings) -> Ladder {
    Ladder { rating: RATING.get(settings), rounds: RATED_ROUNDS.get(settings) }
}

pub(in crate::games::blocks) fn keep_ladder(ladder: Ladder, cx: &mut Context) {
    cx.change(RATING.set_to(ladder.rating));
    cx.change(RATED_ROUNDS.set_to(ladder.rounds));
}

/// The bot that a config's `rival` names.
pub(in crate::games::blocks) fn rival_level(rival: u8) -> Option<Level> {
    Level::ALL.get(usize::from(rival).checked_sub(1)?).copied()
}
