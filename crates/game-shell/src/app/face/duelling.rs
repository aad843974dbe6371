//! What a game tells the screens for playing a friend over a link.

use game_core::Game;
use game_core::duel::{Duel, Friend, Round};
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::traits::Face;
use crate::app::context::Context;
use crate::host::Task;

/// One side's place in a round.
#[derive(Clone, Copy)]
pub(crate) struct Seat {
    pub(crate) friend: Friend,
    pub(crate) round: Round,
    pub(crate) is_host: bool,
}

pub(crate) trait Duelling: Face<Game: Duel> {
    /// What the host chooses, as the protocol has it.
    type Rules: Serialize + DeserializeOwned;
    /// What the host makes for each round, beyond its seed.
    type Deal: Serialize + DeserializeOwned;

    /// The milliseconds before a round, unless the game counts down by itself.
    const COUNTDOWN: u64;

    /// `None` for rules that cannot be played. They may have come from a stranger.
    fn config(rules: &Self::Rules, seat: Seat) -> Option<<Self::Game as Game>::Config>;

    fn deal(
        config: &<Self::Game as Game>::Config,
        seed: u64,
        cx: &Context,
    ) -> Task<Result<Self::Deal, String>>;

    /// The actions that set a round up. `None` for a deal that does not suit `config`.
    fn dealt(
        config: &<Self::Game as Game>::Config,
        deal: Self::Deal,
    ) -> Option<Vec<<Self::Game as Game>::Action>>;

    /// How the match stands after a round, unless its result shows that anyway.
    fn score(_: &Self::Game) -> Option<String> {
        None
    }

    /// How the friend is doing, in a word or two, unless their game is shown.
    fn friends_progress(_: &Self::Game) -> Option<String> {
        None
    }
}
