//! JSON as the tools print it.

use std::io::{self, Write};

use game_core::text;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

use crate::error::Error;

/// The first byte that can belong to a character which JSON leaves alone, but a terminal obeys.
const DELETE: u8 = 0x7f;

/// Writes one JSON object on a line of its own.
pub(super) fn write_json(out: &mut impl Write, value: &impl Serialize) -> Result<(), Error> {
    value
        .serialize(&mut Serializer::with_formatter(&mut *out, Harmless))
        .map_err(io::Error::from)?;
    Ok(writeln!(out)?)
}

/// JSON asks only for the first 32 control characters to be escaped, but terminals obey others too.
struct Harmless;

impl Formatter for Harmless {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        fragment: &str,
    ) -> io::Result<()> {
        if fragment.bytes().max() < Some(DELETE) {
            return out.write_all(fragment.as_bytes());
        }
        let mut written = 0;
        for (at, steering) in fragment.match_indices(text::is_unprintable) {
            out.write_all(&fragment.as_bytes()[written..at])?;
            steering.encode_utf16().try_for_each(|unit| write!(out, "\\u{unit:04x}"))?;
            written = at + steering.len();
        }
        out.write_all(&fragment.as_bytes()[written..])
    }
}
