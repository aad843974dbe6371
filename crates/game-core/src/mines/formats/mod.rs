//! The replays and boards of other Minesweeper programs.
//!
//! A replay's mouse events are played through [`Mines`] under tournament rules, so every figure comes
//! from the same code as in live play. The figures that a file claims are not read.
//!
//! ```
//! use game_core::mines::formats::{self, Content, Format};
//! use game_core::Game;
//!
//! let file = "Width: 4\nHeight: 1\nMines: 1\nBoard:\n000*\n0.00 lc (8 8)\n0.10 lr (8 8)\n";
//! let (format, content) = formats::read(file.as_bytes(), None)?;
//!
//! assert_eq!(format, Format::Rawvf);
//! let Content::Replay(replay) = content else { panic!("RAWVF holds moves") };
//! assert_eq!(replay.play_out().outcome(), Some(game_core::Outcome::Won));
//! # Ok::<(), formats::ReadError>(())
//! ```

mod avf;
mod cursor;
mod error;
mod evf;
mod fair;
mod format;
mod mbf;
mod playthrough;
mod rawvf;
mod rawvf_writer;
mod recording;
mod rmv;
#[cfg(test)]
mod tests;
mod tournament;

pub use error::{Place, ReadError, WriteError};
pub use format::{Format, MAX_FILE_BYTES};
pub use mbf::to_mbf;
pub use rawvf_writer::to_rawvf;
pub use recording::Recording;

use super::{Action, Layout, Mines};
use crate::replay::{Move, Replay};
use crate::text;

/// What a file holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    /// A board and the moves made on it.
    Replay(Replay<Mines>),
    /// A board alone.
    Board(Layout),
}

/// Reads a file of any [`Format`], which its content decides.
///
/// `extension` only settles content that fits two formats, and names the format of a file that is too
/// damaged to tell.
pub fn read(bytes: &[u8], extension: Option<&str>) -> Result<(Format, Content), ReadError> {
    read_as_any(bytes, extension, Format::read)
}

/// As [`read`], with all that the file tells of its game. A board alone has none.
pub fn read_recording(
    bytes: &[u8],
    extension: Option<&str>,
) -> Result<(Format, Option<Recording>), ReadError> {
    read_as_any(bytes, extension, |format, bytes| {
        Ok(match format.parse(bytes)? {
            Parsed::Game(recording) => Some(recording),
            Parsed::Board(_) => None,
        })
    })
}

enum Parsed {
    Game(Recording),
    Board(Layout),
}

fn read_as_any<T>(
    bytes: &[u8],
    extension: Option<&str>,
    read: impl Fn(Format, &[u8]) -> Result<T, ReadError>,
) -> Result<(Format, T), ReadError> {
    let named = extension.and_then(Format::from_extension);
    let others = Format::ALL.iter().copied().filter(|&format| Some(format) != named);
    let mut first_fault = None;
    for format in named.into_iter().chain(others).filter(|format| format.fits(bytes)) {
        match read(format, bytes) {
            Ok(content) => return Ok((format, content)),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    let named_mvf = extension.is_some_and(|extension| extension.eq_ignore_ascii_case("mvf"));
    let oldest_mvf = named != Some(Format::Mbf) && mbf::leads_a_longer_file(bytes);
    if named_mvf || oldest_mvf || bytes.starts_with(b"\x11Minesweeper Clone") {
        return Err(ReadError::Unplayable("a Minesweeper Clone replay (MVF)"));
    }
    match (first_fault, named) {
        (Some(fault), _) => Err(fault),
        (None, Some(format)) => read(format, bytes).map(|content| (format, content)),
        (None, None) => Err(ReadError::Unknown),
    }
}

impl Format {
    /// Reads `bytes` as this format and no other.
    pub fn read(self, bytes: &[u8]) -> Result<Content, ReadError> {
        Ok(match self.parse(bytes)? {
            Parsed::Game(recording) => Content::Replay(recording.replay),
            Parsed::Board(layout) => Content::Board(layout),
        })
    }

    fn parse(self, bytes: &[u8]) -> Result<Parsed, ReadError> {
        if bytes.len() > MAX_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        match self {
            Self::Rmv => rmv::read(bytes).map(Parsed::Game),
            Self::Mbf => mbf::read(bytes).map(Parsed::Board),
            Self::Avf => avf::read(bytes).map(Parsed::Game),
            Self::Evf => evf::read(bytes).map(Parsed::Game),
            Self::Rawvf => rawvf::read(&text::decode(bytes)).map(Parsed::Game),
            Self::Text => Ok(Parsed::Board(text::decode(bytes).parse()?)),
        }
    }

    /// Whether `bytes` begin as a file of this format does.
    fn fits(self, bytes: &[u8]) -> bool {
        let opening = || text::decode(&bytes[..bytes.len().min(4096)]);
        match self {
            Self::Rmv => rmv::fits(bytes),
            Self::Mbf => mbf::fits(bytes),
            Self::Avf => avf::fits(bytes),
            Self::Evf => evf::fits(bytes),
            Self::Rawvf => rawvf::fits(&opening()),
            Self::Text => {
                text::lines(&opening()).filter(|line| has_symbols(line)).take(2).any(is_row)
            }
        }
    }
}

fn has_symbols(line: &str) -> bool {
    text::symbols(line).next().is_some()
}

fn is_row(line: &str) -> bool {
    text::symbols(line).all(|symbol| matches!(symbol, '*' | '.'))
}

impl Content {
    /// The mines; in a fair game, where they ended.
    pub fn last_layout(&self) -> Result<Layout, WriteError> {
        match self {
            Self::Board(layout) => Ok(layout.clone()),
            Self::Replay(replay) => replay.play_out().layout().cloned().ok_or(WriteError::NoMines),
        }
    }

    /// The mines. A game that ended before its first click has none, nor has a fair game in which they
    /// moved: see [`Content::last_layout`].
    pub fn layout(&self) -> Option<&Layout> {
        let moves_mines = |made: &Move<Action>| matches!(&made.action, Action::MoveMines(cells) if !cells.is_empty());
        match self {
            Self::Replay(replay) if replay.moves().iter().any(moves_mines) => None,
            Self::Board(layout) => Some(layout),
            Self::Replay(replay) => replay.moves().iter().find_map(|made| match &made.action {
                Action::Lay(layout) if layout.spec() == replay.config().spec => Some(layout),
                _ => None,
            }),
        }
    }
}
