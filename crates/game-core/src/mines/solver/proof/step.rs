//! One step of a proof, with all that is needed to draw it.

use alloc::vec::Vec;

use crate::mines::Cell;

/// What follows from a few numbers and from the steps before. It prints as one sentence.
///
/// A step with two numbers and no mine count always has one form. The first allows the shared cells at
/// most the mines that it needs. The second needs so many more that its own cells, if it has any, are
/// mines. So the shared cells hold all that the first needs, and its own cells are safe.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Step {
    /// The numbers that it reads.
    pub numbers: Vec<Reading>,
    /// The unknown cells that two or more of them touch.
    pub shared: Vec<Cell>,
    /// The mine count, if it needs that.
    pub count: Option<MineCount>,
    /// The cells that it proves safe.
    pub safe: Vec<Cell>,
    /// The cells that it proves to be mines.
    pub mines: Vec<Cell>,
    /// The kind of argument.
    pub pattern: Pattern,
    /// In a 1-2-1 or a 1-2-2-1, the rest of the row, which names the pattern but is not read.
    pub rest_of_pattern: Vec<Cell>,
    /// The cells proved by earlier steps that it rests on.
    pub relies_on: Vec<Cell>,
    /// Whether the player's flags already show all that it is needed for. See
    /// [`Proof::fold`](super::Proof::fold).
    pub folded: bool,
}

/// A number as it stands after the earlier steps.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct Reading {
    /// Where it is.
    pub cell: Cell,
    /// What it shows.
    pub shows: u8,
    /// How many mines it still needs.
    pub needs: u8,
    /// The cells that may hold them.
    pub unknown: Vec<Cell>,
    /// Its cells that earlier steps proved to be mines.
    pub known_mines: Vec<Cell>,
    /// Its cells that earlier steps proved safe.
    pub known_safe: Vec<Cell>,
}

/// The mine count as it stands after the earlier steps.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub struct MineCount {
    /// How many mines are still to be found.
    pub left: u32,
    /// The step's numbers need at least this many of them.
    pub fewest: u32,
    /// The step's numbers allow at most this many of them.
    pub most: u32,
    /// How many unknown cells none of those numbers touches.
    pub other_cells: u32,
}

/// A kind of argument, easiest first. Numbers count by the mines that they still need.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[non_exhaustive]
pub enum Pattern {
    /// A number has all its mines, so its other cells are safe.
    Satisfied,
    /// A number needs every cell that it has left.
    Filled,
    /// A 1 has all its cells among those of another 1, whose other cells are safe.
    OneOne,
    /// A 2 can get only one mine from the cells that it shares with a 1.
    OneTwo,
    /// A 1-2 along a wall, with another 1 after it.
    OneTwoOne,
    /// A 1-2 along a wall, with a 2 and a 1 after it.
    OneTwoTwoOne,
    /// Two numbers in line need the same, and get it from the cells on either side of them.
    Hole,
    /// Two numbers share three cells that form a triangle.
    Triangle,
    /// Any other argument from two numbers.
    TwoNumbers,
    /// An argument from three numbers or more.
    SeveralNumbers,
    /// An argument from the mine count.
    MineCount,
}

impl Pattern {
    /// Whether players have a name for it, which is what it prints as. The others print as a description.
    pub fn is_named(self) -> bool {
        (Self::OneOne..=Self::Triangle).contains(&self)
    }
}

/// What players call a pattern. It prints as `1-2`, or as `reduced 1-2` for a
/// [reduction](Step::is_reduction).
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct PatternName {
    pub(in crate::mines::solver) pattern: Pattern,
    pub(in crate::mines::solver) is_reduced: bool,
}

impl Step {
    /// What players call it, if they have a name for it.
    pub fn name(&self) -> Option<PatternName> {
        let name = PatternName { pattern: self.pattern, is_reduced: self.is_reduction() };
        self.pattern.is_named().then_some(name)
    }

    /// Whether it is a reduction: a pattern that shows only once known mines are taken off its numbers.
    pub fn is_reduction(&self) -> bool {
        self.pattern.is_named() && self.numbers.iter().any(|number| number.needs < number.shows)
    }
}
