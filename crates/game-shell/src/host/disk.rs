//! The thread that serves requests for files.

use std::collections::HashMap;
use std::path::PathBuf;
use std::sync::mpsc::Sender;

use super::journal::Journal;
use super::{Rigour, Store, Waker, files, settings_file};
use crate::Error;
use crate::app::effect::{Claimed, Request};

/// What the player must be told, though nobody asked.
pub(crate) enum News {
    /// Games cannot be written.
    NotSaving(Error),
    SavingAgain,
    /// The file of `--record` could not be written.
    NotRecorded(Error),
    SettingsNotSaved(Error),
}

pub(super) struct Disk {
    store: Store,
    /// The games that this program is playing.
    journals: HashMap<String, Journal>,
    record: Option<PathBuf>,
    has_recorded: bool,
    is_failing: bool,
    settings_are_failing: bool,
    news: Sender<News>,
    waker: Waker,
}

impl Disk {
    pub(super) fn new(
        store: Store,
        record: Option<PathBuf>,
        news: Sender<News>,
        waker: Waker,
    ) -> Self {
        let journals = HashMap::new();
        Self {
            store,
            journals,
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
                let journal = self
                    .journals
                    .entry(name)
                    .or_insert_with_key(|name| self.store.new_journal(name));
                let written = journal.append(&bytes);
                // Nobody waits for this one, and waking the frontend twice a second would be waste.
                self.note_saving(written);
                return;
            }
            Request::Release { name } => {
                if let Some(synced) = self.journals.remove(&name).map(|mut journal| journal.sync())
                {
                    self.note_saving(synced);
                }
            }
            Request::Finish { name, whole, saved } => {
                let shelved = self.store.shelve(&name, &whole, self.journals.remove(&name));
                saved.send(self.note_saving(shelved));
            }
            Request::Record { bytes, has_moves } => self.record(&bytes, has_moves),
            Request::FindUnfinished(reply) => {
                reply.send(self.store.claim(None).ok().map(|(game, _)| game.replay.summary()));
            }
            Request::Continue(name, reply) => reply.send(self.claim(name.as_deref())),
            Request::Watch(record, reply) => reply.send(self.store.watch(&record)),
            Request::Delete(record, reply) => {
                reply.send(self.store.delete(&record).map(|()| record.name));
            }
            Request::Records(answer) => {
                // A first listing plays every replay, and games must be saved meanwhile.
                let store = self.store.clone();
                return self.waker.spawn(move || answer(store.list(Rigour::TrustNames)));
            }
            Request::Setting(change) => {
                let saved = settings_file::save(self.store.settings_path(), &change);
                if let (false, Err(error)) =
                    (std::mem::replace(&mut self.settings_are_failing, saved.is_err()), saved)
                {
                    self.tell(News::SettingsNotSaved(error));
                }
            }
        }
        self.waker.wake();
    }

    fn claim(&mut self, name: Option<&str>) -> Result<Claimed, Error> {
        let (game, journal) = self.store.claim(name)?;
        self.journals.insert(game.name.clone(), journal);
        Ok(game)
    }

    fn record(&mut self, bytes: &[u8], has_moves: bool) {
        if let Some(path) = self.record.as_ref().filter(|_| has_moves || !self.has_recorded) {
            self.has_recorded = true;
            if let Err(error) = files::write(path, bytes) {
                self.tell(News::NotRecorded(error));
            }
        }
    }

    /// Tells when saving starts or stops working, and returns whether it works.
    fn note_saving(&mut self, written: Result<(), Error>) -> bool {
        match (std::mem::replace(&mut self.is_failing, written.is_err()), written) {
            (false, Err(error)) => self.tell(News::NotSaving(error)),
            (true, Ok(())) => self.tell(News::SavingAgain),
            _ => {}
        }
        !self.is_failing
    }

    fn tell(&self, news: News) {
        _ = self.news.send(news);
        self.waker.wake();
    }
}
