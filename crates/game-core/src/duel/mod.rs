//! Two people play each other, each on their own machine and by their own clock.
//!
//! Each side plays its own game at once, and sends its moves with their times. The other side plays
//! them as actions of its own [`Recorder`](crate::Recorder), which holds a copy of the friend's game.
//! So one replay has both sides, and neither waits for the link.
//!
//! Whichever game ends first by its own clock decides the round. The winner knows that once it has heard
//! enough of the other's moves, and says so. Only then does the loser [give up](Duel::giving_up), so that
//! the two never both win.
//!
//! ```
//! use game_core::blocks::{Action, Blocks, Config, Control, Mode};
//! use game_core::duel::{Duel, Friend, Name};
//! use game_core::{Game, Outcome, Recorder};
//!
//! let mut config = Config::modern(Mode::Versus);
//! config.friend = Some(Friend::far(Name::new("Ada"), false));
//! let mut here = Recorder::<Blocks>::new(config, 7);
//! here.advance(5000);
//!
//! // The friend drops piece after piece, until their well is full.
//! while here.game().outcome().is_none() {
//!     let action = here.game().relay(4000, Some(Action::Tap(Control::HardDrop)))?;
//!     here.play(5000, action);
//! }
//! assert_eq!(here.game().outcome(), Some(Outcome::Won));
//! # Ok::<(), game_core::duel::Foul>(())
//! ```

mod contest;
mod friend;
mod packing;
mod round;

pub(crate) use contest::Contest;
pub use friend::{Friend, Name};
pub use packing::{pack, unpack};
pub use round::Round;

use crate::Millis;
use crate::replay::Storable;

/// How far a game's clock may run ahead of what has been heard of the friend's.
pub const MOST_LEAD: Millis = 2000;

/// A game that can be played against a friend.
pub trait Duel: Storable {
    /// Whom a game of `config` is played against.
    fn friend(config: &Self::Config) -> Option<Friend>;

    /// Where it stands in its match.
    fn round(config: &Self::Config) -> Round;

    /// The game of a friend on another machine, as far as it has been heard of.
    fn friends_game(&self) -> Option<&Self>;

    /// Whether this side's own well or board has ended, which may not have decided the round yet.
    fn has_ended_here(&self) -> bool;

    /// Whether the friend must be sent `action`, which was made here.
    fn is_for_friend(action: &Self::Action) -> bool;

    /// The action that plays here what the friend did at `at` on their clock. With no `action`, their
    /// time has only passed.
    fn relay(&self, at: Millis, action: Option<Self::Action>) -> Result<Self::Action, Foul>;

    /// Whether the friend has the right to say that they have won.
    fn is_beaten(&self) -> bool;

    /// The action that loses the round: for a player who leaves it, or who is beaten and told so.
    fn giving_up() -> Self::Action;

    /// The action for a friend who has left it.
    fn friend_giving_up() -> Self::Action;
}

/// Why a friend's move cannot have come from an honest game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the cases")]
pub enum Foul {
    #[error("an action that the rules do not allow")]
    Forbidden,
    #[error("a move back in time")]
    Early,
    #[error("a move too far ahead in time")]
    Late,
    #[error("garbage that nobody sent")]
    UnsentGarbage,
    #[error("a move without taking the garbage that was due")]
    UntakenGarbage,
}
