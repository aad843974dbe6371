//! Telling apart all that players paste or open, of either game.
//!
//! The content decides what a text or a file is. A link is only read as text.
//!
//! ```
//! use game_core::forms::{self, Item};
//!
//! let read = |typed: &str| forms::read(typed.as_bytes(), None).map(|mut items| items.remove(0));
//! assert!(matches!(read("4x3:3,0,u801")??, Item::Board(_)));
//! assert!(matches!(read("3x1x1\nH1H")??, Item::Position(_)));
//! assert!(matches!(read("<https://example.org/?v115@vhAVQJ>")??, Item::Fumen(_)));
//! assert!(matches!(read("######____?i")??, Item::SetUp(_)));
//! # Ok::<(), forms::FormError>(())
//! ```

use alloc::vec;
use alloc::vec::Vec;

use crate::blocks::engine::Pattern;
use crate::blocks::fumen::{Fumen, FumenError};
use crate::blocks::{SetUp, WellError, WellSize};
use crate::mines::Position;
use crate::mines::formats::{self, Board, Entry, Format, ReadError, Recording};
use crate::text;

#[cfg(test)]
mod tests;

/// One of the things in a text or a file.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum Item {
    /// A game of Minesweeper from another program.
    Game(Format, Recording),
    /// A Minesweeper board without moves.
    Board(Board),
    /// What a player of Minesweeper sees.
    Position(Position),
    /// Pages of a falling-block game.
    Fumen(Fumen),
    /// A well of the standard size.
    SetUp(SetUp),
}

/// Why a text or a file, or one of the things in it, could not be read.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages explain the cases")]
pub enum FormError {
    #[error("it is no replay, board, position, fumen or well of a known kind")]
    Unknown,
    #[error("it is empty")]
    Empty,
    #[error(transparent)]
    Mines(#[from] ReadError),
    #[error(transparent)]
    Fumen(#[from] FumenError),
    #[error("it is not a well: {0}")]
    Well(#[from] WellError),
    #[error(
        "it is a TETR.IO replay, whose keys only that game's own engine can play; \
         watch it in TETR.IO, and bring a position here as a fumen or a map"
    )]
    TetrioReplay,
    #[error(
        "it is a link with no board or fumen written in it, and links are never fetched; \
         open it in a browser, and copy the long link or save the file from there"
    )]
    Link,
    #[error(
        "it is a list of cells, which does not say how many mines there are; \
         set Metasweeper to copy the text that begins with `# MINESWEEPER-BOARD`"
    )]
    CellList,
    #[error(
        "it is a pattern of pieces, without a well; give it to `blocks pc` or `blocks --queue`"
    )]
    Pattern,
    #[error("it holds both fumens and Minesweeper boards; give those of one game at a time")]
    BothGames,
}

/// Reads all that `bytes` hold, which is at least one thing. Of several, one may be damaged and the
/// others whole.
///
/// `extension` only settles content that fits two forms, and names the form of a file that is too
/// damaged to tell.
pub fn read(
    bytes: &[u8],
    extension: Option<&str>,
) -> Result<Vec<Result<Item, FormError>>, FormError> {
    let fault = match formats::read_all(bytes, extension) {
        Ok((Format::Tatham | Format::Link, _)) if Fumen::is_in(&text::decode(bytes)) => {
            return Err(FormError::BothGames);
        }
        Ok((format, entries)) => {
            return Ok(entries.into_iter().map(|entry| Ok(Item::of(entry?, format))).collect());
        }
        Err(fault @ ReadError::TooLarge) => return Err(fault.into()),
        Err(fault) => fault,
    };
    let is_named = |name: &str| extension.is_some_and(|it| it.eq_ignore_ascii_case(name));
    let typed = text::decode(&bytes[..bytes.len().min(formats::MAX_FILE_BYTES)]);
    let opening = typed[..typed.floor_char_boundary(1 << 16)].trim_start();
    let first_line = text::content_lines(opening).next().map_or("", |(_, line)| line);

    if is_named("ttr") || is_named("ttrm") || is_tetrio_replay(first_line, opening) {
        return Err(FormError::TetrioReplay);
    }
    if is_named("fumen") || Fumen::is_in(&typed) {
        let fumens = Fumen::all_in(&typed)?;
        if typed.len() <= text::MAX_TYPED_BYTES && formats::has_id_or_link(&typed) {
            return Err(FormError::BothGames);
        }
        return Ok(fumens.into_iter().map(|fumen| Ok(Item::Fumen(fumen?))).collect());
    }
    // A text board's rows of dots begin as an empty well's do.
    let is_of_mines = Format::of(bytes).is_some();
    if SetUp::is_in(opening) {
        match SetUp::parse(&typed, WellSize::STANDARD) {
            Ok(set_up) => return Ok(vec![Ok(Item::SetUp(set_up))]),
            Err(fault) if !is_of_mines => return Err(fault.into()),
            Err(_) => {}
        }
    }
    Err(match fault {
        _ if is_of_mines => fault.into(),
        _ if is_link(first_line) => FormError::Link,
        _ if is_cell_list(first_line) => FormError::CellList,
        _ if is_pattern(opening) => FormError::Pattern,
        _ if typed.trim().is_empty() => FormError::Empty,
        ReadError::Unknown => FormError::Unknown,
        _ => fault.into(),
    })
}

impl Item {
    fn of(entry: Entry, format: Format) -> Self {
        match entry {
            Entry::Game(recording) => Self::Game(format, recording),
            Entry::Board(board) => Self::Board(board),
            Entry::Position(position) => Self::Position(position),
        }
    }
}

fn is_tetrio_replay(first_line: &str, opening: &str) -> bool {
    const KEYS: [&str; 4] = ["\"gamemode\"", "\"endcontext\"", "\"ismulti\"", "\"frames\""];
    first_line.starts_with('{') && KEYS.iter().any(|key| opening.to_ascii_lowercase().contains(key))
}

fn is_link(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    line.contains("http://") || line.contains("https://")
}

/// Letters alone are more likely a word. Only the first pattern is read, as several take long to count.
fn is_pattern(opening: &str) -> bool {
    let first = text::uncommented(opening).next();
    let first = first.and_then(|(_, line)| line.split(';').next()).unwrap_or_default();
    opening.contains(['*', '[', ',']) && first.parse::<Pattern>().is_ok()
}

fn is_cell_list(line: &str) -> bool {
    line.starts_with("[[") && line.chars().all(|it| it.is_ascii_digit() || "[], -".contains(it))
}
