//! The replays and boards of other Minesweeper programs.
//!
//! A replay's mouse events are played through [`Mines`] under tournament rules, so every figure comes
//! from the same code as in live play. The figures that a file claims are not read.
//!
//! [`read`] gives the first game or board of a file. [`forms::read`](crate::forms::read) gives all that
//! it holds, of either game.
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
mod bitmap;
mod board_list;
mod cursor;
mod entry;
mod error;
mod evf;
mod evfs;
mod fair;
mod format;
mod link;
mod mbf;
mod metasweeper;
mod mvf;
mod playthrough;
mod positions;
mod rawvf;
mod rawvf_writer;
mod recording;
mod rmv;
mod tatham;
#[cfg(test)]
mod tests;
mod tournament;

use alloc::vec;
use alloc::vec::Vec;

pub(crate) use board_list::has_id_or_link;
pub use entry::Board;
pub(crate) use entry::{Entries, Entry};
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

/// Reads a file of any [`Format`], which its content decides. Of several games or boards, it gives the first.
///
/// `extension` only settles content that fits two formats, and names the format of a file that is too
/// damaged to tell.
pub fn read(bytes: &[u8], extension: Option<&str>) -> Result<(Format, Content), ReadError> {
    let (format, entries) = read_all(bytes, extension)?;
    Ok((format, Content::of(first(entries)?)?))
}

/// As [`read`], with all that the file tells of its game. A board alone has none.
pub fn read_recording(
    bytes: &[u8],
    extension: Option<&str>,
) -> Result<(Format, Option<Recording>), ReadError> {
    let (format, entries) = read_all(bytes, extension)?;
    match first(entries)? {
        Entry::Game(recording) => Ok((format, Some(recording))),
        Entry::Board(_) => Ok((format, None)),
        Entry::Position(_) => Err(ReadError::OnlyPosition),
    }
}

/// The EVF file of each game, if `bytes` are a session. If that is cut short, the last item says so.
pub fn games_of_session(bytes: &[u8]) -> Option<Vec<Result<&[u8], ReadError>>> {
    evfs::fits(bytes).then(|| evfs::games(bytes).unwrap_or_else(|fault| vec![Err(fault)]))
}

pub(crate) fn read_all(
    bytes: &[u8],
    extension: Option<&str>,
) -> Result<(Format, Entries), ReadError> {
    let named = extension.and_then(Format::from_extension);
    let others = Format::ALL.iter().copied().filter(|&format| Some(format) != named);
    let mut first_fault = None;
    for format in named.into_iter().chain(others).filter(|format| format.fits(bytes)) {
        match format.parse(bytes) {
            Ok(entries) => return Ok((format, entries)),
            Err(fault) => first_fault = first_fault.or(Some(fault)),
        }
    }
    match (first_fault, named) {
        (Some(fault), _) => Err(fault),
        (None, Some(format)) => format.parse(bytes).map(|entries| (format, entries)),
        (None, None) => Err(ReadError::Unknown),
    }
}

fn first(entries: Entries) -> Result<Entry, ReadError> {
    entries.into_iter().next().unwrap_or(Err(ReadError::Unknown))
}

impl Format {
    /// The first of [`Format::ALL`] that `bytes` begin as. They may yet turn out to be damaged.
    pub fn of(bytes: &[u8]) -> Option<Self> {
        Self::ALL.iter().copied().find(|format| format.fits(bytes))
    }

    /// Reads `bytes` as this format and no other.
    pub fn read(self, bytes: &[u8]) -> Result<Content, ReadError> {
        Content::of(first(self.parse(bytes)?)?)
    }

    /// It fails unless something in `bytes` can be read.
    fn parse(self, bytes: &[u8]) -> Result<Entries, ReadError> {
        if self.is_typed() && bytes.len() > text::MAX_TYPED_BYTES {
            return Err(ReadError::TooLong(self));
        } else if bytes.len() > MAX_FILE_BYTES {
            return Err(ReadError::TooLarge);
        }
        let typed = || text::decode(bytes);
        let game = |read: Result<Recording, _>| read.map(Entry::Game);
        let board = |layout| Ok(Entry::Board(Board::new(layout)));
        let entries = match self {
            Self::Rmv => vec![game(rmv::read(bytes))],
            Self::Avf => vec![game(avf::read(bytes))],
            Self::Evf => vec![game(evf::read(bytes))],
            Self::Mvf => vec![game(mvf::read(bytes))],
            Self::Rawvf => vec![game(rawvf::read(&typed()))],
            Self::Evfs => evfs::games(bytes)?.into_iter().map(|it| game(evf::read(it?))).collect(),
            Self::Mbf => vec![board(mbf::read(bytes)?)],
            Self::Text => vec![board(typed().parse()?)],
            Self::Tatham | Self::Link => board_list::read(&typed(), self)?,
            Self::Metasweeper => metasweeper::read(&typed())?,
            Self::Position => positions::read(&typed())?,
        };
        if entries.iter().any(Result::is_ok) {
            Ok(entries)
        } else {
            first(entries).map(|entry| vec![Ok(entry)])
        }
    }

    /// Whether `bytes` begin as a file of this format does.
    fn fits(self, bytes: &[u8]) -> bool {
        let opening = || text::decode(&bytes[..bytes.len().min(4096)]);
        let first_line = |fits: &dyn Fn(&str) -> bool| {
            text::uncommented(&opening()).next().is_some_and(|(_, line)| fits(line))
        };
        match self {
            Self::Rmv => rmv::fits(bytes),
            Self::Mbf => mbf::fits(bytes),
            Self::Avf => avf::fits(bytes),
            Self::Evf => evf::fits(bytes),
            Self::Evfs => evfs::fits(bytes),
            Self::Mvf => mvf::fits(bytes),
            Self::Rawvf => rawvf::fits(&opening()),
            Self::Metasweeper => metasweeper::fits(&opening()),
            Self::Tatham => first_line(&tatham::fits),
            Self::Link => first_line(&link::fits),
            Self::Position => first_line(&|line| positions::fits(line, bytes)),
            Self::Text => {
                text::content_lines(&opening()).take(2).any(|(_, line)| is_row(line))
                    && !Self::Position.fits(bytes)
            }
        }
    }
}

fn is_row(line: &str) -> bool {
    text::symbols(line).all(|symbol| matches!(symbol, '*' | '.'))
}

impl Content {
    fn of(entry: Entry) -> Result<Self, ReadError> {
        match entry {
            Entry::Game(recording) => Ok(Self::Replay(recording.replay)),
            Entry::Board(board) => Ok(Self::Board(board.layout)),
            Entry::Position(_) => Err(ReadError::OnlyPosition),
        }
    }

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
