//! Messages as lines.

use std::io::{self, BufRead, Read, Write};

use serde::Serialize;
use serde::de::DeserializeOwned;

/// Far more than any message needs, so that a line without an end cannot fill the memory.
const LONGEST_LINE: usize = 1 << 18;

/// The messages in `input` until it ends or fails. A line that is not a message gives the reason.
pub(crate) fn messages<M: DeserializeOwned>(
    mut input: impl BufRead,
) -> impl Iterator<Item = Result<M, String>> {
    let mut overlong = false;
    std::iter::from_fn(move || {
        if std::mem::take(&mut overlong) {
            input.skip_until(b'\n').ok()?;
        }
        let mut line = Vec::new();
        while line.trim_ascii().is_empty() {
            line.clear();
            let length = input.by_ref().take(LONGEST_LINE as u64).read_until(b'\n', &mut line);
            length.ok().filter(|&length| length > 0)?;
        }
        overlong = line.len() == LONGEST_LINE && !line.ends_with(b"\n");
        if overlong {
            return Some(Err(format!("the line is over {} KiB long", LONGEST_LINE / 1024)));
        }
        Some(serde_json::from_slice(&line).map_err(|error| error.to_string()))
    })
}

/// Writes one message and flushes it.
pub(crate) fn send(output: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    let mut line = serde_json::to_vec(message)?;
    line.push(b'\n');
    output.write_all(&line)?;
    output.flush()
}
