//! Checking the types and the style of the page's few scripts.

use std::fs;
use std::process::Command;

use anyhow::Result;

use super::site::{BINDINGS, SOURCES};
use crate::cargo;
use crate::skipped::Skipped;

/// Each with the library of types for the place where it runs.
const SCRIPTS: [(&str, &str); 3] =
    [("main.js", "dom"), ("worker.js", "webworker"), ("service-worker.js", "webworker")];
const STRICTEST: &str = "--noEmit --allowJs --checkJs --strict --noUncheckedIndexedAccess \
    --noUnusedLocals --skipLibCheck --target es2022 --module es2022 --moduleResolution bundler";

/// The site must have been built, as the scripts are held against the types of its bindings.
pub(crate) fn check_scripts(skipped: &Skipped) -> Result<()> {
    if let Some(missing) = ["tsc", "oxlint"].iter().find(|tool| which::which(tool).is_err()) {
        return skipped.add("the page's scripts", &format!("{missing} is not installed"));
    }
    let (sources, bindings) = (cargo::root().join(SOURCES), cargo::root().join(BINDINGS));
    for (script, library) in SCRIPTS {
        fs::copy(sources.join(script), bindings.join(script))?;
        let mut types = Command::new(which::which("tsc")?);
        types.current_dir(&bindings).args(STRICTEST.split_whitespace());
        cargo::run(types.args(["--lib", &format!("esnext,{library}"), script]))?;
    }
    let mut lints = Command::new(which::which("oxlint")?);
    for group in ["correctness", "suspicious", "perf"] {
        lints.args(["--deny", group]);
    }
    // A worker's `postMessage` takes no origin.
    lints.args(["--allow", "require-post-message-target-origin"]);
    cargo::run(lints.arg(sources))
}
