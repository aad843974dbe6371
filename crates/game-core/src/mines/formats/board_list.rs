//! A text of several game ids or board links, on lines of their own or side by side.

use alloc::vec;
use alloc::vec::Vec;

use super::format::MAX_ENTRIES;
use super::{Board, Entries, Entry, Format, ReadError, link, tatham};
use crate::text;

/// A line that is neither an id nor a link is taken for a damaged one of the format `usual`.
pub(super) fn read(typed: &str, usual: Format) -> Result<Entries, ReadError> {
    let parts: Vec<_> = parts(typed).take(MAX_ENTRIES + 1).collect();
    if parts.len() > MAX_ENTRIES {
        return Err(ReadError::TooMany);
    }
    Ok(parts.into_iter().map(|(line, part)| board(part, line, usual).map(Entry::Board)).collect())
}

pub(crate) fn has_id_or_link(typed: &str) -> bool {
    parts(typed).take(MAX_ENTRIES).any(|(line, part)| board(part, line, Format::Link).is_ok())
}

/// What is to be read as one board, with the number of its line.
fn parts(typed: &str) -> impl Iterator<Item = (usize, &str)> {
    text::uncommented(typed).flat_map(|(number, line)| {
        let words = line.split_whitespace().filter(|word| tatham::fits(word) || link::fits(word));
        let words: Vec<&str> = words.take(MAX_ENTRIES + 1).collect();
        // One id alone may have been typed with spaces in it.
        let parts = if words.len() > 1 { words } else { vec![line] };
        parts.into_iter().map(move |part| (number, part))
    })
}

fn board(part: &str, line: usize, usual: Format) -> Result<Board, ReadError> {
    if link::fits(part) || (usual == Format::Link && !tatham::fits(part)) {
        link::read(part, line)
    } else {
        tatham::read(part, line)
    }
}
