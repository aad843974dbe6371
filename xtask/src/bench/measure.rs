//! What every benchmark needs: a home, peers, clocks, memory, and a way to print a figure.

use std::fmt::Display;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use end_to_end::{Home, Profile};
use which::which;

/// An empty home whose commands run the release programs.
pub(super) fn home() -> Home {
    Home::with(Profile::Release)
}

/// The program `name`, from `PATH` or `/usr/games`. A missing one is said to be skipped.
pub(super) fn peer(name: &str) -> Option<PathBuf> {
    let found = which(name).or_else(|_| which(Path::new("/usr/games").join(name))).ok();
    if found.is_none() {
        figure(name, "skipped: not on PATH");
    }
    found
}

/// Prints one line of results.
pub(super) fn figure(name: &str, value: impl Display) {
    println!("  {name:<52} {value}");
}

/// The middle one of `values`, or not a number if there are none.
pub(super) fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values: Vec<_> = values.into_iter().collect();
    values.sort_by(f64::total_cmp);
    values.get(values.len() / 2).copied().unwrap_or(f64::NAN)
}

/// A duration in milliseconds.
pub(super) fn millis(duration: Duration) -> f64 {
    duration.as_secs_f64() * 1000.0
}

/// What a program cost from its start to its end.
pub(super) struct Cost {
    pub(super) wall: Duration,
    /// To the nearest 10 ms.
    pub(super) cpu: Duration,
    pub(super) stdout: String,
}

/// Runs `command` to a successful end.
pub(super) fn cost(command: &mut Command) -> Result<Cost> {
    const CHILDREN: usize = 13;
    let before = ticks("self", CHILDREN)?;
    let start = Instant::now();
    let output = command.stderr(Stdio::inherit()).output()?;
    let wall = start.elapsed();
    let cpu = ticks("self", CHILDREN)?.saturating_sub(before);
    ensure!(output.status.success(), "{} failed", command.get_program().display());
    Ok(Cost { wall, cpu, stdout: String::from_utf8(output.stdout)? })
}

/// The CPU time of a running process so far, to the nearest 10 ms.
pub(super) fn cpu_time(pid: u32) -> Result<Duration> {
    const OWN: usize = 11;
    ticks(pid, OWN)
}

/// The most memory that a running process has held.
pub(super) fn peak_megabytes(pid: u32) -> Result<f64> {
    Ok(status_field(&fs::read_to_string(format!("/proc/{pid}/status"))?, "VmHWM")? as f64 / 1024.0)
}

/// How often the threads of a running process have gone to sleep, and so been woken.
#[cfg(unix)]
pub(super) fn wake_ups(pid: u32) -> Result<u64> {
    let sleeps = |task: fs::DirEntry| {
        status_field(&fs::read_to_string(task.path().join("status"))?, "voluntary_ctxt_switches")
    };
    fs::read_dir(format!("/proc/{pid}/task"))?.map(|task| sleeps(task?)).sum()
}

fn status_field(status: &str, name: &str) -> Result<u64> {
    let value = status.lines().find_map(|line| line.strip_prefix(name)?.split_whitespace().nth(1));
    Ok(value.with_context(|| format!("/proc gives no {name}"))?.parse()?)
}

/// The user and system time that stand `field` places after the name in a process's `stat`.
fn ticks(process: impl Display, field: usize) -> Result<Duration> {
    let stat = fs::read_to_string(format!("/proc/{process}/stat"))?;
    let (_, fields) = stat.rsplit_once(')').context("/proc gives no CPU time")?;
    let ticks = fields.split_whitespace().skip(field).take(2).map(str::parse::<u64>);
    Ok(Duration::from_millis(10 * ticks.sum::<Result<u64, _>>()?))
}
