//! What the game asks of the sound thread.

use std::time::Duration;

use game_shell::scene::Sound;

/// The silence after which the sound system is let go.
pub(super) const IDLE_LIMIT: Duration = Duration::from_secs(3);

/// A sound to play now.
#[derive(Clone, Copy)]
pub(super) struct Cue {
    pub(super) sound: Sound,
    /// From 1 to 100.
    pub(super) volume: u8,
}
