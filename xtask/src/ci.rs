//! The one test command.

use anyhow::Result;

use crate::cargo::{self, cargo};

pub(crate) fn run() -> Result<()> {
    cargo::run(&mut cargo("fmt --all --check"))?;
    cargo::run(&mut cargo("clippy --workspace --all-targets --locked -- --deny warnings"))?;
    cargo::run(cargo("doc --workspace --no-deps --locked").env("RUSTDOCFLAGS", "--deny warnings"))?;
    check_outsider("no-std")?;
    check_outsider("fuzz")?;
    cargo::run(&mut cargo("test --workspace --locked"))
}

/// Checks a package under `xtask` that is no member of the workspace: the `no_std` proof or the fuzz targets.
fn check_outsider(name: &str) -> Result<()> {
    let manifest = format!("--manifest-path xtask/{name}/Cargo.toml");
    cargo::run(&mut cargo(&format!("fmt {manifest} --check")))?;
    cargo::run(&mut cargo(&format!(
        "clippy {manifest} --no-default-features --target-dir target/{name} -- --deny warnings"
    )))
}
