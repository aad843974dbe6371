//! The lines of standard input.

use std::io::{self, BufRead, Read};
use std::sync::mpsc::{self, Receiver};
use std::thread;

use crate::host::native::signals;

/// No order is near this long, and a line that never ends must not fill the memory.
const LONGEST_LINE: u64 = 4096;

pub(super) struct Input {
    /// `None` is the end of the input, or a signal to stop.
    lines: Receiver<Option<Vec<u8>>>,
    has_ended: bool,
}

impl Input {
    pub(super) fn new() -> Self {
        let (sender, lines) = mpsc::sync_channel(0);
        let stop = sender.clone();
        signals::on_stop(move || _ = stop.send(None));
        thread::spawn(move || {
            let mut input = io::stdin().lock();
            loop {
                let mut line = Vec::new();
                let read =
                    input.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).unwrap_or(0);
                if read as u64 == LONGEST_LINE && !line.ends_with(b"\n") {
                    _ = input.skip_until(b'\n');
                }
                if sender.send((read > 0).then_some(line)).is_err() || read == 0 {
                    return;
                }
            }
        });
        Self { lines, has_ended: false }
    }

    /// Waits for a line. `None` means that there will be no more.
    pub(super) fn line(&mut self) -> Option<String> {
        let line = if self.has_ended { None } else { self.lines.recv().ok().flatten() };
        self.has_ended = line.is_none();
        Some(String::from_utf8_lossy(&line?).into_owned())
    }
}
