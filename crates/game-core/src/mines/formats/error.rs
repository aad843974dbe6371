//! Why a file was refused.

use core::fmt;

use super::{Format, MAX_FILE_BYTES};
use crate::mines::{BoardError, Size, SpecError};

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
    #[error("it is no replay or board of a known kind (AVF, RMV, EVF, RAWVF, MBF, ABF or text)")]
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
