//! Development tasks, run as `cargo xtask TASK`.

mod cargo;
mod ci;

use clap::Parser;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Check formatting, lints, docs and the `no_std` proof, then run every test
    Ci,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Ci => ci::run(),
    }
}
