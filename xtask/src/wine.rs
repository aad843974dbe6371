//! Plays the programs for Windows under Wine.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::{Context, Result};
use end_to_end::{Profile, WINDOWS_PROGRAMS};

use crate::cargo::{self, cargo};
use crate::mingw;

/// Rust's library asks for random bytes by a function that Wine 8 lacks. Under this name an older one,
/// with the same arguments, answers for it.
const RANDOM_BYTES: &str =
    "LIBRARY bcryptprimitives\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n";

pub(crate) fn run() -> Result<()> {
    for tool in ["wine", "Xvfb", "xdotool", "xprop", "setxkbmap", "pulseaudio"] {
        which::which(tool).with_context(|| format!("install {tool} first"))?;
    }
    let programs = mingw::build(Profile::Dev)?;
    add_missing_library(&programs)?;
    let mut tests =
        cargo("test --workspace --locked --test window wine:: -- --ignored --test-threads 1");
    cargo::run(tests.env(WINDOWS_PROGRAMS, programs))
}

fn add_missing_library(programs: &Path) -> Result<()> {
    fs::write(programs.join("bcryptprimitives.def"), RANDOM_BYTES)?;
    let mut link = Command::new(mingw::COMPILER);
    link.args(["-shared", "bcryptprimitives.def", "-o", "bcryptprimitives.dll"]);
    cargo::run(link.current_dir(programs))
}
