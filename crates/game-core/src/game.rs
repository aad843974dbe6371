//! What the games have in common.

use core::fmt::Debug;

/// Whole milliseconds since a game was set up, not counting pauses.
pub type Millis = u32;

/// How a game ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub enum Outcome {
    /// The goal was reached.
    Won,
    /// A mine went off, or the well filled.
    Lost,
}

/// A deterministic game: the same config, seed and timed actions always give the same state.
///
/// Play through a [`Recorder`](crate::Recorder), which calls these methods and keeps the actions.
pub trait Game: Clone {
    /// Everything that is chosen before the game starts.
    type Config: Clone + Debug + PartialEq;
    /// What a player can do.
    type Action: Clone + Debug + PartialEq;
    /// What happened, for sound and motion.
    type Event: Clone + Debug;

    /// The game at time 0.
    fn new(config: &Self::Config, seed: u64) -> Self;

    /// Lets time pass until `to`. However these calls are split, the state is the same.
    fn advance(&mut self, to: Millis, tell: &mut dyn FnMut(Self::Event));

    /// Acts at the present time. An action that makes no sense now changes nothing.
    fn apply(&mut self, action: &Self::Action, tell: &mut dyn FnMut(Self::Event));

    /// An action that the rules call for now, which a recorder makes at once so that it is stored.
    fn reaction(&self) -> Option<Self::Action> {
        None
    }

    /// The next time at which something happens by itself.
    fn next_deadline(&self) -> Option<Millis>;

    /// How the game ended, once it has.
    fn outcome(&self) -> Option<Outcome>;

    /// The present time, which stands still from the end of the game.
    fn now(&self) -> Millis;

    /// What the game's timer shows. It starts later than the game: at the first opening, say.
    fn timer(&self) -> Millis;

    /// How many turns have been taken: clicks that changed the board, or pieces locked.
    fn turns(&self) -> u32;
}
