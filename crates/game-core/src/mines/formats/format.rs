//! The kinds of file that can be read.

use core::fmt;

/// The largest file that is read. A quarter of an hour of play takes less than one MiB in any format.
pub const MAX_FILE_BYTES: usize = 16 << 20;

/// The most games, boards or positions in one file.
pub(super) const MAX_ENTRIES: usize = 10_000;

/// A kind of file that can be read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// A replay from Viennasweeper, version 1 or 2.
    Rmv,
    /// A board from Minesweeper X, or from Arbiter, which calls it ABF.
    Mbf,
    /// A replay from Arbiter.
    Avf,
    /// A replay from Metasweeper, version 3 or 4.
    Evf,
    /// A replay as text, which most programs' replays can be turned into.
    Rawvf,
    /// A board as [`Layout`](crate::mines::Layout) prints it.
    Text,
    /// A replay from Minesweeper Clone.
    Mvf,
    /// A session of games from Metasweeper.
    Evfs,
    /// Game ids from Simon Tatham's Mines, one a line.
    Tatham,
    /// Links to boards in the calculators of the fewest clicks, one a line.
    Link,
    /// A board and a position, as Metasweeper copies them.
    Metasweeper,
    /// Positions as [`Position`](crate::mines::Position) reads them.
    Position,
}

impl Format {
    /// Every format, those that are surest to be told by content first.
    pub const ALL: &[Self] = &[
        Self::Rmv,
        Self::Mbf,
        Self::Avf,
        Self::Evfs,
        Self::Evf,
        Self::Mvf,
        Self::Metasweeper,
        Self::Rawvf,
        Self::Position,
        Self::Tatham,
        Self::Link,
        Self::Text,
    ];

    /// The format that a file name's extension stands for, without its dot and in either case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "rmv" => Some(Self::Rmv),
            "mbf" | "abf" => Some(Self::Mbf),
            "avf" => Some(Self::Avf),
            "evf" => Some(Self::Evf),
            "rawvf" => Some(Self::Rawvf),
            "txt" => Some(Self::Text),
            "mvf" => Some(Self::Mvf),
            "evfs" => Some(Self::Evfs),
            "board" => Some(Self::Metasweeper),
            "mine" => Some(Self::Position),
            _ => None,
        }
    }

    /// Whether it is one of the short texts that [`MAX_TYPED_BYTES`](crate::text::MAX_TYPED_BYTES) bounds.
    pub(super) fn is_typed(self) -> bool {
        matches!(self, Self::Tatham | Self::Link | Self::Metasweeper | Self::Position)
    }
}

impl fmt::Display for Format {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Rmv => "Viennasweeper replay (RMV)",
            Self::Mbf => "board file (MBF)",
            Self::Avf => "Arbiter replay (AVF)",
            Self::Evf => "Metasweeper replay (EVF)",
            Self::Rawvf => "text replay (RAWVF)",
            Self::Text => "text board",
            Self::Mvf => "Minesweeper Clone replay (MVF)",
            Self::Evfs => "Metasweeper session (EVFS)",
            Self::Tatham => "game id from Simon Tatham's Mines",
            Self::Link => "board link",
            Self::Metasweeper => "text from Metasweeper",
            Self::Position => "position",
        })
    }
}
