//! The file that `--record` names.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use crate::error::Error;
use crate::host::{Host, Queue, Task};

/// How long the end of the program waits for a pipe, which may have no reader, and for a file.
const PIPE_PATIENCE: Duration = Duration::from_secs(1);
const FILE_PATIENCE: Duration = Duration::from_secs(30);

/// It is written on a queue of its own, so that it can hold up no other save.
pub(super) struct RecordFile {
    host: Host,
    path: PathBuf,
    is_pipe: bool,
    /// It holds something, from this run or from before it.
    is_used: Cell<bool>,
    writing: RefCell<Task<Result<(), Error>>>,
}

impl RecordFile {
    /// Refuses a path that cannot be written, before a game is played for it.
    pub(super) fn new(host: &Host, path: PathBuf) -> Result<Self, Error> {
        host.storage.check_replaceable(&path).map_err(|cause| Error::io("write", &path, &cause))?;
        let stamp = host.storage.stamp(&path);
        Ok(Self {
            host: host.clone(),
            path,
            is_pipe: stamp.is_some_and(|stamp| stamp.is_stream),
            is_used: Cell::new(stamp.is_some_and(|stamp| stamp.length > 0)),
            writing: RefCell::default(),
        })
    }

    /// A game without moves replaces nothing.
    pub(super) fn write(&self, bytes: Vec<u8>, has_moves: bool) {
        let was_used = self.is_used.replace(true);
        if was_used && !has_moves {
            return;
        }
        let (storage, path) = (Arc::clone(&self.host.storage), self.path.clone());
        self.writing.replace(self.host.enqueue(Queue::Exports, move || {
            storage.replace(&path, &bytes).map_err(|cause| Error::io("write", &path, &cause))
        }));
    }

    /// How the last write went, once.
    pub(super) fn take_result(&self) -> Option<Result<(), Error>> {
        self.writing.borrow_mut().take()
    }

    pub(super) fn wait(&self) -> Result<(), Error> {
        let (patience, cause) = if self.is_pipe {
            (PIPE_PATIENCE, "nothing reads from it")
        } else {
            (FILE_PATIENCE, "the disk does not answer")
        };
        if self.host.wait(Queue::Exports, patience) {
            return Ok(());
        }
        Err(Error::file("write", &self.path, format_args!("{cause}; the game is in `records`")))
    }
}
