//! Sleeps on the terminal, signals and other threads at once, so that a key needs no second thread.

use std::io::{self, Write};
use std::os::unix::net::UnixStream;
use std::time::{Duration, Instant};

use game_shell::input::Input;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::Errno;
use signal_hook::consts::{SIGCONT, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::Event;
use super::decode::Decoder;

/// How long the rest of a sequence may take. Only Esc, in a terminal without key releases, waits for it.
const REST_OF_SEQUENCE: Duration = Duration::from_millis(20);

pub(crate) struct Events {
    decoder: Decoder,
    signals: SignalDelivery<UnixStream, SignalOnly>,
    /// A byte written here ends a wait, as a signal does.
    bell: UnixStream,
}

impl Events {
    pub(crate) fn new() -> io::Result<Self> {
        let (ear, bell) = UnixStream::pair()?;
        bell.set_nonblocking(true)?;
        let watched = [SIGWINCH, SIGTSTP, SIGCONT];
        let signals = SignalDelivery::with_pipe(ear, bell.try_clone()?, SignalOnly, watched)?;
        Ok(Self { decoder: Decoder::default(), signals, bell })
    }

    /// Ends the current or the next wait, from any thread.
    pub(crate) fn waker(&self) -> io::Result<impl Fn() + Send + Sync + use<>> {
        let bell = self.bell.try_clone()?;
        // It fails only when it is ringing already, or nobody is left to hear.
        Ok(move || drop((&bell).write(&[0])))
    }

    /// Sleeps until something happens or `deadline` comes. Returns when that was, and what happened.
    pub(crate) fn wait(&mut self, deadline: Option<Instant>) -> io::Result<(Instant, Vec<Event>)> {
        let timeout = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let (typed, rung) = self.sleep(timeout)?;
        let at = Instant::now();
        let mut events = Vec::new();
        if rung {
            events.extend(self.signals.pending().map(|signal| match signal {
                SIGTSTP => Event::Suspend,
                SIGCONT => Event::Continued,
                _ => Event::Repaint,
            }));
        }
        // After a stop, what has been typed may be for the user's shell.
        if typed && events.iter().all(|&event| event == Event::Repaint) {
            self.read(&mut events)?;
        }
        Ok((at, events))
    }

    /// Forgets the keys and signals from before the terminal was given away.
    pub(crate) fn start_afresh(&mut self) {
        self.decoder = Decoder::default();
        self.signals.pending().for_each(drop);
    }

    /// Whether the terminal has something to read, and whether the bell rang.
    fn sleep(&self, timeout: Option<Duration>) -> io::Result<(bool, bool)> {
        let stdin = io::stdin();
        let mut sources = [
            PollFd::new(&stdin, PollFlags::IN),
            PollFd::new(self.signals.get_read(), PollFlags::IN),
        ];
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        match poll(&mut sources, timeout.as_ref()) {
            Ok(_) => Ok(sources.map(|source| !source.revents().is_empty()).into()),
            Err(Errno::INTR) => Ok((false, true)),
            Err(error) => Err(error.into()),
        }
    }

    fn read(&mut self, events: &mut Vec<Event>) -> io::Result<()> {
        let mut bytes = [0; 1024];
        loop {
            match rustix::io::retry_on_intr(|| rustix::io::read(io::stdin(), &mut bytes)) {
                Ok(0) | Err(Errno::IO) => {
                    events.push(Event::Input(Input::Quit));
                    return Ok(());
                }
                Ok(length) => self.decoder.feed(&bytes[..length], events),
                Err(Errno::AGAIN) => {}
                Err(error) => return Err(error.into()),
            }
            if !self.decoder.is_in_mid_sequence() {
                return Ok(());
            }
            if terminal_state(REST_OF_SEQUENCE).is_empty() {
                events.extend(self.decoder.give_up_waiting());
                return Ok(());
            }
        }
    }
}

/// Whether the terminal's window, or the connection to it, is gone.
pub(crate) fn is_closed() -> bool {
    terminal_state(Duration::ZERO).contains(PollFlags::HUP)
}

/// Empty if nothing happens to the terminal within `patience`.
fn terminal_state(patience: Duration) -> PollFlags {
    let stdin = io::stdin();
    let mut source = [PollFd::new(&stdin, PollFlags::IN)];
    let patience = Timespec::try_from(patience).unwrap_or_default();
    let polled = rustix::io::retry_on_intr(|| poll(&mut source, Some(&patience)));
    polled.map_or(PollFlags::empty(), |_| source[0].revents())
}
