//! What a falling-block player can do, and what comes of it.

use alloc::vec::Vec;

use super::{Block, Clear, Control, Handling, Piece, Point, Pose};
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
    /// A direction was down before the game began, so it repeats without the first wait.
    Charged(Control),
    /// Puts the piece in play back where it appeared. It is a help, for practice.
    Retry,
    /// In zen, brings back what was last taken back.
    Redo,
    /// In zen, changes the position.
    Edit(Edit),
    /// In zen, whether pieces fall and lock by themselves.
    Gravity(bool),
    /// In zen, goes back to the position after the last edit, or to the first if there was none.
    StartAgain {
        /// The pieces are dealt afresh.
        new_bag: bool,
    },
    /// The friend made a move, at this time on their own clock if they are far.
    Friend(Millis, FriendMove),
    /// The clock of a friend who is far has reached this time.
    FriendWaits(Millis),
    /// This many attacks of a friend who is far arrive, the oldest first.
    TakeAttacks(u8),
    /// Against a friend, the player has lost.
    GiveUp,
}

/// The actions that a friend can make. Each is the [`Action`] of the same name, in their well.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the actions explain them")]
pub enum FriendMove {
    Press(Control),
    Release(Control),
    Tap(Control),
    Charged(Control),
    LetGo,
    Handling(Handling),
    TakeAttacks(u8),
}

impl FriendMove {
    /// `None` for an action that a friend may not make.
    pub fn of(action: Action) -> Option<Self> {
        Some(match action {
            Action::Press(control) => Self::Press(control),
            Action::Release(control) => Self::Release(control),
            Action::Tap(control) => Self::Tap(control),
            Action::Charged(control) => Self::Charged(control),
            Action::LetGo => Self::LetGo,
            Action::Handling(handling) => Self::Handling(handling),
            Action::TakeAttacks(count) => Self::TakeAttacks(count),
            _ => return None,
        })
    }
}

impl From<FriendMove> for Action {
    fn from(made: FriendMove) -> Self {
        match made {
            FriendMove::Press(control) => Self::Press(control),
            FriendMove::Release(control) => Self::Release(control),
            FriendMove::Tap(control) => Self::Tap(control),
            FriendMove::Charged(control) => Self::Charged(control),
            FriendMove::LetGo => Self::LetGo,
            FriendMove::Handling(handling) => Self::Handling(handling),
            FriendMove::TakeAttacks(count) => Self::TakeAttacks(count),
        }
    }
}

/// A change to the position. One that leaves the piece in play no room to appear is not made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Edit {
    /// Fills or empties a cell.
    Cell(Point, Option<Block>),
    /// Empties the well.
    EmptyWell,
    /// Pushes in a row of garbage.
    Garbage,
    /// Replaces a piece: at 0 the one in play, and from 1 on those that follow it.
    Piece(u8, Piece),
    /// Replaces the held piece.
    Hold(Option<Piece>),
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
    /// The shifts and turns that were pressed for it, or `None` if it was tucked under a block.
    /// Under rules version 1 it is `None` after any soft drop.
    pub keys: Option<u8>,
    /// Whether the player had a key for the half turn.
    pub had_half_turn: bool,
    /// The rows of its attack that were left after cancelling.
    pub sent: u8,
}
