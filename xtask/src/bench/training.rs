//! Making the exercises of every course.

use anyhow::Result;
use end_to_end::Program;
use serde_json::Value;

use super::measure::{cost, figure, home, median, millis};

const SEEDS: u64 = 40;

/// Each run makes one exercise of each level, so its time is a bound on the slowest of the three.
pub(super) fn run() -> Result<()> {
    let home = home();
    let listed = cost(&mut home.command(Program::Terminal, &["train", "list", "--json"]))?;
    for line in listed.stdout.lines() {
        let course: Value = serde_json::from_str(line)?;
        let name = course["course"].as_str().unwrap_or_default();
        let mut times = Vec::new();
        for seed in 0..SEEDS {
            let seed = (3 * seed).to_string();
            let args = ["train", "sample", name, "--count", "3", "--seed", &seed];
            times.push(millis(cost(&mut home.command(Program::Terminal, &args))?.wall));
        }
        let slowest = times.iter().copied().fold(0.0, f64::max);
        let times = format!("{:.0} ms, slowest {slowest:.0} ms", median(times));
        figure(&format!("Three exercises, {name}"), times);
    }
    Ok(())
}
