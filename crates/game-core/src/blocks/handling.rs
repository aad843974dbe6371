//! How held keys repeat, and which slips are forgiven.

/// A player's taste in held keys. The NES rules ignore it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
#[expect(clippy::struct_excessive_bools, reason = "each is a choice that is on or off by itself")]
pub struct Handling {
    /// Milliseconds from the first shift until it starts to repeat.
    pub das: u16,
    /// Milliseconds between repeats; 0 goes straight to the wall.
    pub arr: u16,
    /// Soft drop as a multiple of gravity; 0 goes straight to the floor.
    pub soft_drop: u16,
    /// Milliseconds that a repeating shift waits after a piece appears.
    pub das_cut: u16,
    /// Whether it waits as long after a turn.
    pub cuts_das_on_turn: bool,
    /// Whether a turn or hold that is kept down acts on the next piece as it appears. The next two
    /// can each leave one of them out.
    pub carry: bool,
    /// Whether that holds for a turn.
    pub carries_turn: bool,
    /// Whether that holds for a hold.
    pub carries_hold: bool,
    /// Whether a soft drop that is kept down goes on with the next piece.
    pub carries_soft_drop: bool,
    /// For this many milliseconds after a piece has locked by itself, a hard drop is ignored.
    pub drop_guard: u16,
    /// Whether the player has a key for the half turn, so that finesse expects it.
    pub has_half_turn: bool,
}

impl Handling {
    /// Whether rules version 1 can store it.
    pub(super) const fn fits_first_version(self) -> bool {
        let carries_all = self.carries_turn && self.carries_hold && self.carries_soft_drop;
        carries_all && !self.cuts_das_on_turn && self.drop_guard == 0 && !self.has_half_turn
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            das: 167,
            arr: 33,
            soft_drop: 20,
            das_cut: 0,
            cuts_das_on_turn: false,
            carry: true,
            carries_turn: true,
            carries_hold: true,
            carries_soft_drop: true,
            drop_guard: 0,
            has_half_turn: false,
        }
    }
}
