//! The one test command.

use anyhow::Result;

use crate::cargo::{self, cargo};

pub(crate) fn run() -> Result<()> {
    cargo::run(&mut cargo("fmt --all --check"))?;
    cargo::run(&mut cargo("clippy --workspace --all-targets --locked -- --deny warnings"))?;
    cargo::run(cargo("doc --workspace --no-deps --locked").env("RUSTDOCFLAGS", "--deny warnings"))?;
    prove_no_std()?;
    cargo::run(&mut cargo("test --workspace --locked"))
}

fn prove_no_std() -> Result<()> {
    let manifest = "--manifest-path xtask/no-std/Cargo.toml";
    cargo::run(&mut cargo(&format!("fmt {manifest} --check")))?;
    cargo::run(&mut cargo(&format!(
        "clippy {manifest} --target-dir target/no-std -- --deny warnings"
    )))
}
