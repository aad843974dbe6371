//! The kinds of file that can be read.

use core::fmt;

/// The largest file that is read. A quarter of an hour of play takes less than one MiB in any format.
pub const MAX_FILE_BYTES: usize = 16 << 20;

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
}

impl Format {
    /// Every format, those that are surest to be told by content first.
    pub const ALL: &[Self] = &[Self::Rmv, Self::Mbf, Self::Avf, Self::Evf, Self::Rawvf, Self::Text];

    /// The format that a file name's extension stands for, without its dot and in either case.
    pub fn from_extension(extension: &str) -> Option<Self> {
        match extension.to_ascii_lowercase().as_str() {
            "rmv" => Some(Self::Rmv),
            "mbf" | "abf" => Some(Self::Mbf),
            "avf" => Some(Self::Avf),
            "evf" => Some(Self::Evf),
            "rawvf" => Some(Self::Rawvf),
            "txt" => Some(Self::Text),
            _ => None,
        }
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
        })
    }
}
