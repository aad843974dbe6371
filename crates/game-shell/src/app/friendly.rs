//! The settings that all play with friends shares.

use game_core::duel::Name;

use super::context::Context;
use crate::settings::{About, AnySetting, Numbers, Setting};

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
