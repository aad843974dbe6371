//! The window frontend under Xvfb.

use std::process::Command;
use std::thread::sleep;
use std::time::Duration;

use anyhow::Result;
use end_to_end::{Desktop, Program};

use super::measure::{cost, cpu_time, figure, home, peak_megabytes, peer, wake_ups};
use crate::cargo::cargo;

const IDLE: Duration = Duration::from_secs(10);

pub(super) fn run() -> Result<()> {
    let Some(desktop) = Desktop::start() else { return Ok(()) };
    let home = home();
    let ours = |args| home.command(Program::Window, args);
    cost_of(&desktop, "Idle expert board", ours(&["mines", "--level", "expert"]), "Sweepstack")?;
    if let Some(mines) = peer("sgt-mines") {
        let mut command = home.foreign_command(mines);
        command.arg("30x16n99");
        cost_of(&desktop, "Idle expert board, Tatham's Mines", command, "Mines")?;
    }
    cost_of(&desktop, "A piece falling, the clock running", ours(&["blocks"]), "Sweepstack")?;

    let mut frames = cargo("bench --quiet --workspace --bench frames");
    for line in cost(frames.env("DISPLAY", desktop.display()))?.stdout.lines() {
        if let Some((name, value)) = line.split_once('\t') {
            figure(name, value);
        }
    }
    Ok(())
}

/// What a program costs while nobody touches it.
fn cost_of(desktop: &Desktop, name: &str, mut command: Command, title: &str) -> Result<()> {
    let window = desktop.open(&mut command, title);
    let pid = window.process.pid();
    sleep(Duration::from_secs(2));
    let cpu_before = cpu_time(pid)?;
    let woken_before = wake_ups(pid)?;
    sleep(IDLE);
    let percent = 100.0 * cpu_time(pid)?.saturating_sub(cpu_before).div_duration_f64(IDLE);
    let woken = wake_ups(pid)?.saturating_sub(woken_before) / IDLE.as_secs();
    let megabytes = peak_megabytes(pid)?;
    figure(name, format!("{percent:.1}% of a core, {woken} wake-ups a second, {megabytes:.1} MB"));
    Ok(())
}
