//! Finding a Rust that builds for another system.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Result, bail};

use crate::cargo::{self, cargo};

/// Names the folder of another Rust toolchain, for machines on which rustup cannot add a target.
const OTHER_TOOLCHAIN: &str = "SWEEPSTACK_CROSS_TOOLCHAIN";

/// Clippy's last arguments. All that it compiles is macros and build scripts, which only our development
/// profile takes the time to optimise.
pub(crate) const STRICT_AND_QUICK: [&str; 4] = ["--release", "--", "--deny", "warnings"];

/// A Rust that has `target`.
pub(crate) struct Toolchain {
    target: &'static str,
    /// Where it is, unless it is the usual one.
    folder: Option<PathBuf>,
}

impl Toolchain {
    pub(crate) fn find(target: &'static str) -> Result<Self> {
        if is_installed(target) {
            return Ok(Self { target, folder: None });
        }
        let named = env::var_os(OTHER_TOOLCHAIN).map(PathBuf::from);
        let mut others = named.into_iter().chain(installed_by_ci());
        match others.find(|folder| folder.join("lib/rustlib").join(target).is_dir()) {
            Some(folder) => Ok(Self { target, folder: Some(folder) }),
            None => bail!("Rust lacks the target; add it with `rustup target add {target}`"),
        }
    }

    /// Cargo's `subcommand` for the target. It builds in `output`, which should be apart from the usual
    /// folder, as the toolchain may be another.
    pub(crate) fn cargo(&self, subcommand: &str, output: &str) -> Result<Command> {
        let mut command = match &self.folder {
            None => cargo(""),
            Some(folder) => cargo_from(folder, subcommand)?,
        };
        command.args([subcommand, "--locked", "--target", self.target, "--target-dir", output]);
        Ok(command)
    }
}

/// rustc names a folder for any target that it knows, whether or not its library is there.
fn is_installed(target: &str) -> bool {
    let asked =
        Command::new("rustc").args(["--print", "target-libdir", "--target", target]).output();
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
