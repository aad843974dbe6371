//! The check that the core and the shell build for a browser.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::Result;

use crate::cargo::{self, cargo};
use crate::skipped::Skipped;

const TARGET: &str = "wasm32-unknown-unknown";
/// Names the folder of another Rust toolchain, for machines on which rustup cannot add the target.
const TOOLCHAIN: &str = "SWEEPSTACK_WASM_TOOLCHAIN";

pub(crate) fn check(skipped: &Skipped) -> Result<()> {
    let toolchain = env::var_os(TOOLCHAIN).map(PathBuf::from);
    if toolchain.is_none() && !target_is_installed() {
        let reason = format!("its target is missing; run `rustup target add {TARGET}`");
        return skipped.add("the WebAssembly build", &reason);
    }
    // One at a time, so that the shell's features cannot make up for any that the core lacks.
    for package in ["game-core", "game-shell", "pixel-paint"] {
        let mut command = match &toolchain {
            Some(folder) => cargo_from(folder)?,
            None => cargo(""),
        };
        command.args(["clippy", "--package", package, "--target", TARGET, "--locked"]);
        cargo::run(command.args(["--target-dir", "target/wasm", "--", "--deny", "warnings"]))?;
    }
    Ok(())
}

/// rustc names a folder for any target that it knows, whether or not its library is there.
fn target_is_installed() -> bool {
    let asked =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    asked.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

/// The Cargo of the toolchain in `folder`, set to use that toolchain's compiler and clippy.
fn cargo_from(folder: &Path) -> Result<Command> {
    let programs = folder.join("bin");
    let mut path = vec![programs.clone()];
    path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    // Cargo prefers the subcommands in its home to those on PATH, so clippy is started directly.
    let mut command = Command::new(programs.join("cargo-clippy"));
    command.current_dir(cargo::root());
    command.env("PATH", env::join_paths(path)?).env("CARGO", programs.join("cargo"));
    Ok(command)
}
