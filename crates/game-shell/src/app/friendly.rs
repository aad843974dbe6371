//! How a game is registered for playing friends, and the settings that all such play shares.

use game_core::duel::Name;
use serde_json::Value;

use super::context::Context;
use super::game_kind::Games;
use super::screen::Go;
use crate::error::Error;
use crate::library::Setup;
use crate::link::Link;
use crate::settings::{About, AnySetting, Numbers, Setting, Settings};

pub(crate) struct Friendly {
    /// What hosting it is called.
    pub(crate) hosting: &'static str,
    /// The host's choices, and the rules that they make.
    pub(crate) options: fn(&Settings) -> Vec<&'static dyn AnySetting>,
    pub(crate) rules: fn(&Settings) -> Value,
    /// Whom a stored game was played against.
    pub(crate) friend_in: fn(&Setup) -> Option<Name>,
    pub(crate) at_one_keyboard: Option<AtOneKeyboard>,
    pub(crate) matches: Matches,
}

pub(crate) struct AtOneKeyboard {
    pub(crate) options: fn(&Settings) -> Vec<&'static dyn AnySetting>,
    pub(crate) chosen: fn(&Settings) -> Setup,
    pub(crate) play: fn(&mut Context) -> Go,
}

/// What needs the game's types.
pub(crate) struct Matches {
    /// The match on a link whose two sides have met.
    pub(super) open: fn(Link, Games, &Context) -> Result<Go, Error>,
    /// The game that some rules make for a host.
    pub(super) setup: fn(&Value, Name) -> Option<Setup>,
}

pub(crate) const fn about(name: &'static str, label: &'static str, help: &'static str) -> About {
    About { table: "friends", name, label, help }
}

pub(super) static NAME: Setting<Option<Name>> = Setting::name(about(
    "name",
    "Your name",
    "What friends see. It is your user name unless it is set.",
));

pub(crate) static ROUNDS: Setting<u8> = Setting::number(
    about("rounds", "First to", "The rounds that win a match."),
    Numbers::between(1, 15),
    3,
);

pub(super) static SETTINGS: &[&dyn AnySetting] = &[&NAME, &ROUNDS];

pub(crate) fn own_name(cx: &Context) -> Name {
    NAME.get(cx.settings()).unwrap_or_else(|| Name::new(&cx.host().network.user_name()))
}
