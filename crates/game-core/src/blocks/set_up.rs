//! A well and its pieces, as other programs write them.

use alloc::string::String;
use alloc::vec::Vec;

use super::{Piece, Well, WellError, WellSize};
use crate::text::{self, MAX_TYPED_BYTES};

/// A text is told to be a well within this many lines, comments among them.
const FARTHEST_LINE: usize = 100;
/// The rows before this one may be full, and so look like a word.
const FARTHEST_ROW: usize = 4;

/// A well, with whatever its text says beside the blocks.
///
/// It reads all that [`Well::parse`] does; a field file of solution-finder, whose first line is the
/// number of rows to clear; and a map of TETR.IO, whose rows are unbroken and may end in `?queue?hold`.
///
/// ```
/// use game_core::blocks::{Piece, SetUp, WellSize};
///
/// let field = SetUp::parse("2  # rows\nXXXXXXXX__\nXXXXXXXX__", WellSize::STANDARD)?;
/// let map = SetUp::parse("########__########__?oi?t", WellSize::STANDARD)?;
/// assert_eq!(field.well, map.well);
/// assert_eq!((field.lines, map.hold), (Some(2), Some(Piece::T)));
/// # Ok::<(), game_core::blocks::WellError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct SetUp {
    /// The blocks.
    pub well: Well,
    /// How many rows a perfect clear is to take.
    pub lines: Option<u8>,
    /// The piece in play, then those that follow it.
    pub queue: Vec<Piece>,
    /// The held piece.
    pub hold: Option<Piece>,
}

impl SetUp {
    /// Reads the bottom rows of a well of `size`.
    pub fn parse(typed: &str, size: WellSize) -> Result<Self, WellError> {
        if typed.len() > MAX_TYPED_BYTES {
            return Err(WellError::TooLong);
        }
        let width = usize::from(size.width());
        let lines = lines_to_clear(typed);
        let clean: Vec<String> = text::content_lines(typed)
            .map(|(_, line)| without_comment(line, width, lines.is_some()))
            .filter(|line| !line.is_empty())
            .skip(usize::from(lines.is_some()))
            .collect();
        let clean = clean.join("/");
        let mut parts = clean.splitn(3, '?');
        let rows = in_rows(parts.next().unwrap_or_default(), width);
        let well = Well::parse(&rows, size)?;
        let queue = pieces(parts.next())?;
        let hold = match pieces(parts.next())?[..] {
            [] => None,
            [piece] => Some(piece),
            _ => return Err(WellError::Pieces),
        };
        Ok(Self { well, lines, queue, hold })
    }

    /// Whether `typed` begins as a well does, and as nothing else would.
    pub(crate) fn is_in(typed: &str) -> bool {
        let width = usize::from(WellSize::STANDARD.width());
        let is_row = |line: &str| {
            let symbols = text::symbols(line).take_while(|&symbol| symbol != '?');
            let mut cells = symbols.filter(|&symbol| symbol != '/');
            cells.clone().count() >= width
                && cells.clone().all(is_cell)
                && cells.any(|symbol| matches!(symbol, '.' | '_'))
        };
        let has_lines = lines_to_clear(typed).is_some();
        let lines = text::content_lines(typed).take(FARTHEST_LINE);
        let lines = lines.map(|(_, line)| without_comment(line, width, has_lines));
        lines.filter(|line| !line.is_empty()).take(FARTHEST_ROW).any(|line| is_row(&line))
    }
}

fn is_cell(symbol: char) -> bool {
    Well::cell_of(symbol).is_some()
}

/// The number that a field file begins with.
fn lines_to_clear(typed: &str) -> Option<u8> {
    let before_comment = |line| text::symbols(line).take_while(|&symbol| symbol != '#').collect();
    let mut lines = text::content_lines(typed).map(|(_, line)| before_comment(line));
    let first: String = lines.find(|line: &String| !line.is_empty())?;
    let is_short = first.len() <= 2;
    text::number(&first).filter(|_| is_short).map(|lines| lines as u8)
}

/// The symbols of `line`. As `#` is a block too, it starts a comment only where it cannot be one: in
/// a field file, or before a space.
fn without_comment(line: &str, width: usize, is_field_file: bool) -> String {
    let symbols: String = text::symbols(line).collect();
    let cells = symbols.split('?').next().unwrap_or_default().replace('/', "");
    if cells.chars().all(is_cell) && cells.len().is_multiple_of(width) {
        return symbols;
    }
    // solution-finder takes a space for an empty cell.
    if line.len() == width && !line.contains('#') && symbols.chars().all(is_cell) {
        return line.replace(' ', "_");
    }
    // A row may be drawn with `#`, and have a comment behind it or be a cell short.
    let first_word: String = text::symbols(line.split(' ').next().unwrap_or_default()).collect();
    let is_drawn = first_word.len() == width || first_word.contains(['_', '.']);
    if is_field_file && is_drawn && first_word.len() <= width && first_word.chars().all(is_cell) {
        let is_all = line.split_once(' ').is_none_or(|(_, rest)| rest.trim().starts_with('#'));
        if is_all {
            return first_word;
        }
    }
    let words = match (is_field_file, line.starts_with("# ")) {
        (_, true) => "",
        (true, _) => line.split('#').next().unwrap_or_default(),
        (false, _) => line.split(" # ").next().unwrap_or_default(),
    };
    text::symbols(words).collect()
}

/// Puts a `/` after each row of a run that holds several.
fn in_rows(runs: &str, width: usize) -> String {
    let mut rows = String::new();
    for run in runs.split('/') {
        let holds_whole_rows = run.chars().count().is_multiple_of(width);
        for (place, symbol) in run.chars().enumerate() {
            if holds_whole_rows && place % width == 0 {
                rows.push('/');
            }
            rows.push(symbol);
        }
        rows.push('/');
    }
    rows
}

fn pieces(letters: Option<&str>) -> Result<Vec<Piece>, WellError> {
    let letters = letters.unwrap_or_default().chars().filter(|letter| !matches!(letter, ',' | '/'));
    letters.map(|letter| Piece::from_letter(letter).ok_or(WellError::Pieces)).collect()
}
