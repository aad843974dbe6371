//! Who plays a game against a person, and where they sit.

use game_core::blocks::Config;

/// What the two at one keyboard are called.
pub(super) const LEFT_PLAYER: &str = "Player 1";
pub(super) const RIGHT_PLAYER: &str = "Player 2";

pub(super) fn is_at_one_keyboard(config: &Config) -> bool {
    config.friend.is_some_and(|friend| !friend.is_far)
}

pub(super) fn is_over_link(config: &Config) -> bool {
    config.friend.is_some_and(|friend| friend.is_far)
}
