//! The wells, what stands around them, and who plays in them.

mod bot_player;
mod keyboard;
pub(super) mod layout;
pub(super) mod panels;
pub(super) mod well;

pub(super) use bot_player::BotPlayer;
pub(super) use keyboard::Keyboard;
pub(super) use well::WellView;
