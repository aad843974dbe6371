//! Writing the games and the training of this program. Nothing is dropped until the disk has taken it.

use std::collections::HashMap;

use super::folders::Store;
use super::journal::Journal;
use super::last_played::LastPlayed;
use super::training_files::TrainingLog;
use crate::error::Error;
use crate::library::training::Entry;

/// A game that this program is saving.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct GameId(pub(super) u64);

/// How a game stands when it is put away.
pub(super) enum FinalState {
    /// It may be continued. It was last played at this date.
    Unfinished(u64),
    /// It has ended, and this is its compact replay.
    Ended(Vec<u8>),
}

pub(super) struct Saver {
    store: Store,
    playing: HashMap<GameId, Journal>,
    /// The games that have been put away, until they are safely on disk.
    leaving: Vec<(GameId, Journal, FinalState)>,
    training: Option<TrainingLog>,
}

impl Saver {
    pub(super) fn new(store: Store) -> Self {
        Self { store, playing: HashMap::new(), leaving: Vec::new(), training: None }
    }

    pub(super) fn add_training(&mut self, stem: String, entry: Entry) {
        self.training.get_or_insert_with(|| TrainingLog::new(stem, Vec::new())).add(entry);
    }

    pub(super) fn begin(&mut self, id: GameId, journal: Journal, date: u64) {
        // A new game's own start says when it was played, even after a crash.
        if journal.is_stored() {
            LastPlayed::note(&self.store, &journal.file().name, date);
        }
        self.playing.insert(id, journal);
    }

    pub(super) fn append(&mut self, id: GameId, bytes: &[u8]) {
        if let Some(journal) = self.playing.get_mut(&id) {
            journal.add(bytes);
        }
    }

    /// Returns whether no file can be left that has the game without all that was appended so far.
    pub(super) fn sync(&mut self, id: GameId) -> bool {
        self.playing
            .get_mut(&id)
            .is_none_or(|journal| journal.sync().is_ok() || !journal.is_stored())
    }

    pub(super) fn put_away(&mut self, id: GameId, state: FinalState) {
        if let Some(journal) = self.playing.remove(&id) {
            self.leaving.push((id, journal, state));
        }
    }

    /// Whether a game that was put away is safely on disk.
    pub(super) fn has_saved(&self, id: GameId) -> bool {
        self.leaving.iter().all(|&(leaving, ..)| leaving != id)
    }

    /// Writes all that is not written yet.
    pub(super) fn write_all(&mut self) -> Result<(), Error> {
        let mut fault = self.training.as_mut().and_then(|log| log.write(&self.store).err());
        for (id, mut journal, state) in std::mem::take(&mut self.leaving) {
            if let Err(error) = self.write_last(&mut journal, &state) {
                fault = Some(error);
                self.leaving.push((id, journal, state));
            }
        }
        for journal in self.playing.values_mut() {
            if let Err(error) = journal.flush() {
                fault = Some(error);
            }
        }
        fault.map_or(Ok(()), Err)
    }

    fn write_last(&self, journal: &mut Journal, state: &FinalState) -> Result<(), Error> {
        match state {
            FinalState::Ended(whole) => journal.shelve(whole),
            FinalState::Unfinished(date) => {
                journal.sync()?;
                LastPlayed::note(&self.store, &journal.file().name, *date);
                Ok(())
            }
        }
    }
}
