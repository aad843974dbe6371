//! Development tasks, run as `cargo xtask TASK`.

mod api;
mod bench;
mod cargo;
mod ci;
mod dist;
#[cfg(target_os = "linux")]
mod function_order;
mod icon;
mod layers;
mod licences;
mod mingw;
#[cfg(unix)]
mod screenshots;
mod skipped;
mod systems;
mod toolchain;
mod tune;
mod wasm;
mod web;
#[cfg(target_os = "linux")]
mod wine;

use clap::Parser;

use crate::skipped::Skipped;

#[derive(Parser)]
#[command(bin_name = "cargo xtask", about)]
enum Task {
    /// Check formatting, lints, docs, the `no_std` proof and the public API, then run every test
    Ci,
    /// Compare the public API with the release's; needs cargo-semver-checks and the git history
    Api,
    /// Check that no crate has an import circle, and that the shell keeps to its layers
    Layers,
    /// Check that the core, the shell, the painter and the page build for WebAssembly
    Wasm,
    /// Type-check everything for Windows and for macOS
    Systems,
    /// Build both programs for Windows, and play them under Wine; needs Wine, MinGW, Xvfb and xdotool
    #[cfg(target_os = "linux")]
    Wine,
    /// Write the web page to target/web, as a static site
    Web {
        /// Then serve it on this machine alone, at PORT
        #[arg(long, value_name = "PORT", num_args = 0..=1, default_missing_value = "8000")]
        serve: Option<u16>,
    },
    /// Make an archive of both programs, with their manual pages, completions and licences
    Dist {
        /// Make the one for Windows on another system; needs MinGW
        #[arg(long)]
        windows: bool,
    },
    /// Remake the icon of the window's program for Windows
    Icon,
    /// List again the functions that the terminal program links side by side; needs Valgrind
    #[cfg(target_os = "linux")]
    FunctionOrder,
    /// Train the bot or the digger; run it from a release build
    #[command(subcommand)]
    Tune(tune::Tune),
    /// Measure the release programs, beside their peers where those are installed
    Bench {
        /// Only this area
        area: Option<bench::Area>,
    },
    /// Remake the pictures in docs/pictures from the real programs; needs Xvfb, xdotool and xterm
    #[cfg(unix)]
    Screenshots,
}

fn main() -> anyhow::Result<()> {
    match Task::parse() {
        Task::Tune(tune) => tune::run(tune),
        Task::Ci => Skipped::list_after(ci::run),
        Task::Api => Skipped::list_after(api::check),
        Task::Layers => layers::check(),
        Task::Wasm => Skipped::list_after(wasm::check),
        Task::Web { serve } => web::run(serve),
        Task::Systems => Skipped::list_after(systems::check),
        #[cfg(target_os = "linux")]
        Task::Wine => wine::run(),
        Task::Dist { windows } => dist::run(windows),
        Task::Icon => icon::write(),
        #[cfg(target_os = "linux")]
        Task::FunctionOrder => function_order::write(),
        Task::Bench { area } => bench::run(area),
        #[cfg(unix)]
        Task::Screenshots => screenshots::run(),
    }
}
