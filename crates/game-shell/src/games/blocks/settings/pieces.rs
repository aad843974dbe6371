//! How the pieces answer to the keys.

use game_core::blocks::{Control, Handling};

use super::table::about;
use crate::games::blocks::keys::{Command, USUAL};
use crate::settings::{AnySetting, Choice, Numbers, Setting, Settings};

/// What comes of a hard drop that would be a finesse fault.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(in crate::games::blocks) enum OnFault {
    Count,
    Redo,
    Restart,
}

impl Choice for OnFault {
    const NAMED: &[(&str, Self)] =
        &[("count", Self::Count), ("redo", Self::Redo), ("restart", Self::Restart)];
}

static DAS: Setting<u16> = Setting::number(
    about("das", "DAS", "The wait before a held direction repeats. Type 10f for ten frames."),
    Numbers::millis(1000),
    167,
);
static ARR: Setting<u16> = Setting::number(
    about("arr", "ARR", "The time between repeats."),
    Numbers::millis(500).zero_is("instant"),
    33,
);
static SOFT_DROP: Setting<u16> = Setting::number(
    about("soft_drop", "Soft drop", "As a multiple of gravity; 0 is instant."),
    Numbers::between(0, 100).unit("×").zero_is("instant"),
    20,
);
static DAS_CUT: Setting<u16> = Setting::number(
    about("das_cut", "DAS cut", "Repeating waits this long for a new piece."),
    Numbers::millis(500),
    0,
);
static CUT_ON_TURN: Setting<bool> = Setting::switch(
    about("das_cut_on_turn", "Cut on turn", "It waits as long after a turn."),
    false,
);
static DROP_GUARD: Setting<u16> = Setting::number(
    about(
        "drop_guard",
        "Drop guard",
        "A hard drop this soon after a piece locks by itself is ignored.",
    ),
    Numbers::millis(500).step(10).zero_is("off"),
    100,
);
static CARRY: Setting<bool> = Setting::switch(
    about("carry", "", "Stands for the initial turn and the initial hold, until they are set."),
    true,
);
static INITIAL_TURN: Setting<bool> = Setting::switch(
    about("initial_turn", "Initial turn", "A turn that is kept down acts on the next piece too."),
    true,
)
.replacing(&CARRY);
static INITIAL_HOLD: Setting<bool> =
    Setting::switch(about("initial_hold", "Initial hold", "So does a hold."), true)
        .replacing(&CARRY);
static CARRY_SOFT_DROP: Setting<bool> = Setting::switch(
    about(
        "carry_soft_drop",
        "Keep soft drop",
        "A soft drop that is kept down goes on with the next piece.",
    ),
    true,
);
pub(in crate::games::blocks) static ON_FAULT: Setting<OnFault> = Setting::choice(
    about(
        "on_fault",
        "On a fault",
        "A finesse fault can put the piece back, which is practice, or restart the game.",
    ),
    OnFault::Count,
);
pub(super) static SRS_PLUS: Setting<bool> = Setting::switch(
    about(
        "srs_plus",
        "SRS+ kicks",
        "The I piece kicks alike to both sides, from the next game on.",
    ),
    false,
);
pub(in crate::games::blocks) static KNOWS_ABOUT_TAPS: Setting<bool> = Setting::switch(
    about(
        "knows_about_taps",
        "",
        "Set once it has been said that this terminal reports only taps.",
    ),
    false,
);

pub(super) static HELD_KEYS: &[&dyn AnySetting] =
    &[&DAS, &ARR, &SOFT_DROP, &DAS_CUT, &CUT_ON_TURN, &DROP_GUARD];
pub(super) static HABITS: &[&dyn AnySetting] =
    &[&INITIAL_TURN, &INITIAL_HOLD, &CARRY_SOFT_DROP, &SRS_PLUS, &ON_FAULT];
pub(super) static UNLISTED: &[&dyn AnySetting] = &[&CARRY, &KNOWS_ABOUT_TAPS];

/// The part of the handling that a game under rules version 1 can store.
pub(in crate::games::blocks) fn first_handling(settings: &Settings) -> Handling {
    let mut handling = Handling::default();
    handling.das = DAS.get(settings);
    handling.arr = ARR.get(settings);
    handling.soft_drop = SOFT_DROP.get(settings);
    handling.das_cut = DAS_CUT.get(settings);
    handling.carry = INITIAL_TURN.get(settings) || INITIAL_HOLD.get(settings);
    handling
}

pub(in crate::games::blocks) fn handling(settings: &Settings) -> Handling {
    let mut handling = first_handling(settings);
    handling.cuts_das_on_turn = CUT_ON_TURN.get(settings);
    handling.drop_guard = DROP_GUARD.get(settings);
    handling.carries_turn = INITIAL_TURN.get(settings);
    handling.carries_hold = INITIAL_HOLD.get(settings);
    handling.carries_soft_drop = CARRY_SOFT_DROP.get(settings);
    handling.has_half_turn = USUAL.key(settings, Command::Control(Control::HalfTurn)).is_some();
    handling
}
