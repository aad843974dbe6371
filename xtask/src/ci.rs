//! The one test command.

use anyhow::{Result, ensure};

use crate::cargo::{self, cargo};
use crate::skipped::Skipped;
use crate::toolchain::Toolchain;
use crate::{api, layers, systems, wasm, web};

pub(crate) fn run(skipped: &Skipped) -> Result<()> {
    cargo::run(&mut cargo("fmt --all --check"))?;
    // The released programs are frozen, so no lint may ask for a change in them.
    cargo::run(&mut cargo(
        "clippy --workspace --exclude released --all-targets --locked -- --deny warnings",
    ))?;
    cargo::run(cargo("doc --workspace --no-deps --locked").env("RUSTDOCFLAGS", "--deny warnings"))?;
    layers::check()?;
    check_cpu_detection()?;
    check_outsider("no-std")?;
    check_outsider("fuzz")?;
    wasm::check(skipped)?;
    systems::check(skipped)?;
    api::check(skipped)?;
    cargo::run(cargo("test --workspace --locked").env(end_to_end::SKIP_LOG, skipped.log()))?;
    check_page(skipped)
}

/// No test can show this, as tests turn the feature on for themselves.
fn check_cpu_detection() -> Result<()> {
    let tree = cargo("tree --locked --package term-ui --edges normal,features").output()?;
    ensure!(
        String::from_utf8(tree.stdout)?.contains(r#"game-core feature "detect-cpu""#),
        "the installed programs would not ask the CPU for its vector instructions"
    );
    Ok(())
}

/// Its tests are ignored by a plain `cargo test`, as they need the site.
fn check_page(skipped: &Skipped) -> Result<()> {
    if let Err(missing) = Toolchain::find(wasm::TARGET) {
        return skipped.add("the web page", &missing.to_string());
    }
    web::build()?;
    web::check_scripts(skipped)?;
    let mut tests = cargo("test --workspace --locked --test page -- --ignored");
    cargo::run(tests.env(end_to_end::SKIP_LOG, skipped.log()))
}

/// Checks a package under `xtask` that is no member of the workspace: the `no_std` proof or the fuzz targets.
fn check_outsider(name: &str) -> Result<()> {
    let manifest = format!("--manifest-path xtask/{name}/Cargo.toml");
    cargo::run(&mut cargo(&format!("fmt {manifest} --check")))?;
    cargo::run(&mut cargo(&format!(
        "clippy {manifest} --no-default-features --target-dir target/{name} -- --deny warnings"
    )))
}
