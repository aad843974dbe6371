//! Reads the console on a thread of its own, so that other threads can end a wait too.

use std::sync::mpsc::{self, Receiver, Sender};
use std::time::{Duration, Instant};
use std::{io, thread};

use super::console::Console;
use super::event::Event;

/// What the console said and when, or nothing from a thread that only wants a wait to end.
type Message = Option<(Instant, io::Result<Vec<crossterm::event::Event>>)>;

pub(crate) struct Events {
    console: Console,
    sender: Sender<Message>,
    messages: Receiver<Message>,
}

impl Events {
    pub(crate) fn new() -> io::Result<Self> {
        let (sender, messages) = mpsc::channel();
        let reader = sender.clone();
        thread::Builder::new().name("console".into()).spawn(move || {
            loop {
                let read = read_batch();
                let failed = read.is_err();
                if reader.send(Some((Instant::now(), read))).is_err() || failed {
                    break;
                }
            }
        })?;
        Ok(Self { console: Console::default(), sender, messages })
    }

    /// Ends the current or the next wait, from any thread.
    #[expect(clippy::unnecessary_wraps, reason = "on Unix it can fail")]
    pub(crate) fn waker(&self) -> io::Result<impl Fn() + Send + Sync + use<>> {
        let sender = self.sender.clone();
        Ok(move || drop(sender.send(None)))
    }

    /// Sleeps until something happens or `deadline` comes. Returns when that was, and what happened.
    pub(crate) fn wait(&mut self, deadline: Option<Instant>) -> io::Result<(Instant, Vec<Event>)> {
        let message = match deadline.map(|end| end.saturating_duration_since(Instant::now())) {
            Some(timeout) => self.messages.recv_timeout(timeout).ok(),
            None => self.messages.recv().ok(),
        };
        Ok(match message.flatten() {
            Some((at, read)) => (at, self.console.translate(at, &read?)),
            None => (Instant::now(), Vec::new()),
        })
    }
}

/// Waits for an event, and takes all that wait behind it.
fn read_batch() -> io::Result<Vec<crossterm::event::Event>> {
    // With no time at all, crossterm stops at a record that it leaves out, such as a bare Shift.
    const MOMENT: Duration = Duration::from_micros(500);
    let mut batch = vec![crossterm::event::read()?];
    while crossterm::event::poll(MOMENT)? {
        batch.push(crossterm::event::read()?);
    }
    Ok(batch)
}

/// Windows ends a program whose console closes, so one that still runs has its console.
pub(crate) fn is_closed() -> bool {
    false
}
