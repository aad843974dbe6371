//! What a game tells about how it is played.

use crate::library::records::Recorded;

/// A game that can be played live.
pub(crate) trait Playable: Recorded {
    /// Whether `action`, which has just been made, is something worth storing the game for.
    fn is_move(&self, action: &Self::Action) -> bool;

    /// The action that lets go of every key and button.
    fn let_go() -> Self::Action;

    /// The tracker of a game that is shown, which may gather more than a summary needs.
    fn live_tracker(_: &Self::Config) -> Self::Tracker {
        Self::Tracker::default()
    }

    fn policy(config: &Self::Config) -> PlayPolicy;
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct PlayPolicy {
    pub(crate) pausing: Pausing,
    /// Runs are short and often restarted, so one press is enough.
    pub(crate) restarts_at_once: bool,
    /// No game like it can count.
    pub(crate) is_practice: bool,
}

/// What a pause does to a game that counts.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Pausing {
    Free,
    /// The clock stops, and the game becomes practice.
    MakesPractice,
    /// The clock runs on.
    Refused,
    /// The same even in practice, as a friend plays on. Only the link to them can stop the clock.
    ByLink,
}
