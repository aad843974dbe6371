//! The terminal frontend.

use anyhow::Result;
use end_to_end::Program;

use super::measure::{cost, figure, home, median, millis};

pub(super) fn run() -> Result<()> {
    let home = home();
    let start = |_| Ok(millis(cost(&mut home.command(Program::Terminal, &["--version"]))?.wall));
    let starts = (0..21).map(start).collect::<Result<Vec<_>>>()?;
    figure("Start and exit", format!("{:.1} ms", median(starts)));
    Ok(())
}
