//! The benchmarks behind `docs/performance.md`. They read `/proc`, so they need Linux.

mod coach;
mod engine;
mod files;
mod measure;
mod page;
mod solver;
#[cfg(unix)]
mod storage;
#[cfg(unix)]
mod terminal;
mod training;
#[cfg(unix)]
mod window;

use anyhow::Result;
use clap::ValueEnum;

/// What can be measured by itself.
#[derive(Clone, Copy, Debug, ValueEnum)]
pub(crate) enum Area {
    /// Latency, bytes, memory and idle cost in a pseudo-terminal, beside vitetris
    #[cfg(unix)]
    Terminal,
    /// Idle cost, memory and the cost of a frame under Xvfb, beside Simon Tatham's Mines
    #[cfg(unix)]
    Window,
    /// The time to the first screen and the cost of a frame, in headless Chromium
    Page,
    /// A hundred thousand stored games, seeking, and the largest files
    #[cfg(unix)]
    Storage,
    /// Odds, no-guess boards and win rates, beside Simon Tatham's Mines
    Solver,
    /// Replays read a second, in several formats, and an import
    Files,
    /// Perft, perfect clears and the bot, beside cobra-movegen and Cold Clear 2
    Engine,
    /// The review of a block game, in each mode
    Coach,
    /// Making the exercises of each course
    Training,
}

/// Measures `area`, or every area. The release programs are built when first asked for.
pub(crate) fn run(area: Option<Area>) -> Result<()> {
    for area in area.as_ref().map_or(Area::value_variants(), std::slice::from_ref) {
        println!("{area:?}");
        match area {
            #[cfg(unix)]
            Area::Terminal => terminal::run()?,
            #[cfg(unix)]
            Area::Window => window::run()?,
            #[cfg(unix)]
            Area::Storage => storage::run()?,
            Area::Page => page::run()?,
            Area::Engine => engine::run()?,
            Area::Coach => coach::run()?,
            Area::Training => training::run()?,
            Area::Solver => solver::run()?,
            Area::Files => files::run()?,
        }
    }
    Ok(())
}
