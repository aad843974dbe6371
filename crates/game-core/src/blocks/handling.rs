//! How held keys repeat.

/// A player's taste in held keys. The NES rules ignore it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Handling {
    /// Milliseconds from the first shift until it starts to repeat.
    pub das: u16,
    /// Milliseconds between repeats; 0 goes straight to the wall.
    pub arr: u16,
    /// Soft drop as a multiple of gravity; 0 goes straight to the floor.
    pub soft_drop: u16,
    /// Milliseconds that a repeating shift waits after a piece appears.
    pub das_cut: u16,
    /// Whether a turn or hold that is kept down acts on the next piece as it appears.
    pub carry: bool,
}

impl Default for Handling {
    fn default() -> Self {
        Self { das: 167, arr: 33, soft_drop: 20, das_cut: 0, carry: true }
    }
}
