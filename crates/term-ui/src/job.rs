//! Job control, which raw mode leaves to the program.

use std::io;

use rustix::process::{Signal, getpgrp, getsid, kill_current_process_group};
use rustix::termios::tcgetpgrp;
use signal_hook::consts::SIGTSTP;

/// Stops as Ctrl-Z would, with any script that started us, and returns once continued.
pub(crate) fn stop() -> io::Result<()> {
    // A job that leads its session has no shell above it to type `fg` in.
    if getsid(None)? != getpgrp() {
        kill_current_process_group(Signal::TSTP)?;
        signal_hook::low_level::emulate_default_handler(SIGTSTP)?;
    }
    Ok(())
}

/// Whether the terminal belongs to another job.
pub(crate) fn is_in_background() -> bool {
    tcgetpgrp(io::stdin()).is_ok_and(|owner| owner != getpgrp())
}
