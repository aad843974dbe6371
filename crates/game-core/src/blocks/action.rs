//! What a falling-block player can do, and what comes of it.

use alloc::vec::Vec;

use super::{Clear, Control, Handling, Piece, Pose};
use crate::Millis;

/// One thing that a player did. The game does the repeating of held keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// A key went down.
    Press(Control),
    /// A key went up.
    Release(Control),
    /// A key went down and up at once, which is all that some terminals can tell.
    Tap(Control),
    /// Every key counts as up: the game was paused.
    LetGo,
    /// The handling changed.
    Handling(Handling),
    /// In zen, takes back the last piece.
    Undo,
    /// In versus, the rival tapped a key.
    Rival(Control),
    /// In versus, the rival gave up.
    RivalForfeits,
}

/// Whose well.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Side {
    /// The one that every game has.
    Player,
    /// The other one in versus.
    Rival,
}

/// Something that happened in a well.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// The piece shifted, turned or was held.
    Moved(Side),
    /// A piece locked.
    Locked(Side, Lock),
}

/// How one piece came to rest.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Lock {
    /// When, on the game's clock.
    pub at: Millis,
    /// Where.
    pub pose: Pose,
    /// The piece whose colour it has.
    pub colour: Piece,
    /// The rows that a hard drop took it down.
    pub fall: u16,
    /// The rows that it cleared, lowest first, as they were numbered before.
    pub rows: Vec<u8>,
    /// What that was worth.
    pub clear: Clear,
    /// The shifts and turns that were pressed for it, or `None` if it was soft-dropped.
    pub keys: Option<u8>,
}
