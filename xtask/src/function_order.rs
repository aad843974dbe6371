//! Lists the functions that the terminal program runs in a game, for its linker.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::fs;
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use end_to_end::{Home, Profile, Program, Pty};

use crate::cargo::root;

const SCRIPT: &str = "crates/term-ui/function-order.ld";
/// Longer than the countdown, and than the slowest key under Valgrind.
const PAUSE: Duration = Duration::from_millis(2500);

/// A command line, a word that shows once it has started, and the keys to press then.
const PLAYS: [(&[&str], &str, &[&str]); 3] = [
    (&["blocks", "--seed", "1"], "HOLD", &["\x1b[D", "\x1b[C", "\x1b[Bxzc ", "\x1b[D "]),
    (&[], "Options", &["\x1b[B\x1b[C"]),
    (&["mines", "--level", "expert"], "Expert", &[" ", "\x1b[Hf\x1b[C"]),
];

pub(crate) fn write() -> Result<()> {
    which::which("valgrind").context("install valgrind first")?;
    let mut script =
        "/* Written by `cargo xtask function-order`. A name that is out of date does no harm. */\n\
                      SECTIONS { .text.used : {\n"
            .to_owned();
    let mut listed = BTreeSet::new();
    for (args, sign, keys) in PLAYS {
        for record in record_calls(args, sign, keys)? {
            let used = functions_in(&record);
            for pattern in used.difference(&listed) {
                writeln!(script, "*(.text*.{pattern})")?;
            }
            listed.extend(used);
        }
    }
    script.push_str("} } INSERT BEFORE .text;\n");
    Ok(fs::write(root().join(SCRIPT), script)?)
}

/// Callgrind's records: one for each of `keys`, then the exit, then the start. The keys come first to
/// put their code on few pages, since each page is slow to reach after a wait.
fn record_calls(args: &[&str], sign: &str, keys: &[&str]) -> Result<Vec<String>> {
    let home = Home::with(Profile::Release);
    let mut command = home.foreign_command("valgrind");
    command
        .args(["--quiet", "--tool=callgrind", "--callgrind-out-file=calls"])
        .args(["--demangle=no", "--compress-strings=no", "--separate-recs=1"])
        .arg(Program::Terminal.path(Profile::Release))
        .args(args);
    let mut pty = Pty::start(&command);
    pty.wait_for(sign);
    let mut files = Vec::new();
    for keys in keys.iter().chain(&["\x03"]) {
        pty.answer("", PAUSE);
        let mut dump = home.foreign_command("callgrind_control");
        let dumped = dump.arg("--dump").arg(pty.pid().to_string()).output()?;
        ensure!(dumped.status.success(), "callgrind_control failed");
        files.push(format!("calls.{}", files.len() + 1));
        pty.send(keys);
    }
    pty.wait_for_exit();
    files.push("calls".to_owned());
    files.rotate_left(1);
    let read = |file: &String| {
        fs::read_to_string(home.path().join(file)).context("callgrind left no record")
    };
    files.iter().map(read).collect()
}

fn functions_in(record: &str) -> BTreeSet<String> {
    let mut used = BTreeSet::new();
    let mut is_own = false;
    for line in record.lines() {
        match line.split_once('=') {
            // Valgrind names no file for the functions that are in the list already.
            Some(("ob", file)) => is_own = !file.contains(".so"),
            Some(("fn", symbol)) if is_own => used.extend(pattern(symbol)),
            _ => {}
        }
    }
    used
}

/// A function's symbol without its hashes, which differ from one build to the next.
fn pattern(symbol: &str) -> Option<String> {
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
    use super::pattern;

    #[test]
    fn hashes_become_wildcards_and_bare_addresses_are_left_out() {
        for (symbol, expected) in [
            ("_ZN7term_ui5paint17h78342e585ebbfae4E", Some("_ZN7term_ui5paint17h*")),
            ("_RNvNtCsgEmfK2I1SDS_4core3fmt5write.694", Some("_RNvNtCs*_4core3fmt5write*")),
            ("roundf", Some("roundf")),
            ("0x0000000000003410", None),
        ] {
            assert_eq!(pattern(symbol).as_deref(), expected);
        }
    }
}
