//! Why a file was refused.

use core::fmt;

use super::format::MAX_ENTRIES;
use super::{Format, MAX_FILE_BYTES};
use crate::mines::{BoardError, PositionError, Size, SpecError};
use crate::text::MAX_TYPED_BYTES;

/// Where in a file a fault lies.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Place {
    /// Counted from 0.
    Byte(usize),
    /// Counted from 1.
    Line(usize),
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Byte(byte) => write!(f, "byte {byte}"),
            Self::Line(line) => write!(f, "line {line}"),
        }
    }
}

/// Why a file could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the cases")]
pub enum ReadError {
    #[error(
        "it is no replay or board of a known kind (AVF, RMV, EVF, MVF, RAWVF, MBF, ABF or text)"
    )]
    Unknown,
    #[error("it is larger than the {} MiB that another program's file can be", MAX_FILE_BYTES >> 20)]
    TooLarge,
    #[error("the {format} is cut short at {place}; get a whole copy")]
    Cut { format: Format, place: Place },
    #[error("the {format} is damaged at {place}: {fault}")]
    Damaged { format: Format, place: Place, fault: &'static str },
    #[error("the {format} gives an impossible board at {place}: {cause}")]
    Impossible { format: Format, place: Place, cause: SpecError },
    #[error("the {format} has version {version}, which cannot be read; convert it to RAWVF first")]
    Version { format: Format, version: u16 },
    #[error("it is {0}, which cannot be played faithfully here; watch it in its own program")]
    Unplayable(&'static str),
    #[error("it is not a text board: {0}")]
    Text(#[from] BoardError),
    #[error("the {0} is longer than the limit of {limit} MiB", limit = MAX_TYPED_BYTES >> 20)]
    TooLong(Format),
    #[error("it holds more than {MAX_ENTRIES} games, boards or positions; give fewer at once")]
    TooMany,
    #[error(
        "it is a game in mode {0}, whose rules are not known here; watch it in its own program"
    )]
    Mode(u16),
    #[error(
        "it is a seed for the generator of Simon Tatham's Mines, and holds no board; \
         make the first click there, then copy the id from \"Specific...\" in the Game menu"
    )]
    Seed,
    #[error("it is not a position: {0}")]
    Position(#[from] PositionError),
    #[error("it is a position, which does not say where the mines are")]
    OnlyPosition,
}

/// Why a game or a board could not be written.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the cases")]
pub enum WriteError {
    #[error("the game has no mines yet, because no cell was opened")]
    NoMines,
    #[error("the fair game stops on a click that was never decided; resume it first")]
    ClickUndecided,
    #[error("MBF holds boards of up to 255x255, and this one is {0}; write it as text")]
    TooLargeForMbf(Size),
}
