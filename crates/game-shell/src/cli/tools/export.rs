//! `sweepstack export`.

use std::io::{self, Write};
use std::path::Path;

use serde_json::json;

use super::json::write_json;
use crate::error::Error;
use crate::games::CATALOG;
use crate::host::Host;
use crate::library::{Store, is_archive};

pub(super) fn run(output: &Path, json: bool, host: &Host) -> Result<(), Error> {
    if !is_archive(output) {
        return Err(Error::usage(
            "the archive's name must end in .zip, or `import` would not know it",
        ));
    }
    let unwritable = |cause| Error::io("write", output, &cause);
    host.storage.check_replaceable(output).map_err(unwritable)?;
    let archive = Store::new(host, CATALOG).archive()?;
    host.storage.replace(output, &archive).map_err(unwritable)?;
    let (out, name) = (&mut io::stdout().lock(), output.to_string_lossy());
    if json {
        return write_json(out, &json!({ "file": name, "bytes": archive.len() }));
    }
    Ok(writeln!(out, "Exported everything to {}", game_core::text::printable(&name))?)
}
