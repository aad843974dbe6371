//! The positions and cells that the tools are given.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::Path;

use game_core::mines::{Cell, Position, PositionError, PositionReader, Size};
use game_core::text;

use crate::cli::report::warn;
use crate::error::Error;

/// Far more than a row of the widest board takes, however it is typed.
const MAX_LINE_BYTES: u64 = 1 << 20;
/// UTF-16 is decoded whole.
const MAX_UTF16_BYTES: u64 = 1 << 28;

/// A stream of positions.
pub(super) struct Positions<'a> {
    input: Box<dyn Read + 'a>,
    name: &'a Path,
}

impl<'a> Positions<'a> {
    /// Those of `file`, or else of standard input.
    pub(super) fn open(file: Option<&'a Path>) -> Result<Self, Error> {
        if let Some(name) = file.filter(|&path| path != "-") {
            let file = File::open(name).map_err(|cause| Error::file("open", name, cause))?;
            return Ok(Self { input: Box::new(file), name });
        }
        if io::stdin().is_terminal() {
            warn("type a position, starting with a header such as 9x9/10; see --help");
        }
        Ok(Self { input: Box::new(io::stdin().lock()), name: "standard input".as_ref() })
    }

    #[cfg(test)]
    pub(super) fn typed(bytes: &'a [u8]) -> Self {
        Self { input: Box::new(bytes), name: "test".as_ref() }
    }

    /// Calls `answer` with each as its last row arrives, and with how many came before it.
    /// Returns how many there were, which is at least one.
    pub(super) fn answer_each<W: Write>(
        self,
        out: &mut W,
        mut answer: impl FnMut(Result<Position, PositionError>, u64, &mut W) -> Result<(), Error>,
    ) -> Result<u64, Error> {
        let mut input = BufReader::with_capacity(1 << 16, self.input);
        let mut reader = PositionReader::default();
        let mut count = 0;
        let mut bytes = Vec::new();
        let mut is_first = true;
        loop {
            // Whoever writes the positions may be waiting for an answer before sending more.
            if !input.buffer().contains(&b'\n') {
                out.flush()?;
            }
            read_piece(&mut input, &mut bytes, is_first)
                .map_err(|cause| Error::file("read", self.name, cause))?;
            if bytes.is_empty() {
                break;
            }
            is_first = false;
            for read in text::lines(&text::decode(&bytes)).flat_map(|line| reader.read(line)) {
                answer(read, count, out)?;
                count += 1;
            }
        }
        if let Err(error) = reader.finish() {
            answer(Err(error), count, out)?;
            count += 1;
        }
        if count == 0 { Err(Error::failed(PositionError::Empty)) } else { Ok(count) }
    }
}

/// Reads a line, or all of the input if it turns out to be UTF-16, where a newline is not one byte.
fn read_piece(input: &mut impl BufRead, bytes: &mut Vec<u8>, is_first: bool) -> io::Result<()> {
    bytes.clear();
    let mut limit = MAX_LINE_BYTES;
    input.take(limit).read_until(b'\n', bytes)?;
    if is_first
        && matches!(bytes[..], [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..] | [0, _, ..] | [_, 0, ..])
    {
        limit = MAX_UTF16_BYTES;
        input.take(limit).read_to_end(bytes)?;
    }
    if bytes.len() as u64 >= limit {
        return Err(io::Error::other(
            "it is not positions, or too many at once; give UTF-8 text, a row a line",
        ));
    }
    Ok(())
}

/// Refuses the `cell` that was given with `flag`, unless a board of `size` has it.
pub(super) fn check_on_board(flag: &str, cell: Cell, size: Size) -> Result<(), Error> {
    if size.contains(cell) {
        return Ok(());
    }
    let last = Cell::new(size.width() - 1, size.height() - 1);
    Err(Error::usage(format_args!(
        "{flag} {cell} is off the {size} board; give a cell from 1,1 to {last}"
    )))
}
