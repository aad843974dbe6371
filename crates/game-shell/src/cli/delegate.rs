//! Launching another frontend for `--ui`.

use std::env;
use std::ffi::OsString;
use std::io;
use std::process::{Command, ExitCode};

use crate::error::Error;
use crate::host::native::find_frontend;

/// Runs the frontend `name` with the other arguments.
pub(super) fn run(name: &str) -> Result<ExitCode, Error> {
    if name.is_empty() || name.contains(std::path::is_separator) {
        return Err(Error::usage("--ui takes a name, such as term, line or pixel"));
    }
    let path = find_frontend(name)?;
    become_program(Command::new(&path).args(without_ui(env::args_os().skip(1))))
        .map_err(|cause| Error::io("run", &path, &cause))
}

fn without_ui(mut args: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut kept = Vec::new();
    while let Some(arg) = args.next() {
        match arg.to_str() {
            Some("--") => kept.extend([arg].into_iter().chain(&mut args)),
            Some("--ui") => _ = args.next(),
            Some(joined) if joined.starts_with("--ui=") => {}
            _ => kept.push(arg),
        }
    }
    kept
}

/// Taking its place leaves no go-between for signals to miss.
#[cfg(unix)]
fn become_program(command: &mut Command) -> io::Result<ExitCode> {
    Err(std::os::unix::process::CommandExt::exec(command))
}

#[cfg(not(unix))]
fn become_program(command: &mut Command) -> io::Result<ExitCode> {
    Ok(ExitCode::from(command.status()?.code().map_or(1, |code| code as u8)))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_other_frontend_gets_every_argument_but_its_own_name() {
        let kept = |line: &str| {
            without_ui(line.split(' ').map(OsString::from)).join(std::ffi::OsStr::new(" "))
        };
        assert_eq!(kept("--ui pixel blocks --seed 7"), "blocks --seed 7");
        assert_eq!(kept("watch --ui=pixel -- --ui"), "watch -- --ui");
    }
}
