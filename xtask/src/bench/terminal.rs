//! The terminal frontend in a pseudo-terminal of 80 by 24, in true colour.

use std::time::Duration;

use anyhow::{Result, ensure};
use end_to_end::{Answer, Program, Pty};

use super::measure::{figure, home, median, millis, peak_megabytes, peer, wake_ups};

const ROUNDS: usize = 5;
const MOVES: usize = 40;
const BETWEEN_KEYS: Duration = Duration::from_millis(70);
const COUNTERS: [&str; 17] = [
    "bbbv",
    "bbbv_per_second",
    "pace",
    "clicks",
    "fewest",
    "ioe",
    "left",
    "right",
    "chord",
    "clicks_per_second",
    "correctness",
    "throughput",
    "rqp",
    "stnb",
    "openings",
    "islands",
    "path",
];

pub(super) fn run() -> Result<()> {
    sideways_moves()?;
    counters()?;
    idle_menu()
}

/// The programs take turns, so that a busy spell of the machine falls on both.
fn sideways_moves() -> Result<()> {
    let vitetris = peer("vitetris");
    let mut ours = Moves::default();
    let mut theirs = Moves::default();
    for round in 0..ROUNDS {
        let home = home();
        let seed = round.to_string();
        let mut pty = Pty::start(&home.command(Program::Terminal, &["blocks", "--seed", &seed]));
        pty.answer("", Duration::from_millis(500));
        ours.add(&mut pty)?;
        drop(pty);

        if let Some(vitetris) = &vitetris {
            let mut pty = Pty::start(&home.foreign_command(vitetris));
            // Through its menus and its countdown.
            for (keys, millis) in [("", 500), ("\r", 500), ("\r", 500), ("\r", 3200)] {
                pty.answer(keys, Duration::from_millis(millis));
            }
            theirs.add(&mut pty)?;
        }
    }
    ours.print("Sweepstack");
    if vitetris.is_some() {
        theirs.print("vitetris");
    }
    Ok(())
}

/// A flag is planted and taken off in an expert game. Practice shows the counters that cost most.
fn counters() -> Result<()> {
    let with_counters =
        |is_shown: bool| COUNTERS.map(|name| format!("{name} = {is_shown}\n")).concat();
    let cases = [
        ("no counters", with_counters(false), &[][..]),
        ("the usual counters", String::new(), &[]),
        ("every counter, in practice", with_counters(true), &["--seed", "1"]),
    ];
    let mut delays = [const { Vec::new() }; 3];
    for _ in 0..ROUNDS {
        for ((_, counters, options), delays) in cases.iter().zip(&mut delays) {
            let home = home();
            // A clock in hundredths would be taken for the answer.
            home.write("data/settings.toml", format!("[counters]\ntime = false\n{counters}"));
            let mut command = home.command(Program::Terminal, &["mines", "--level", "expert"]);
            let mut pty = Pty::start(command.args(*options));
            pty.answer("", Duration::from_millis(300));
            pty.answer(" \x1b[H", Duration::from_millis(500));
            let answers: Vec<_> =
                (0..MOVES).filter_map(|_| pty.answer("f", BETWEEN_KEYS)).collect();
            ensure!(pty.text().contains("Clicks") != counters.contains("false"), "{}", pty.text());
            delays.extend(answers.iter().map(|answer| millis(answer.delay)));
        }
    }
    for ((name, ..), delays) in cases.iter().zip(delays) {
        figure(
            &format!("Flag to first byte, {name}"),
            format!("{:.3} ms", median(delays.into_iter())),
        );
    }
    Ok(())
}

#[derive(Default)]
struct Moves {
    answers: Vec<Answer>,
    megabytes: f64,
}

impl Moves {
    fn add(&mut self, pty: &mut Pty) -> Result<()> {
        let keys = ["\x1b[D", "\x1b[C"].into_iter().cycle().take(MOVES);
        let answers: Vec<_> = keys.filter_map(|key| pty.answer(key, BETWEEN_KEYS)).collect();
        ensure!(answers.len() > MOVES * 9 / 10, "moves went unanswered:\n{}", pty.text());
        self.answers.extend(answers);
        self.megabytes = self.megabytes.max(peak_megabytes(pty.pid())?);
        Ok(())
    }

    fn print(&self, name: &str) {
        let delay = median(self.answers.iter().map(|answer| millis(answer.delay)));
        let bytes = median(self.answers.iter().map(|answer| answer.bytes as f64));
        figure(&format!("Key to first byte, {name}"), format!("{delay:.3} ms"));
        figure(&format!("Bytes for a sideways move, {name}"), bytes);
        figure(&format!("Peak memory, {name}"), format!("{:.1} MB", self.megabytes));
    }
}

fn idle_menu() -> Result<()> {
    let home = home();
    let mut pty = Pty::start(&home.command(Program::Terminal, &[]));
    ensure!(pty.answer("", Duration::from_secs(1)).is_some(), "the menu was not drawn");
    let before = wake_ups(pty.pid())?;
    let bytes = pty.answer("", Duration::from_secs(5)).map_or(0, |answer| answer.bytes);
    let woken = wake_ups(pty.pid())?.saturating_sub(before);
    figure("Idle menu, in 5 s", format!("{bytes} bytes, {woken} wake-ups"));
    Ok(())
}
