//! One connection, as lines.

use std::io;

use super::message::{Line, LineReader, Unreadable, VERSION};
use crate::host::Connection;

pub(super) struct Wire {
    connection: Box<dyn Connection>,
    reader: LineReader,
    /// The other side has said that it speaks this version.
    is_understood: bool,
}

/// Why a wire gives no more lines.
#[derive(Debug)]
pub(super) enum Fault {
    Closed(io::Error),
    Unreadable(Unreadable),
    /// The other side speaks this one.
    Version(u32),
}

impl Wire {
    pub(super) fn new(connection: Box<dyn Connection>) -> Self {
        Self { connection, reader: LineReader::default(), is_understood: false }
    }

    /// Sends the first line of this side, behind its version.
    pub(super) fn greet(&mut self, line: &Line) {
        self.connection.send(&[Line::Sweepstack(VERSION).to_bytes(), line.to_bytes()].concat());
    }

    pub(super) fn send(&mut self, line: &Line) {
        self.connection.send(&line.to_bytes());
    }

    /// Takes what has arrived. Lines that came before a failure can still be read.
    pub(super) fn fill(&mut self) -> Result<(), Fault> {
        self.reader.feed(&self.connection.receive().map_err(Fault::Closed)?);
        Ok(())
    }

    /// The next whole line that has been taken, after the version.
    pub(super) fn next(&mut self) -> Result<Option<Line>, Fault> {
        match self.reader.next().map_err(Fault::Unreadable)? {
            line if self.is_understood || line.is_none() => Ok(line),
            Some(Line::Sweepstack(VERSION)) => {
                self.is_understood = true;
                self.next()
            }
            Some(Line::Sweepstack(other)) => Err(Fault::Version(other)),
            _ => Err(Fault::Unreadable(Unreadable::Junk)),
        }
    }
}
