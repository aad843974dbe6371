//! `sweepstack import`.

use std::io::{self, Write};
use std::path::PathBuf;

use serde_json::json;

use super::json::write_json;
use super::progress::Progress;
use crate::cli::report::warn;
use crate::error::Error;
use crate::games::CATALOG;
use crate::host::Host;
use crate::library::Store;

/// A file that does not open is named and passed over. The run fails only if none opened.
pub(super) fn run(sources: &[PathBuf], json: bool, host: &Host) -> Result<(), Error> {
    let mut progress = Progress::new("files");
    let report = Store::new(host, CATALOG).import(sources, &host.clock.zone(), &mut |so_far| {
        progress.show(so_far.done() as u64, so_far.files as u64);
        true
    });
    drop(progress);

    let mut out = io::BufWriter::new(io::stdout().lock());
    for (path, cause) in &report.refused {
        if json {
            write_json(&mut out, &json!({ "file": path.to_string_lossy(), "error": cause }))?;
        } else {
            warn(Error::file("import", path, cause));
        }
    }
    if json {
        let (imported, skipped, failed) = (report.imported, report.skipped, report.refused.len());
        write_json(
            &mut out,
            &json!({ "imported": imported, "skipped": skipped, "failed": failed }),
        )?;
    } else {
        writeln!(out, "{}", report.totals())?;
    }
    out.flush()?;
    match report.fault {
        Some(fault) => Err(fault),
        None if report.imported + report.skipped == 0 && !report.has_archive => {
            Err(Error::failed("found no replay to import"))
        }
        None => Ok(()),
    }
}
