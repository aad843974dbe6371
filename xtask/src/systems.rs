//! Type-checks the workspace for the desktop systems that CI does not run on.

use anyhow::Result;

use crate::cargo;
use crate::skipped::Skipped;
use crate::toolchain::{STRICT_AND_QUICK, Toolchain};

pub(crate) const TARGET_FOLDER: &str = "target/cross";
const SYSTEMS: [(&str, &str); 2] =
    [("Windows", "x86_64-pc-windows-msvc"), ("macOS", "aarch64-apple-darwin")];

pub(crate) fn check(skipped: &Skipped) -> Result<()> {
    for (name, target) in SYSTEMS {
        if name.eq_ignore_ascii_case(std::env::consts::OS) {
            continue;
        }
        match Toolchain::find(target) {
            Ok(toolchain) => lint(&toolchain)?,
            Err(missing) => skipped.add(&format!("the code for {name}"), &missing.to_string())?,
        }
    }
    Ok(())
}

fn lint(toolchain: &Toolchain) -> Result<()> {
    let mut clippy = toolchain.cargo("clippy", TARGET_FOLDER)?;
    clippy.args(["--workspace", "--exclude", "released", "--all-targets"]);
    // minifb's Objective-C needs Apple's headers, but nothing is linked, so it need not be compiled.
    clippy.env("CC_aarch64_apple_darwin", "true").env("AR_aarch64_apple_darwin", "true");
    cargo::run(clippy.args(STRICT_AND_QUICK))
}
