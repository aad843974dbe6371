//! The ways that a game begins: anew, or from a replay.

use game_core::replay::{Origin, Replay, Writer};
use game_core::{Game, Recorder};

use super::playable::Playable;

/// A game about to start.
pub(crate) struct Launch<G: Game> {
    pub(crate) config: G::Config,
    /// Made at time 0, such as laying a fixed board.
    pub(crate) opening: Vec<G::Action>,
    /// A seed that the player chose.
    pub(crate) seed: Option<u64>,
    /// One that a friend's program gave, which the player does not know.
    pub(crate) dealt_seed: Option<u64>,
    /// The start is known beforehand.
    pub(crate) practice: bool,
    pub(crate) origin: Origin,
    /// Whether it is the game that `--record` asked for.
    pub(crate) writes_record_file: bool,
    /// The game to go back to once this one has ended, if the player has only left it for a while.
    pub(crate) returns_to: Option<G::Config>,
}

impl<G: Game> Launch<G> {
    pub(crate) fn new(config: G::Config) -> Self {
        Self {
            config,
            opening: Vec::new(),
            seed: None,
            dealt_seed: None,
            practice: false,
            origin: Origin::Player,
            writes_record_file: false,
            returns_to: None,
        }
    }
}

/// A replay that has been played to its end, and can go on from there.
pub(crate) struct PlayedOut<G: Playable> {
    pub(super) recorder: Recorder<G>,
    pub(super) tracker: G::Tracker,
    /// For a file that holds the replay as it was given. Playing it out can add a move that the rules call for.
    pub(super) writer: Writer,
}

impl<G: Playable> PlayedOut<G> {
    /// It takes as long as the game is long, so it is done off the input thread.
    pub(crate) fn new(replay: Replay<G>) -> Self {
        let writer = Writer::after(&replay);
        let mut tracker = G::live_tracker(replay.config());
        let recorder =
            Recorder::resume_telling(replay, &mut |event| G::track(&mut tracker, &event));
        Self { recorder, tracker, writer }
    }
}
