//! Game ids from Simon Tatham's Mines, such as `4x3:3,0,u801`: the size, the first click and the mines.

use alloc::string::{String, ToString};
use alloc::vec::Vec;

use percent_encoding::percent_decode_str;
use sha1::{Digest, Sha1};

use super::bitmap::BoardLine;
use super::{Board, Format, ReadError};
use crate::mines::Cell;
use crate::text;

/// An id, taken apart but not yet checked.
struct Id {
    width: u32,
    height: u32,
    mines: Option<u32>,
    /// All from the `:` or the `#` on, in upper case.
    description: String,
}

impl Id {
    /// The id that is one word of `line`, or else all of it.
    fn find(line: &str) -> Option<Self> {
        let mut words = line.split_whitespace().filter_map(Self::of);
        words.find(|id| !id.description.ends_with([':', ','])).or_else(|| Self::of(line))
    }

    /// The id that `typed` is, or that ends the link which it is.
    fn of(typed: &str) -> Option<Self> {
        let decoded = percent_decode_str(typed).decode_utf8_lossy();
        let clean: String = text::symbols(&decoded).collect();
        let id = clean.rsplit_once(".HTML#").map_or(clean.as_str(), |(_, id)| id);
        let id = id.trim_matches(|it: char| it.is_ascii_punctuation() && !":,".contains(it));
        let (parameters, description) = id.split_at(id.find([':', '#'])?);
        // The mine count and the options may follow the size.
        let size = parameters.split(['N', 'A']).next()?;
        let (width, height) = size.split_once('X').unwrap_or((size, size));
        // A size of one number is rare, and a time of day would pass for it.
        let has_mines = description.split([':', ',']).any(|part| part.starts_with(['M', 'U']));
        let is_likely = parameters.contains(['X', 'N']) || has_mines;
        let is_plain = parameters.chars().all(|it| it.is_ascii_alphanumeric());
        let id = Self {
            width: text::number(width)?,
            height: text::number(height)?,
            mines: parameters.split(['N', 'A']).nth(1).and_then(text::number),
            description: description.into(),
        };
        (is_likely && is_plain).then_some(id)
    }
}

pub(super) fn fits(line: &str) -> bool {
    Id::find(line).is_some()
}

pub(super) fn read(typed: &str, number: usize) -> Result<Board, ReadError> {
    let line = BoardLine { format: Format::Tatham, number };
    let id = Id::find(typed).ok_or(line.damaged("an id must look like `4x3:3,0,u801`"))?;
    // Until the first click, the description holds the state of the generator.
    let description = id.description.strip_prefix(':').filter(|it| !it.starts_with('R'));
    let description = description.ok_or(ReadError::Seed)?;
    let size = line.size(id.width, id.height)?;

    let (first, mines) = match description.split(',').collect::<Vec<_>>()[..] {
        [mines] => (None, mines),
        [x, y, mines] => {
            let cell = x.parse().ok().zip(y.parse().ok()).map(|(x, y)| Cell::new(x, y));
            let cell = cell.filter(|&cell| size.contains(cell));
            (Some(cell.ok_or(line.damaged("its first click is not on the board"))?), mines)
        }
        _ => return Err(line.damaged("the first click must look like `3,0,`")),
    };
    let digits = line.digits(mines.strip_prefix(['M', 'U']).unwrap_or(mines), 4, size)?;
    let byte = |pair: &[u8]| pair[0] << 4 | pair.get(1).unwrap_or(&0);
    let mut bytes: Vec<u8> = digits.chunks(2).map(byte).collect();
    if mines.starts_with('M') {
        unmask(&mut bytes, size.area());
    }
    let layout = line.layout(&bytes, 8, size)?;
    if first.is_some_and(|cell| layout.is_mine(cell)) {
        return Err(line.damaged("its first click is on a mine; copy it again"));
    }
    if id.mines.is_some_and(|mines| mines != layout.spec().mines()) {
        return Err(line.damaged("it does not hold as many mines as its `n` says; copy it again"));
    }
    Ok(Board { first, ..Board::new(layout) })
}

/// Each half of the bytes was masked by the other, the first half first.
fn unmask(bytes: &mut [u8], cells: usize) {
    let padding = 8 * bytes.len() - cells;
    let (front, back) = bytes.split_at_mut(bytes.len() / 2);
    mask(back, front);
    if let Some(last) = back.last_mut() {
        *last &= u8::MAX << padding;
    }
    mask(front, back);
}

/// The mask is the hashes of `seed` with 0, 1, 2 and so on behind it, in decimal.
fn mask(bytes: &mut [u8], seed: &[u8]) {
    let seeded = Sha1::new_with_prefix(seed);
    let stream =
        (0_u32..).flat_map(|count| seeded.clone().chain_update(count.to_string()).finalize());
    for (byte, mask) in bytes.iter_mut().zip(stream) {
        *byte ^= mask;
    }
}
