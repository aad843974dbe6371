//! The toolchain that builds for a browser, and the check that all which should builds with it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use crate::cargo::{self, cargo};
use crate::skipped::Skipped;

pub(crate) const TARGET: &str = "wasm32-unknown-unknown";
/// Apart from the usual one, as the toolchain may be another.
pub(crate) const TARGET_FOLDER: &str = "target/wasm";
/// Names the folder of another Rust toolchain, for machines on which rustup cannot add the target.
const TOOLCHAIN: &str = "SWEEPSTACK_WASM_TOOLCHAIN";

/// A Rust that has the target.
pub(crate) enum Toolchain {
    Usual,
    Other(PathBuf),
}

impl Toolchain {
    pub(crate) fn find() -> Result<Self> {
        if let Some(folder) = env::var_os(TOOLCHAIN) {
            return Ok(Self::Other(folder.into()));
        }
        if target_is_installed() {
            return Ok(Self::Usual);
        }
        match installed_by_ci().filter(|folder| folder.join("lib/rustlib").join(TARGET).is_dir()) {
            Some(folder) => Ok(Self::Other(folder)),
            None => bail!(
                "Rust's WebAssembly target is missing; add it with `rustup target add {TARGET}`"
            ),
        }
    }

    /// Cargo's `subcommand` for `package`, built for the target.
    pub(crate) fn cargo(&self, subcommand: &str, package: &str) -> Result<Command> {
        let mut command = match self {
            Self::Usual => cargo(""),
            Self::Other(folder) => cargo_from(folder, subcommand)?,
        };
        command.args([subcommand, "--package", package, "--locked"]);
        command.args(["--target", TARGET, "--target-dir", TARGET_FOLDER]);
        Ok(command)
    }
}

pub(crate) fn check(skipped: &Skipped) -> Result<()> {
    let toolchain = match Toolchain::find() {
        Ok(toolchain) => toolchain,
        Err(missing) => return skipped.add("the WebAssembly build", &missing.to_string()),
    };
    // One at a time, so that the shell's features cannot make up for any that the core lacks.
    for package in ["game-core", "game-shell", "pixel-paint", "web-ui"] {
        cargo::run(toolchain.cargo("clippy", package)?.args(["--", "--deny", "warnings"]))?;
    }
    Ok(())
}

/// rustc names a folder for any target that it knows, whether or not its library is there.
fn target_is_installed() -> bool {
    let asked =
        Command::new("rustc").args(["--print", "target-libdir", "--target", TARGET]).output();
    asked.is_ok_and(|output| Path::new(String::from_utf8_lossy(&output.stdout).trim()).is_dir())
}

/// Where `.ci/run` puts a toolchain when rustup cannot add the target.
fn installed_by_ci() -> Option<PathBuf> {
    let cache = env::var_os("XDG_CACHE_HOME").map(PathBuf::from);
    Some(cache.or_else(|| Some(env::home_dir()?.join(".cache")))?.join("sweepstack/rust-1.96.0"))
}

/// The Cargo of the toolchain in `folder`, set to use that toolchain's compiler and clippy.
fn cargo_from(folder: &Path, subcommand: &str) -> Result<Command> {
    let programs = folder.join("bin");
    let mut path = vec![programs.clone()];
    path.extend(env::split_paths(&env::var_os("PATH").unwrap_or_default()));
    // Cargo prefers the subcommands in its home to those on PATH, so clippy is started directly.
    let program = if subcommand == "clippy" { "cargo-clippy" } else { "cargo" };
    let mut command = Command::new(programs.join(program));
    command.current_dir(cargo::root());
    command.env("PATH", env::join_paths(path)?).env("CARGO", programs.join("cargo"));
    Ok(command)
}
