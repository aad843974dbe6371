//! The positions and cells that the tools are given.

use std::fs::File;
use std::io::{self, BufRead, BufReader, IsTerminal, Read, Write};
use std::path::Path;

use game_core::forms::{self, FormError};
use game_core::mines::formats::{Format, MAX_FILE_BYTES};
use game_core::mines::{Cell, Position, PositionError, PositionReader, Size};
use game_core::text;

use crate::cli::report::warn;
use crate::command::document;
use crate::error::Error;
use crate::games::CATALOG;
use crate::games::document::{Document, Documents};
use crate::host::Host;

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
    /// Those that `source` is or names, or else those of standard input.
    pub(super) fn open(
        source: Option<&'a Path>,
        entry: Option<usize>,
        host: &Host,
    ) -> Result<Self, Error> {
        let Some(name) = source.filter(|&path| path != "-") else {
            if io::stdin().is_terminal() {
                warn("type a position, starting with a header such as 9x9/10; see --help");
            }
            return Self::read(io::stdin().lock(), "standard input".as_ref(), entry);
        };
        if let Some(documents) = document::as_text(name, host) {
            return Self::within(documents?, name, entry);
        }
        Self::read(File::open(name).map_err(|cause| Error::io("open", name, &cause))?, name, entry)
    }

    #[cfg(test)]
    pub(super) fn typed(bytes: &'a [u8]) -> Self {
        Self { input: Box::new(bytes), name: "test".as_ref() }
    }

    /// Plain positions are answered as they come, however many they are. Any other form is read whole.
    fn read(input: impl Read + 'a, name: &'a Path, entry: Option<usize>) -> Result<Self, Error> {
        let fault = |cause| Error::io("read", name, &cause);
        let mut input = BufReader::with_capacity(1 << 16, input);
        let mut opening = first_lines(&mut input).map_err(fault)?;
        if is_plain(&opening) && entry.is_none() {
            return Ok(Self { input: Box::new(io::Cursor::new(opening).chain(input)), name });
        }
        input.take(MAX_FILE_BYTES as u64).read_to_end(&mut opening).map_err(fault)?;
        Self::within(Documents::in_file(name, &opening, CATALOG)?, name, entry)
    }

    fn within(documents: Documents, name: &'a Path, entry: Option<usize>) -> Result<Self, Error> {
        let source = documents.name().to_owned();
        let entries = if entry.is_some() { vec![documents.pick(entry)] } else { documents.entries };
        let mut plain = String::new();
        for document in entries {
            let document = document?;
            let position = position_of(&document).ok_or_else(|| {
                let cause = format_args!("it holds no position: {}", document.what_it_is());
                Error::file("solve", source.as_ref(), cause)
            })?;
            plain += &position.to_string();
        }
        Ok(Self { input: Box::new(io::Cursor::new(plain)), name })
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

/// What is of no known form counts as plain, so that its fault is told as a position's.
fn is_plain(opening: &[u8]) -> bool {
    match Format::of(opening) {
        Some(format) => matches!(format, Format::Position | Format::Text),
        None => !matches!(
            forms::read(opening, None),
            Ok(_) | Err(FormError::TetrioReplay | FormError::Link)
        ),
    }
}

fn position_of(document: &Document) -> Option<Position> {
    match document {
        Document::Position(position) => Some(position.clone()),
        Document::Board(board) => board.position_to_solve(),
        _ => None,
    }
}

/// Reads as far as the first line that can tell the form, which a comment seldom does.
fn first_lines(input: &mut impl BufRead) -> io::Result<Vec<u8>> {
    /// No form is told by what comes later.
    const FARTHEST: usize = 4096;
    let mut opening = Vec::new();
    let mut piece = Vec::new();
    loop {
        read_piece(input, &mut piece, opening.is_empty())?;
        opening.extend(&piece);
        let typed = text::decode(&piece);
        let tells = text::content_lines(&typed).any(|(_, line)| !line.starts_with('#'));
        if tells || piece.is_empty() || opening.len() > FARTHEST {
            return Ok(opening);
        }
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
