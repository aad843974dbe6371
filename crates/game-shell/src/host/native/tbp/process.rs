//! Keeping another program from outliving the game.

use std::io;
use std::process::{Child, ChildStdin, ChildStdout, Command, Stdio};
use std::sync::Mutex;
use std::thread;
use std::time::{Duration, Instant};

use crate::host::native::console::hide_console;
use crate::host::task::lock;

/// How long a program has to end by itself once it has been asked to.
const GRACE: Duration = Duration::from_millis(150);

/// Asks the program to end.
type Farewell = Box<dyn Fn() + Send>;

#[derive(Default)]
enum State {
    #[default]
    NotStarted,
    Running(Child, Farewell),
    Ended,
}

/// A program that one thread starts, and that another can end however busy the first is with it.
#[derive(Default)]
pub(super) struct Process(Mutex<State>);

impl Process {
    /// Starts `command`. On Linux it also ends with the calling thread.
    pub(super) fn start(
        &self,
        mut command: Command,
        farewell: Farewell,
    ) -> io::Result<(ChildStdin, ChildStdout)> {
        let mut state = lock(&self.0);
        if !matches!(*state, State::NotStarted) {
            return Err(io::Error::other("the game is over"));
        }
        // Its complaints would be written over the screen.
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        #[cfg(unix)]
        std::os::unix::process::CommandExt::process_group(&mut command, 0);
        #[cfg(target_os = "linux")]
        crate::host::native::unix::die_with_parent(&mut command);
        hide_console(&mut command);
        let mut child = command.spawn()?;
        let pipes = child.stdin.take().zip(child.stdout.take());
        *state = State::Running(child, farewell);
        pipes.ok_or_else(|| io::Error::other("it has no pipes"))
    }

    /// Asks the program to end, and then ends it and whatever it has started, or keeps it from starting.
    pub(super) fn end(&self) {
        self.end_within(GRACE);
    }

    /// The same, giving it `grace` to end by itself.
    pub(super) fn end_within(&self, grace: Duration) {
        let state = std::mem::replace(&mut *lock(&self.0), State::Ended);
        if let State::Running(mut child, farewell) = state {
            farewell();
            let deadline = Instant::now() + grace;
            while matches!(child.try_wait(), Ok(None)) && Instant::now() < deadline {
                thread::sleep(Duration::from_millis(2));
            }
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
