//! Keeping another program from outliving the game.

use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::{Arc, Mutex, PoisonError};

#[derive(Default)]
enum State {
    #[default]
    Waiting,
    Running(Child),
    Cut,
}

/// Dropping it ends the program, and whatever that has started, however busy other threads are with it.
#[derive(Default)]
pub(crate) struct Leash(Collar);

/// The other end of a [`Leash`], by which the program is started.
#[derive(Clone, Default)]
pub(super) struct Collar(Arc<Mutex<State>>);

impl Leash {
    pub(super) fn collar(&self) -> Collar {
        self.0.clone()
    }
}

impl Drop for Leash {
    fn drop(&mut self) {
        let mut state = self.0.0.lock().unwrap_or_else(PoisonError::into_inner);
        if let State::Running(mut child) = std::mem::replace(&mut *state, State::Cut) {
            #[cfg(unix)]
            let _ = rustix::process::kill_process_group(
                rustix::process::Pid::from_child(&child),
                rustix::process::Signal::KILL,
            );
            _ = child.kill();
            _ = child.wait();
        }
    }
}

impl Collar {
    /// Starts `command`. On Linux it also ends with the calling thread, which covers our being killed.
    pub(super) fn start(&self, mut command: Command) -> io::Result<(ChildStdin, ChildStdout)> {
        let mut state = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if !matches!(*state, State::Waiting) {
            return Err(io::Error::other("the game is over"));
        }
        // Its complaints would be written over the screen.
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(target_os = "linux")]
        die_with_parent(&mut command);
        let mut child = command.spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        *state = State::Running(child);
        pipes.ok_or_else(|| io::Error::other("it has no pipes"))
    }
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "only the child can ask for this signal, between fork and exec")]
fn die_with_parent(command: &mut Command) {
    use std::os::unix::process::CommandExt;

    use rustix::process::{Signal, set_parent_process_death_signal};

    // SAFETY: the closure makes one system call, and neither allocates nor takes a lock.
    unsafe { command.pre_exec(|| Ok(set_parent_process_death_signal(Some(Signal::KILL))?)) };
}
