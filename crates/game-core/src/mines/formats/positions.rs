//! Positions in a file: our own, and the `.mine` files of David Hill's solvers.

use alloc::vec::Vec;

use super::format::MAX_ENTRIES;
use super::{Board, Entries, Entry, ReadError, bitmap};
use crate::mines::position_text::Notation;
use crate::mines::{Layout, Position, PositionError, PositionReader};
use crate::text;

/// A text board has the same header, but it has mines too.
pub(super) fn fits(first_line: &str, bytes: &[u8]) -> bool {
    let begins_with_size = first_line.starts_with(|first| text::fold(first).is_ascii_digit())
        && text::symbols(first_line).all(|it| matches!(it, '0'..='9' | 'X' | '/'))
        && text::symbols(first_line).any(|it| it == 'X');
    match Notation::of_header(first_line) {
        Some(Notation::Mine) => true,
        Some(Notation::Own) => begins_with_size && !text::decode(bytes).chars().any(is_star),
        None => false,
    }
}

fn is_star(typed: char) -> bool {
    text::fold(typed) == '*'
}

pub(super) fn read(typed: &str) -> Result<Entries, ReadError> {
    let mut reader = PositionReader::default();
    let read = text::lines(typed).flat_map(|line| reader.read(line));
    let mut read: Vec<_> = read.take(MAX_ENTRIES + 1).collect();
    read.extend(reader.finish().err().map(Err));
    match &read[..] {
        [] => return Err(PositionError::Empty.into()),
        [Ok(only)] => {
            if let Some(layout) = marked_mines(typed, only) {
                let board = Board { position: Some(only.clone()), ..Board::new(layout) };
                return Ok(alloc::vec![Ok(Entry::Board(board))]);
            }
        }
        _ if read.len() > MAX_ENTRIES => return Err(ReadError::TooMany),
        _ => {}
    }
    Ok(read.into_iter().map(|it| Ok(Entry::Position(it?))).collect())
}

/// A `.mine` file that was saved from a game marks every mine, and so is a board too.
fn marked_mines(typed: &str, position: &Position) -> Option<Layout> {
    let mut lines = text::content_lines(typed).map(|(_, line)| line);
    if lines.find_map(Notation::of_header)? != Notation::Mine {
        return None;
    }
    let symbols = lines.flat_map(text::symbols).take(position.size().area());
    let marks: Vec<u8> = symbols.map(|it| matches!(it, 'M' | 'F' | '?').into()).collect();
    let is_whole = marks.len() == position.size().area();
    let layout = is_whole.then(|| bitmap::layout(&marks, 1, position.size()))?.ok()?;
    position.agrees_with(&layout).then_some(layout)
}
