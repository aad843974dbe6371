//! What a player can ask of the falling piece.

/// A control of the falling piece. A rule set ignores those that it lacks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Control {
    /// One column to the left; repeats while held.
    Left,
    /// One column to the right; repeats while held.
    Right,
    /// One row down; faster gravity while held.
    SoftDrop,
    /// To the floor, and lock.
    HardDrop,
    /// A quarter turn clockwise.
    Clockwise,
    /// A quarter turn counter-clockwise.
    CounterClockwise,
    /// A half turn.
    HalfTurn,
    /// Swap with the held piece.
    Hold,
    /// As far left as it goes.
    WallLeft,
    /// As far right as it goes.
    WallRight,
    /// To the floor, without locking.
    Floor,
}

impl Control {
    /// Every control. Replays store a control as its place in this list.
    pub const ALL: &[Self] = &[
        Self::Left,
        Self::Right,
        Self::SoftDrop,
        Self::HardDrop,
        Self::Clockwise,
        Self::CounterClockwise,
        Self::HalfTurn,
        Self::Hold,
        Self::WallLeft,
        Self::WallRight,
        Self::Floor,
    ];
}
