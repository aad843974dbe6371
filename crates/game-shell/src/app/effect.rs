//! What the screens ask the host to do.

use std::sync::{Arc, Mutex, PoisonError};

use super::any_replay::AnyReplay;
use crate::Error;
use crate::settings::Change;
use crate::summary::{Record, Summary};

pub(crate) enum Effect {
    /// A computation too long for the input thread.
    Think(Box<dyn FnOnce() + Send>),
    Disk(Request),
}

/// Work on files, done in the order asked. A game is known by its file's name.
pub(crate) enum Request {
    /// Adds to an unfinished game, which is ours from the first of these until it is put away.
    Append {
        name: String,
        bytes: Vec<u8>,
    },
    /// Puts away a game that has ended, and tells whether it is safely on disk.
    Finish {
        name: String,
        whole: Vec<u8>,
        saved: Reply<bool>,
    },
    /// Puts away a game that may be continued.
    Release {
        name: String,
    },
    /// Writes the file that `--record` named. A game without moves never replaces one written before.
    Record {
        bytes: Vec<u8>,
        has_moves: bool,
    },
    /// Finds the game that `Continue` would take.
    FindUnfinished(Reply<Option<Summary>>),
    /// Takes an unfinished game, or the latest, so that no other program can.
    Continue(Option<String>, Reply<Result<Claimed, Error>>),
    /// Reads a game for the viewer, which makes an unfinished one practice.
    Watch(Record, Reply<Result<Box<dyn AnyReplay>, Error>>),
    /// Deletes a game, and answers with its name.
    Delete(Record, Reply<Result<String, Error>>),
    /// Lists every game, oldest first.
    Records(Box<dyn FnOnce(Listing) + Send>),
    Setting(Change),
}

/// An unfinished game that is now ours to append to.
pub(crate) struct Claimed {
    pub(crate) name: String,
    pub(crate) replay: Box<dyn AnyReplay>,
}

#[derive(Debug, Default)]
pub(crate) struct Listing {
    pub(crate) records: Vec<Record>,
    /// One for each file that could not be read.
    pub(crate) faults: Vec<Error>,
}

/// An answer that is on its way. Dropping it cancels the work.
pub(crate) struct Task<T>(Arc<Mutex<Option<T>>>);

/// Where the answer to a [`Task`] goes.
pub(crate) struct Reply<T>(Arc<Mutex<Option<T>>>);

pub(crate) fn task<T>() -> (Task<T>, Reply<T>) {
    let slot = Arc::new(Mutex::new(None));
    (Task(Arc::clone(&slot)), Reply(slot))
}

/// Takes the answer if it has come, leaving no task behind.
pub(crate) fn finished<T>(task: &mut Option<Task<T>>) -> Option<T> {
    let answer = task.as_ref()?.0.lock().unwrap_or_else(PoisonError::into_inner).take()?;
    *task = None;
    Some(answer)
}

impl<T> Reply<T> {
    pub(crate) fn is_cancelled(&self) -> bool {
        Arc::strong_count(&self.0) == 1
    }

    pub(crate) fn send(self, answer: T) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(answer);
    }
}
