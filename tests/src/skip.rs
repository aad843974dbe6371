//! Skipping a test whose tools are missing, but never in silence.

use std::fs::File;
use std::io::{self, Write};
use std::{env, thread};

/// The variable that names a file, to which each skipped test adds a line.
pub const SKIP_LOG: &str = "SWEEPSTACK_SKIP_LOG";

/// Whether a check may be left out when its tools are missing. Under `CI=true` none may.
pub fn may_skip() -> bool {
    !env::var("CI").is_ok_and(|ci| ci == "true")
}

/// Whether all of `tools` are on `PATH`. If not, it says that the running test is skipped, or fails
/// it when `CI=true`.
pub fn installed(tools: &[&str]) -> bool {
    let Some(missing) = tools.iter().find(|tool| which::which(tool).is_err()) else { return true };
    assert!(may_skip(), "{missing} must be installed for CI");
    let test = thread::current().name().unwrap_or_default().to_owned();
    let line = format!("{test}: {missing} is not installed\n");
    // `eprint!` would be swallowed, since the test passes.
    write!(io::stderr(), "skipped {line}").ok();
    if let Some(path) = env::var_os(SKIP_LOG) {
        let mut log = File::options().append(true).open(path).expect("the log of skips opens");
        log.write_all(line.as_bytes()).expect("the log of skips can be written");
    }
    false
}
