//! The checks and tests that were left out for want of a tool.

use std::fs::{self, File};
use std::io::Write;
use std::path::Path;

use anyhow::{Result, ensure};
use tempfile::NamedTempFile;

/// One line for each skip. It is a file, so that tests in other processes can add to it.
pub(crate) struct Skipped(NamedTempFile);

impl Skipped {
    /// Runs `task`, and lists what it skipped.
    pub(crate) fn list_after(task: impl FnOnce(&Self) -> Result<()>) -> Result<()> {
        let skipped = Self(NamedTempFile::new()?);
        task(&skipped)?;
        let lines = fs::read_to_string(skipped.log())?;
        if lines.is_empty() {
            eprintln!("Passed, and nothing was skipped.");
            return Ok(());
        }
        eprintln!("Passed, but these were skipped; `.ci/run` installs the missing tools:");
        for line in lines.lines() {
            eprintln!("  {line}");
        }
        Ok(())
    }

    /// Notes that `check` cannot run, which is an error when `CI=true`.
    pub(crate) fn add(&self, check: &str, reason: &str) -> Result<()> {
        ensure!(end_to_end::may_skip(), "CI may not skip {check}: {reason}");
        writeln!(File::options().append(true).open(self.log())?, "{check}: {reason}")?;
        Ok(())
    }

    pub(crate) fn log(&self) -> &Path {
        self.0.path()
    }
}
