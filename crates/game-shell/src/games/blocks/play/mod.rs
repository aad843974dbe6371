//! The wells, what stands around them, and who plays in them.

mod bot_player;
mod callout;
mod counters;
mod danger;
pub(super) mod effects;
mod handheld;
mod keyboard;
pub(super) mod layout;
mod look;
pub(super) mod panels;
mod seat;
mod versus;
pub(super) mod well;

pub(super) use bot_player::BotPlayer;
pub(super) use danger::Alarm;
pub(super) use keyboard::Keyboard;
pub(super) use look::WellLook;
pub(super) use well::{Advice, Dressing, WellView};
