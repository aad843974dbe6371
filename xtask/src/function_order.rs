//! Lists the functions that the terminal program runs in a game, for its linker.
//!
//! After a wait, each page of code is slow to reach. So the functions that keys run come first, by their
//! exact names, which hold for a plain `cargo build --release` with the same compiler. All that was run
//! follows with wildcards for its hashes, which holds for any build but takes every instance of a generic.

use std::cmp::Reverse;
use std::collections::{BTreeSet, HashMap, HashSet};
use std::fmt::Write;
use std::fs;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use end_to_end::{Home, Profile, Program, Pty};

use crate::cargo::root;

const SCRIPT: &str = "crates/term-ui/function-order.ld";
/// Longer than the countdown.
const FIRST_PAUSE: Duration = Duration::from_millis(2500);
/// Longer than a key takes under Valgrind.
const BETWEEN_KEYS: Duration = Duration::from_millis(150);
/// How often each play's keys are pressed. So a key's functions are called at least as often.
const ROUNDS: usize = 6;

const BLOCKS: &[&str] = &["blocks", "--seed", "1"];
const MINES: &[&str] = &["mines", "--level", "expert", "--seed", "1"];
const LEFT: &str = "\x1b[D";
const RIGHT: &str = "\x1b[C";
const DOWN: &str = "\x1b[B";

/// One run of the program.
struct Play {
    args: &'static [&'static str],
    /// A word that shows once it has started.
    sign: &'static str,
    /// What is typed once, to set the game going. That work counts as part of the start.
    first: &'static str,
    keys: &'static [&'static str],
}

/// Earlier ones have their functions closer together.
const PLAYS: [Play; 4] = [
    Play { args: BLOCKS, sign: "HOLD", first: LEFT, keys: &[LEFT, RIGHT] },
    Play { args: BLOCKS, sign: "HOLD", first: LEFT, keys: &[DOWN, "x", "z", "c", " "] },
    // Home takes the cursor to the edge, where the cells are still covered.
    Play { args: MINES, sign: "Expert", first: " \x1b[H", keys: &["f", RIGHT, LEFT] },
    Play { args: &[], sign: "Options", first: DOWN, keys: &[DOWN, RIGHT] },
];

/// What Callgrind wrote of one play.
struct Records {
    start: String,
    /// With the exit.
    keys: String,
}

pub(crate) fn write() -> Result<()> {
    which::which("valgrind").context("install valgrind first")?;
    let plays = PLAYS.iter().map(record).collect::<Result<Vec<_>>>()?;
    let of_keys = plays.iter().flat_map(|play| often_called(&play.keys));
    let exact = without_repeats(of_keys.filter_map(exact_pattern));
    let records = plays.iter().flat_map(|play| [&play.keys, &play.start]);
    let used = records.flat_map(|record| functions_in(record));
    let loose = without_repeats(used.filter_map(loose_pattern));

    let mut script =
        "/* Written by `cargo xtask function-order`. A name that is out of date does no harm. */\n"
            .to_owned();
    write_section(&mut script, ".text", exact.iter().chain(&loose))?;
    // The tables that their `match` expressions jump by are read as often.
    write_section(&mut script, ".rodata", &exact)?;
    Ok(fs::write(root().join(SCRIPT), script)?)
}

fn write_section<'a>(
    script: &mut String,
    section: &str,
    patterns: impl IntoIterator<Item = &'a String>,
) -> Result<()> {
    writeln!(script, "SECTIONS {{ {section}.used : {{")?;
    for pattern in patterns {
        writeln!(script, "*({section}*.{pattern})")?;
    }
    Ok(writeln!(script, "}} }} INSERT BEFORE {section};")?)
}

fn without_repeats(patterns: impl Iterator<Item = String>) -> Vec<String> {
    let mut seen = HashSet::new();
    patterns.filter(|pattern| seen.insert(pattern.clone())).collect()
}

fn record(play: &Play) -> Result<Records> {
    let home = Home::with(Profile::Release);
    let mut command = home.foreign_command("valgrind");
    command
        .args(["--quiet", "--tool=callgrind", "--callgrind-out-file=calls"])
        .args(["--demangle=no", "--compress-strings=no", "--separate-recs=1"])
        .arg(Program::Terminal.path(Profile::Release))
        .args(play.args);
    let mut pty = Pty::start(&command);
    pty.wait_for(play.sign);
    pty.answer("", FIRST_PAUSE);
    pty.answer(play.first, FIRST_PAUSE);
    let mut dump = home.foreign_command("callgrind_control");
    let dumped = dump.arg("--dump").arg(pty.pid().to_string()).output()?;
    ensure!(dumped.status.success(), "callgrind_control failed");
    for key in play.keys.repeat(ROUNDS) {
        pty.answer(key, BETWEEN_KEYS);
    }
    pty.send("\x03");
    pty.wait_for_exit();
    let read =
        |file| fs::read_to_string(home.path().join(file)).context("callgrind left no record");
    Ok(Records { start: read("calls.1")?, keys: read("calls")? })
}

/// The symbols of the program's own functions.
fn functions_in(record: &str) -> BTreeSet<&str> {
    let mut used = BTreeSet::new();
    let mut is_own = false;
    for line in record.lines() {
        match line.split_once('=') {
            // Valgrind names no file for the functions that are in the list already.
            Some(("ob", file)) => is_own = !file.contains(".so"),
            Some(("fn", symbol)) if is_own => {
                used.insert(symbol);
            }
            _ => {}
        }
    }
    used
}

/// The program's own functions that were called at least [`ROUNDS`] times or ran all along, the most
/// often called first.
fn often_called(record: &str) -> Vec<&str> {
    let mut calls: HashMap<&str, usize> = HashMap::new();
    let mut called = "";
    for line in record.lines() {
        match line.split_once('=') {
            Some(("cfn", symbol)) => called = symbol,
            Some(("calls", count_and_place)) => {
                let count = count_and_place.split(' ').next().and_then(|count| count.parse().ok());
                *calls.entry(called).or_default() += count.unwrap_or(0);
            }
            _ => {}
        }
    }
    let calls_of = |symbol: &&str| calls.get(symbol).copied().unwrap_or(0);
    let mut symbols = Vec::from_iter(functions_in(record));
    // One that ran without being called was running all along, as the loop that waits for keys is.
    symbols.retain(|symbol| calls_of(symbol) == 0 || calls_of(symbol) >= ROUNDS);
    symbols.sort_by_key(|symbol| Reverse(calls_of(symbol)));
    symbols
}

/// Only the older kind of symbol needs its hash to tell one instance of a generic from another.
fn exact_pattern(symbol: &str) -> Option<String> {
    // A table's name may have a number after that of its function.
    if symbol.starts_with("_ZN") { Some(format!("{symbol}*")) } else { loose_pattern(symbol) }
}

/// A function's symbol without its hashes, which differ from one kind of build to the next.
fn loose_pattern(symbol: &str) -> Option<String> {
    if symbol.starts_with("_ZN") {
        let (path, _hash) = symbol.rsplit_once("17h")?;
        return Some(format!("{path}17h*"));
    }
    if !symbol.starts_with("_R") {
        return symbol.chars().all(|sign| sign.is_ascii_lowercase()).then(|| symbol.to_owned());
    }
    // The standard library has the newer kind of symbol, with a hash before each crate's name.
    let name = symbol.strip_prefix("_R")?.split('.').next()?;
    let mut parts = name.split("Cs");
    let mut pattern = format!("_R{}", parts.next()?);
    for part in parts {
        let (_hash, rest) = part.split_once('_')?;
        write!(pattern, "Cs*_{rest}").ok()?;
    }
    Some(pattern + "*")
}

#[cfg(test)]
mod tests {
    use super::{exact_pattern, loose_pattern, often_called};

    #[test]
    fn hashes_become_wildcards_and_bare_addresses_are_left_out() {
        for (symbol, expected) in [
            ("_ZN7term_ui5paint17h78342e585ebbfae4E", Some("_ZN7term_ui5paint17h*")),
            ("_RNvNtCsgEmfK2I1SDS_4core3fmt5write.694", Some("_RNvNtCs*_4core3fmt5write*")),
            ("roundf", Some("roundf")),
            ("0x0000000000003410", None),
        ] {
            assert_eq!(loose_pattern(symbol).as_deref(), expected);
        }
    }

    #[test]
    fn an_exact_pattern_keeps_only_the_hash_that_tells_instances_apart() {
        let own = exact_pattern("_ZN7term_ui5paint17h78342e585ebbfae4E");
        assert_eq!(own.as_deref(), Some("_ZN7term_ui5paint17h78342e585ebbfae4E*"));
        let standard = exact_pattern("_RNvNtCsgEmfK2I1SDS_4core3fmt5write");
        assert_eq!(standard.as_deref(), Some("_RNvNtCs*_4core3fmt5write*"));
    }

    #[test]
    fn calls_are_added_up_and_rare_or_foreign_functions_are_left_out() {
        let record = "ob=sweepstack\n\
                      fn=main\ncfn=draw\ncalls=6 0\ncfn=put\ncalls=3 0\ncfn=save\ncalls=1 0\n\
                      fn=draw\ncfn=put\ncalls=4 0\ncfn=malloc\ncalls=99 0\n\
                      fn=put\nfn=save\n\
                      ob=libc.so.6\nfn=malloc\n";
        assert_eq!(often_called(record), ["put", "draw", "main"]);
    }
}
