//! The thread that serves requests for files.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::Sender;

use super::journal::Journal;
use super::{Rigour, Store, Waker, files, settings_file};
use crate::Error;
use crate::app::effect::{Claimed, Request};
use crate::settings::Change;

/// What the player must be told, though nobody asked.
pub(crate) enum News {
    /// Games cannot be written.
    NotSaving(Error),
    /// All that could not be written has been.
    SavingAgain,
    /// The file of `--record` could not be written.
    NotRecorded(Error),
    SettingsNotSaved(Error),
}

pub(super) struct Disk {
    store: Store,
    /// The games that this program is playing.
    journals: HashMap<String, Journal>,
    /// The games that it has put away, until they are safely on disk.
    leaving: Vec<Leaving>,
    /// A held key changes a setting faster than a disk can sync, so changes are written together.
    changes: Vec<Change>,
    record: Option<PathBuf>,
    has_recorded: bool,
    is_failing: bool,
    settings_are_failing: bool,
    news: Sender<News>,
    waker: Waker,
}

struct Leaving {
    name: String,
    journal: Journal,
    /// The compact replay of a game that has ended.
    whole: Option<Vec<u8>>,
}

impl Disk {
    pub(super) fn new(
        store: Store,
        record: Option<PathBuf>,
        news: Sender<News>,
        waker: Waker,
    ) -> Self {
        Self {
            store,
            journals: HashMap::new(),
            leaving: Vec::new(),
            changes: Vec::new(),
            record,
            has_recorded: false,
            is_failing: false,
            settings_are_failing: false,
            news,
            waker,
        }
    }

    pub(super) fn serve(&mut self, request: Request) {
        match request {
            Request::Append { name, bytes } => {
                let journal = self.journals.entry(name);
                journal.or_insert_with_key(|name| self.store.new_journal(name)).add(&bytes);
                // Nobody waits for this one, and waking the frontend twice a second would be waste.
                return self.save_games();
            }
            Request::Release { name } => _ = self.put_away(&name, None),
            Request::Finish { name, whole, saved } => saved.send(self.put_away(&name, Some(whole))),
            Request::Record { bytes, has_moves } => self.record(&bytes, has_moves),
            Request::FindUnfinished(reply) => {
                reply.send(self.store.peek().map(|replay| replay.summary()));
            }
            Request::Continue(name, reply) => reply.send(self.claim(name.as_deref())),
            Request::Watch(record, reply) => reply.send(self.store.watch(&record)),
            Request::Delete(record, reply) => {
                reply.send(self.store.delete(&record.name).map(|()| record.name));
            }
            Request::Records(answer) => {
                // A first listing plays every replay, and games must be saved meanwhile.
                let store = self.store.clone();
                return self
                    .waker
                    .spawn(move || answer(store.list(Rigour::TrustNames, &mut |_, _| ())));
            }
            Request::Setting(change) => return self.changes.push(change),
        }
        self.waker.wake();
    }

    /// Whether a game is waiting for the disk to take it.
    pub(super) fn is_failing(&self) -> bool {
        self.is_failing
    }

    /// Writes the changed settings, and tries again with the games that could not be written.
    pub(super) fn catch_up(&mut self) {
        self.save_games();
        if !self.changes.is_empty() {
            let changes = std::mem::take(&mut self.changes);
            let saved = settings_file::save(self.store.settings_path(), &changes);
            let was_failing = std::mem::replace(&mut self.settings_are_failing, saved.is_err());
            if let (false, Err(error)) = (was_failing, saved) {
                self.tell(News::SettingsNotSaved(error));
            }
        }
    }

    fn claim(&mut self, name: Option<&str>) -> Result<Claimed, Error> {
        let (game, journal) = self.store.claim(name)?;
        self.journals.insert(game.name.clone(), journal);
        Ok(game)
    }

    /// Returns whether the game is safely on disk.
    fn put_away(&mut self, name: &str, whole: Option<Vec<u8>>) -> bool {
        let Some((key, journal)) = self.journals.remove_entry(name) else { return false };
        self.leaving.push(Leaving { name: key, journal, whole });
        self.save_games();
        self.leaving.iter().all(|game| game.name != name)
    }

    /// Writes all of every game that is not written yet, and tells when that stops or starts working.
    fn save_games(&mut self) {
        let mut fault = None;
        let mut fails =
            |saved: Result<(), Error>| saved.map_err(|error| fault = Some(error)).is_err();
        self.leaving.retain_mut(|Leaving { name, journal, whole }| {
            fails(match whole {
                Some(whole) => self.store.shelve(name, whole, journal),
                None => journal.sync(),
            })
        });
        for journal in self.journals.values_mut() {
            fails(journal.flush());
        }
        match (std::mem::replace(&mut self.is_failing, fault.is_some()), fault) {
            (false, Some(error)) => self.tell(News::NotSaving(error)),
            (true, None) => self.tell(News::SavingAgain),
            _ => {}
        }
    }

    fn record(&mut self, bytes: &[u8], has_moves: bool) {
        if let Some(path) = self.record.as_ref().filter(|_| has_moves || !self.has_recorded) {
            self.has_recorded = true;
            if let Err(error) = files::write(path, bytes) {
                self.tell(News::NotRecorded(error));
            }
        }
    }

    fn tell(&self, news: News) {
        _ = self.news.send(news);
        self.waker.wake();
    }
}
