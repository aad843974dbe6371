//! JSON as the tools print it.

use std::io::{self, Write};

use game_core::text;
use serde::Serialize;

use crate::error::Error;

/// The first byte that can belong to a character which JSON leaves alone, but a terminal obeys.
const DELETE: u8 = 0x7f;
/// Few lines are longer.
const LINE_BYTES: usize = 1000;

/// Writes one JSON object on a line of its own.
pub(super) fn write_json(out: &mut impl Write, value: &impl Serialize) -> Result<(), Error> {
    let mut line = Vec::with_capacity(LINE_BYTES);
    serde_json::to_writer(&mut line, value).map_err(io::Error::from)?;
    // Unlike a search that can stop early, this tests many bytes at once.
    if line.iter().copied().fold(0, u8::max) < DELETE {
        out.write_all(&line)?;
    } else {
        write_harmless(out, &String::from_utf8_lossy(&line))?;
    }
    Ok(writeln!(out)?)
}

/// JSON asks only for the first 32 control characters to be escaped, but terminals obey others too.
fn write_harmless(out: &mut impl Write, json: &str) -> io::Result<()> {
    let mut written = 0;
    for (at, steering) in json.match_indices(text::is_unprintable) {
        out.write_all(&json.as_bytes()[written..at])?;
        steering.encode_utf16().try_for_each(|unit| write!(out, "\\u{unit:04x}"))?;
        written = at + steering.len();
    }
    out.write_all(&json.as_bytes()[written..])
}
