//! The stored games, as the input thread uses them. Only those calls wait for the disk that leaving makes.

use std::cell::{Cell, RefCell};
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::{Arc, Mutex, Weak};
use std::time::Duration;

use super::folders::{GameFile, Store};
use super::journal::Journal;
use super::listing::{Listing, SharedListing};
use super::record_file::RecordFile;
use super::saver::{FinalState, GameId, Saver};
use super::unfinished::Claim;
use crate::error::Error;
use crate::host::{Host, Queue, Runner, Task, lock};
use crate::library::records::Catalog;
use crate::library::training::Entry;

/// How often a disk that refused a game is tried again.
const RETRY_EVERY: u64 = 1000;
/// How long quitting waits to learn whether the disk has taken everything.
const QUIT_PATIENCE: Duration = Duration::from_millis(500);

/// What the player must be told, though nobody asked.
#[derive(Clone, Debug, thiserror::Error)]
pub(crate) enum SaveNews {
    #[error("games are not being saved: {0}; mend that before you quit, and none is lost")]
    NotSaving(Error),
    #[error("Saving again. No game was lost.")]
    SavingAgain,
    /// The file of `--record` could not be written.
    #[error("{0}")]
    NotRecorded(Error),
}

/// A handle that is cheap to clone.
#[derive(Clone)]
pub(crate) struct Library(Rc<Shared>);

struct Shared {
    host: Host,
    store: Store,
    writes: Arc<Writes>,
    record_file: Option<RecordFile>,
    record_fault: RefCell<Option<Error>>,
    games_begun: Cell<u64>,
    /// The listing that is under way, if nothing has been saved since it was asked for.
    listing: RefCell<Weak<SharedListing>>,
    /// When to try the disk again; `None` unless the player has been told that it fails.
    next_retry: Cell<Option<u64>>,
}

/// What the queue of writes works on.
struct Writes {
    saver: Mutex<Saver>,
    /// Apart from the saver, so that asking for it never waits for a write.
    fault: Mutex<Option<Error>>,
}

impl Library {
    /// `record` is the file that `--record` named.
    pub(crate) fn open(
        host: &Host,
        catalog: Catalog,
        record: Option<PathBuf>,
    ) -> Result<Self, Error> {
        let store = Store::new(host, catalog);
        let saver = Mutex::new(Saver::new(store.clone()));
        Ok(Self(Rc::new(Shared {
            host: host.clone(),
            store,
            writes: Arc::new(Writes { saver, fault: Mutex::default() }),
            record_file: record.map(|path| RecordFile::new(host, path)).transpose()?,
            record_fault: RefCell::default(),
            games_begun: Cell::default(),
            listing: RefCell::default(),
            next_retry: Cell::default(),
        })))
    }

    pub(crate) fn host(&self) -> &Host {
        &self.0.host
    }

    pub(crate) fn catalog(&self) -> Catalog {
        self.0.store.catalog
    }

    /// For what must be done before there is any input to hold up.
    pub(crate) fn store(&self) -> &Store {
        &self.0.store
    }

    /// Has `work` done with the store, after all that has been saved so far. It is given a way to
    /// learn that nobody is waiting.
    pub(crate) fn read<T: Send + 'static>(
        &self,
        queue: Queue,
        work: impl FnOnce(&Store, &dyn Fn() -> bool) -> T + Send + 'static,
    ) -> Task<T> {
        let store = self.0.store.clone();
        self.0.host.read(queue, move |cancelled| work(&store, cancelled))
    }

    /// The same for work that has jobs to run on its way.
    pub(crate) fn read_with_jobs<T: Send + 'static, F: Future<Output = T> + Send>(
        &self,
        queue: Queue,
        work: impl FnOnce(Store, Runner) -> F + Send + 'static,
    ) -> Task<T> {
        let store = self.0.store.clone();
        self.0.host.read_with_jobs(queue, move |runner| work(store, runner))
    }

    /// Has `work` done with a listing that trusts the index. Those who ask together share one.
    pub(crate) fn with_listing<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Store, Arc<Listing>) -> T + Send + 'static,
    ) -> Task<T> {
        let shared = self.0.listing.borrow().upgrade().unwrap_or_default();
        self.0.listing.replace(Arc::downgrade(&shared));
        self.read(Queue::Listings, move |store, cancelled| {
            let listing = shared.get(store, cancelled);
            drop(shared);
            work(store, listing)
        })
    }

    /// Games have been added, so a listing that is under way must not be shared with later readers.
    pub(crate) fn forget_listing(&self) {
        self.0.listing.take();
    }

    /// Why some game is waiting for the disk to take it, if one is.
    pub(crate) fn fault(&self) -> Option<Error> {
        let refused = lock(&self.0.writes.fault).clone();
        refused.or_else(|| self.0.host.storage.fault().map(Error::failed))
    }

    /// Tries a failing disk again when that is due, and tells what has changed.
    pub(crate) fn update(&self, now: u64) -> Option<SaveNews> {
        let next_retry = &self.0.next_retry;
        if next_retry.get().is_some_and(|due| due <= now) {
            next_retry.set(Some(now + RETRY_EVERY));
            self.save(|_| ());
        }
        match (next_retry.get(), self.fault()) {
            (None, Some(fault)) => {
                next_retry.set(Some(now + RETRY_EVERY));
                Some(SaveNews::NotSaving(fault))
            }
            (Some(_), None) => {
                next_retry.set(None);
                Some(SaveNews::SavingAgain)
            }
            _ => self.check_record_file().map(SaveNews::NotRecorded),
        }
    }

    pub(crate) fn next_wake(&self) -> Option<u64> {
        self.0.next_retry.get()
    }

    /// Writes what has been saved, and waits a moment to tell whether the disk has refused any of it.
    pub(crate) fn would_lose_games(&self) -> bool {
        self.save(|_| ());
        self.0.host.wait(Queue::Writes, QUIT_PATIENCE);
        self.fault().is_some()
    }

    /// Tries once more, and waits until all that the disk takes is written.
    pub(crate) fn finish_writing(&self) {
        if self.fault().is_some() {
            self.save(|_| ());
        }
        self.0.host.wait(Queue::Writes, Duration::MAX);
    }

    /// Finishes writing. It fails if the file of `--record` is not what it should be.
    pub(crate) fn close(&self) -> Result<(), Error> {
        self.finish_writing();
        self.0.record_file.as_ref().map_or(Ok(()), RecordFile::wait)?;
        self.check_record_file();
        self.0.record_fault.take().map_or(Ok(()), Err)
    }

    fn check_record_file(&self) -> Option<Error> {
        let fault = self.0.record_file.as_ref()?.take_result()?.err();
        self.0.record_fault.replace(fault.clone());
        fault
    }

    /// `stem` is how the names of this program's training files begin.
    pub(super) fn save_training(&self, stem: String, entry: Entry) {
        self.save(move |saver| saver.add_training(stem, entry));
    }

    /// Queues a change to the saver, which then writes all that it can.
    fn save(&self, change: impl FnOnce(&mut Saver) + Send + 'static) {
        self.save_and_ask(change, |_| ());
    }

    fn save_and_ask<T: Send + 'static>(
        &self,
        change: impl FnOnce(&mut Saver) + Send + 'static,
        question: impl FnOnce(&mut Saver) -> T + Send + 'static,
    ) -> Task<T> {
        self.forget_listing();
        let (writes, waker) = (Arc::clone(&self.0.writes), self.0.host.waker.clone());
        self.0.host.enqueue(Queue::Writes, move || {
            let mut saver = lock(&writes.saver);
            change(&mut saver);
            let fault = saver.write_all().err();
            let is_failing = fault.is_some();
            let was_failing = std::mem::replace(&mut *lock(&writes.fault), fault).is_some();
            if is_failing != was_failing {
                waker.wake();
            }
            question(&mut saver)
        })
    }
}

/// What a game in play asks for.
impl Library {
    pub(in crate::library) fn begin_new(&self, started: u64) -> GameId {
        let file = GameFile::for_new_game(started, self.0.host.entropy.seed() as u32);
        self.begin(Journal::new(self.0.store.clone(), file, started))
    }

    pub(in crate::library) fn begin_claimed(&self, claim: Claim) -> GameId {
        self.begin(claim.journal)
    }

    fn begin(&self, journal: Journal) -> GameId {
        let id = GameId(self.0.games_begun.get());
        self.0.games_begun.set(id.0 + 1);
        let date = self.0.host.clock.date();
        self.save(move |saver| saver.begin(id, journal, date));
        id
    }

    pub(in crate::library) fn append(&self, id: GameId, bytes: Vec<u8>) {
        self.save(move |saver| saver.append(id, &bytes));
    }

    /// Tells whether not even a power cut can now leave the game without what was appended.
    pub(in crate::library) fn sync(&self, id: GameId) -> Task<bool> {
        self.save_and_ask(|_| (), move |saver| saver.sync(id))
    }

    /// Gives the game up, with its compact replay if it has ended. Tells whether it is safely on disk.
    pub(in crate::library) fn put_away(&self, id: GameId, whole: Option<Vec<u8>>) -> Task<bool> {
        let state =
            whole.map_or(FinalState::Unfinished(self.0.host.clock.date()), FinalState::Ended);
        self.save_and_ask(move |saver| saver.put_away(id, state), move |saver| saver.has_saved(id))
    }

    pub(in crate::library) fn record(&self, bytes: Vec<u8>, has_moves: bool) {
        if let Some(file) = &self.0.record_file {
            file.write(bytes, has_moves);
        }
    }
}
