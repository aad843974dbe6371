//! The programs of the other frontends.

use std::env;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use super::console::hide_console;
use crate::error::Error;
use crate::host::animator::Animator;

/// The program of the frontend `name`, beside this one or on `PATH`.
pub(crate) fn find_frontend(name: &str) -> Result<PathBuf, Error> {
    let program =
        if name == "term" { "sweepstack".to_owned() } else { format!("sweepstack-{name}") };
    find(&program).ok_or_else(|| {
        Error::failed(match name {
            "term" | "pixel" => {
                format!("{program} is not built or installed; run it with `cargo run -p {name}-ui`")
            }
            _ => format!(
                "there is no frontend {name:?}; use term, line or pixel, or put {program} on PATH"
            ),
        })
    })
}

fn find(program: &str) -> Option<PathBuf> {
    let beside = env::current_exe().ok().and_then(|this| Some(this.parent()?.to_owned()));
    let path = env::var_os("PATH").unwrap_or_default();
    // An empty or relative entry would run whatever lies in the present folder.
    let folders =
        beside.into_iter().chain(env::split_paths(&path)).filter(|folder| folder.is_absolute());
    which::which_in_global(program, env::join_paths(folders).ok()).ok()?.next()
}

/// Has the window's program draw, which needs no display for that.
pub(super) struct WindowProgram;

impl Animator for WindowProgram {
    fn draw_gif(&self, replay: &Path, gif: &Path) -> Result<(), Error> {
        let program = find_frontend("pixel")
            .map_err(|error| Error::failed(format_args!("cannot draw a GIF: {error}")))?;
        let mut command = Command::new(&program);
        command.arg("watch").arg(replay).arg("--export").arg(gif).stdin(Stdio::null());
        hide_console(&mut command);
        let output = command.output().map_err(|cause| Error::io("run", &program, &cause))?;
        if output.status.success() {
            return Ok(());
        }
        let said = String::from_utf8_lossy(&output.stderr);
        Err(Error::file("draw", gif, said.trim().trim_start_matches("sweepstack: ")))
    }
}
