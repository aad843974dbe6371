//! Building both programs for Windows on another system.

use std::path::PathBuf;

use anyhow::{Context, Result};
use end_to_end::Profile;

use crate::cargo;
use crate::systems::TARGET_FOLDER;
use crate::toolchain::Toolchain;

pub(crate) const TARGET: &str = "x86_64-pc-windows-gnu";
pub(crate) const COMPILER: &str = "x86_64-w64-mingw32-gcc";

/// Returns the folder that they are in.
pub(crate) fn build(profile: Profile) -> Result<PathBuf> {
    which::which(COMPILER).context("install MinGW first; Debian calls it gcc-mingw-w64-x86-64")?;
    let (name, folder) = match profile {
        Profile::Dev => ("dev", "debug"),
        Profile::Release => ("release", "release"),
    };
    let mut build = Toolchain::find(TARGET)?.cargo("build", TARGET_FOLDER)?;
    cargo::run(build.args(["--package", "term-ui", "--package", "pixel-ui", "--profile", name]))?;
    Ok(cargo::root().join(TARGET_FOLDER).join(TARGET).join(folder))
}
