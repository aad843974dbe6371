//! The promise that the release's public items stay as they are.

use std::process::Command;

use anyhow::Result;

use crate::cargo::{self, cargo};
use crate::skipped::Skipped;

const RELEASE: &str = "8cbf1bd";
const CHECK: &str = "the comparison of the public API with the release";

pub(crate) fn check(skipped: &Skipped) -> Result<()> {
    if !succeeds(&mut cargo("semver-checks --version")) {
        return skipped.add(CHECK, "cargo-semver-checks is not installed");
    }
    if !succeeds(Command::new("git").current_dir(cargo::root()).args(["cat-file", "-e", RELEASE])) {
        return skipped.add(CHECK, &format!("git cannot find commit {RELEASE} here"));
    }
    // Left to judge by version numbers, the tool would let 0.2 break whatever 0.1 offered.
    cargo::run(&mut cargo(&format!(
        "semver-checks --package game-core --package game-shell --baseline-rev {RELEASE} --release-type minor"
    )))
}

fn succeeds(command: &mut Command) -> bool {
    command.output().is_ok_and(|output| output.status.success())
}
