//! Sleeps on the terminal, signals and other threads at once, so that a key needs no second thread.

use std::io::{self, Write};
use std::os::unix::net::UnixStream;
use std::time::Instant;

use game_shell::input::Input;
use rustix::buffer::spare_capacity;
use rustix::event::{PollFd, PollFlags, Timespec, poll};
use rustix::io::{Errno, retry_on_intr};
use signal_hook::consts::{SIGCONT, SIGTSTP, SIGWINCH};
use signal_hook::iterator::backend::SignalDelivery;
use signal_hook::iterator::exfiltrator::SignalOnly;

use super::decode::Decoder;
use super::event::Event;

const READ_SIZE: usize = 4096;

pub(crate) struct Events {
    /// It is kept, as a large allocation for each key would slow the small ones after it.
    buffer: Vec<u8>,
    decoder: Decoder,
    /// When to stop waiting for the rest of a sequence.
    sequence_deadline: Option<Instant>,
    signals: SignalDelivery<UnixStream, SignalOnly>,
    /// A byte written here ends a wait, as a signal does.
    wake_writer: UnixStream,
}

/// What ended a sleep.
struct Ready {
    terminal: bool,
    signal_or_waker: bool,
}

impl Events {
    pub(crate) fn new() -> io::Result<Self> {
        let (wake_reader, wake_writer) = UnixStream::pair()?;
        wake_writer.set_nonblocking(true)?;
        // The signals that end a program are left to the shell, so that `nohup` holds here too.
        let watched = [SIGWINCH, SIGTSTP, SIGCONT];
        let signals =
            SignalDelivery::with_pipe(wake_reader, wake_writer.try_clone()?, SignalOnly, watched)?;
        Ok(Self {
            buffer: Vec::with_capacity(READ_SIZE),
            decoder: Decoder::default(),
            sequence_deadline: None,
            signals,
            wake_writer,
        })
    }

    /// Ends the current or the next wait, from any thread.
    pub(crate) fn waker(&self) -> io::Result<impl Fn() + Send + Sync + use<>> {
        let writer = self.wake_writer.try_clone()?;
        // It fails only when many wake-ups are waiting already, or the loop has ended.
        Ok(move || drop((&writer).write(&[0])))
    }

    /// Sleeps until something happens or `deadline` comes. Returns when that was, and what happened.
    pub(crate) fn wait(&mut self, deadline: Option<Instant>) -> io::Result<(Instant, Vec<Event>)> {
        let ready = self.sleep([deadline, self.sequence_deadline].into_iter().flatten().min())?;
        let at = Instant::now();
        let mut events = Vec::new();
        if ready.signal_or_waker {
            events.extend(self.signals.pending().map(|signal| match signal {
                SIGTSTP => Event::Suspend,
                SIGCONT => Event::Continued,
                _ => Event::Repaint,
            }));
        }
        // After a stop, what has been typed may be for the user's shell.
        if events.iter().any(|&event| event != Event::Repaint) {
            return Ok((at, events));
        }
        if ready.terminal {
            self.read(&mut events)?;
            self.sequence_deadline = self.decoder.time_limit().map(|limit| at + limit);
        } else if self.sequence_deadline.is_some_and(|deadline| deadline <= at) {
            events.extend(self.decoder.time_out());
            self.sequence_deadline = None;
        }
        Ok((at, events))
    }

    /// The text of a paste that has ended, once.
    pub(crate) fn take_pasted(&mut self) -> Option<String> {
        self.decoder.take_pasted()
    }

    /// Forgets the keys and signals from before the terminal was given away.
    pub(crate) fn reset(&mut self) {
        self.decoder = Decoder::default();
        self.sequence_deadline = None;
        self.signals.pending().for_each(drop);
    }

    fn sleep(&self, deadline: Option<Instant>) -> io::Result<Ready> {
        let stdin = io::stdin();
        let mut sources = [
            PollFd::new(&stdin, PollFlags::IN),
            PollFd::new(self.signals.get_read(), PollFlags::IN),
        ];
        let timeout = deadline.map(|deadline| deadline.saturating_duration_since(Instant::now()));
        let timeout = timeout.and_then(|timeout| Timespec::try_from(timeout).ok());
        match poll(&mut sources, timeout.as_ref()) {
            Ok(_) => {
                let [terminal, signal_or_waker] =
                    sources.map(|source| !source.revents().is_empty());
                Ok(Ready { terminal, signal_or_waker })
            }
            Err(Errno::INTR) => Ok(Ready { terminal: false, signal_or_waker: true }),
            Err(error) => Err(error.into()),
        }
    }

    fn read(&mut self, events: &mut Vec<Event>) -> io::Result<()> {
        self.buffer.clear();
        match retry_on_intr(|| rustix::io::read(io::stdin(), spare_capacity(&mut self.buffer))) {
            Ok(0) | Err(Errno::IO) => events.push(Event::Input(Input::Quit)),
            Ok(_) => self.decoder.feed(&self.buffer, events),
            Err(Errno::AGAIN) => {}
            Err(error) => return Err(error.into()),
        }
        Ok(())
    }
}

/// Whether the terminal's window, or the connection to it, is gone.
pub(crate) fn is_closed() -> bool {
    let stdin = io::stdin();
    let mut source = [PollFd::new(&stdin, PollFlags::IN)];
    let polled = retry_on_intr(|| poll(&mut source, Some(&Timespec::default())));
    polled.is_ok() && source[0].revents().contains(PollFlags::HUP)
}
