//! What a Minesweeper player can do, and what comes of it.

use alloc::boxed::Box;
use alloc::vec::Vec;

use super::{Assists, Cell, Layout};
use crate::Millis;

/// A place on the board, finer than a cell, so that a replay can show the pointer's path.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Spot {
    /// From the left edge, in [`Spot::PER_CELL`] steps to a cell.
    pub x: u16,
    /// From the top edge.
    pub y: u16,
}

impl Spot {
    /// The steps in the side of a cell.
    pub const PER_CELL: u16 = 16;

    /// The middle of `cell`.
    pub const fn middle(cell: Cell) -> Self {
        const HALF: u16 = Spot::PER_CELL / 2;
        Self {
            x: cell.x.saturating_mul(Self::PER_CELL) | HALF,
            y: cell.y.saturating_mul(Self::PER_CELL) | HALF,
        }
    }

    /// The cell that it lies in.
    pub const fn cell(self) -> Cell {
        Cell::new(self.x / Self::PER_CELL, self.y / Self::PER_CELL)
    }
}

/// A mouse button.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Button {
    /// Opens.
    Left,
    /// Flags.
    Right,
    /// Chords.
    Middle,
}

/// One thing that a player did. A spot of `None`, or one past the edge, is outside the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Action {
    /// The pointer moved.
    Point(Option<Spot>),
    /// A button went down.
    Press(Button, Option<Spot>),
    /// A button went up.
    Release(Button, Option<Spot>),
    /// The left button went down with Shift, so that its release chords.
    ShiftPress(Option<Spot>),
    /// Every button counts as up, with no effect: the game was paused.
    LetGo,
    /// Opens a cell by key; counts as a left click.
    Open(Cell),
    /// Flags a cell by key; counts as a right click.
    Flag(Cell),
    /// Chords by key; counts as a double click.
    Chord(Cell),
    /// Switches question marks on or off.
    QuestionMarks(bool),
    /// Lays the mines, unless they are laid already or do not fit the config.
    Lay(Layout),
    /// In a fair game, lets the waiting click go ahead, after each of these cells has gained or lost a
    /// mine. Most often there are none. It does nothing if it would change the mine count or what is
    /// shown. [`PendingClick`](super::solver::PendingClick) works it out.
    MoveMines(Vec<Cell>),
    /// Takes other assists, unless the game is ranked. In a race both sides begin with the same.
    Assists(Assists),
    /// In a race, the friend made an action at this time on their own clock.
    Friend(Millis, Box<Self>),
    /// In a race, the friend's clock has reached this time.
    FriendWaits(Millis),
    /// In a race, the player has lost.
    GiveUp,
    /// In a race, the friend has left.
    FriendGivesUp,
}

impl Action {
    /// Whether a person makes it, with the mouse, the keys or the settings.
    pub(super) fn is_by_hand(&self) -> bool {
        matches!(
            self,
            Self::Point(_)
                | Self::Press(..)
                | Self::Release(..)
                | Self::ShiftPress(_)
                | Self::LetGo
                | Self::Open(_)
                | Self::Flag(_)
                | Self::Chord(_)
                | Self::QuestionMarks(_)
                | Self::Assists(_)
        )
    }
}

/// Something that happened on the board.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// A click, or one part of a chord, opened a safe cell.
    Opened {
        /// The cell that the player chose.
        cell: Cell,
        /// That cell and all that opened with it, nearest first.
        spread: Vec<Cell>,
    },
    /// A click, or one part of a chord, opened a mine.
    Detonated(Cell),
    /// A flag or question mark was put on this cell or taken off it.
    Marked(Cell),
}
