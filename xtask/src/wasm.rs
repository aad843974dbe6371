//! The check that all which should build for a browser does.

use std::process::Command;

use anyhow::Result;

use crate::cargo;
use crate::skipped::Skipped;
use crate::toolchain::{STRICT_AND_QUICK, Toolchain};

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
pub(crate) const TARGET_FOLDER: &str = "target/wasm";

/// Cargo's `subcommand` for `package`, built for a browser.
pub(crate) fn cargo(subcommand: &str, package: &str) -> Result<Command> {
    let mut command = Toolchain::find(TARGET)?.cargo(subcommand, TARGET_FOLDER)?;
    command.args(["--package", package]);
    Ok(command)
}

pub(crate) fn check(skipped: &Skipped) -> Result<()> {
    if let Err(missing) = Toolchain::find(TARGET) {
        return skipped.add("the WebAssembly build", &missing.to_string());
    }
    // One at a time, so that the shell's features cannot make up for any that the core lacks.
    for package in ["game-core", "game-shell", "pixel-paint", "web-ui"] {
        cargo::run(cargo("clippy", package)?.args(STRICT_AND_QUICK))?;
    }
    Ok(())
}
