//! Everything that the screens may not do themselves: files, threads, signals, the date and entropy.

mod disk;
pub(crate) mod files;
mod index;
mod journal;
pub(crate) mod settings_file;
pub(crate) mod signals;
mod store;
#[cfg(test)]
mod tests;

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, Sender};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, SystemTime};

pub(crate) use disk::News;
pub(crate) use index::Rigour;
use rand::TryRng;
pub(crate) use store::Store;

use crate::app::effect::{Effect, Request};

/// How often a disk that refused a game is tried again while nothing else happens.
const RETRY_EVERY: Duration = Duration::from_secs(1);

type Callback = Box<dyn Fn() + Send + Sync>;

/// Wakes the frontend's loop from another thread.
#[derive(Clone, Default)]
pub(crate) struct Waker(Arc<Mutex<Option<Callback>>>);

impl Waker {
    pub(crate) fn set(&self, wake: impl Fn() + Send + Sync + 'static) {
        *self.0.lock().unwrap_or_else(PoisonError::into_inner) = Some(Box::new(wake));
        // Something may have finished while there was nobody to tell.
        self.wake();
    }

    pub(crate) fn wake(&self) {
        if let Some(wake) = &*self.0.lock().unwrap_or_else(PoisonError::into_inner) {
            wake();
        }
    }

    /// Runs `work` on a thread of its own, and wakes the frontend when it is done.
    fn spawn(&self, work: impl FnOnce() + Send + 'static) {
        let waker = self.clone();
        thread::spawn(move || {
            work();
            waker.wake();
        });
    }
}

enum Order {
    Do(Request),
    /// Answers once all earlier orders are done.
    Confirm(Sender<()>),
}

/// Performs effects. Files are written in order on one thread, so saving never makes input wait.
pub(crate) struct Host {
    disk: Option<(Sender<Order>, JoinHandle<()>)>,
    news: Receiver<News>,
    pub(crate) waker: Waker,
}

impl Host {
    /// `record` is the file that `--record` named.
    pub(crate) fn new(store: Store, record: Option<PathBuf>) -> Self {
        let ((orders, inbox), (tell, news)) = (mpsc::channel(), mpsc::channel());
        let waker = Waker::default();
        let disk = disk::Disk::new(store, record, tell, waker.clone());
        let thread = thread::spawn(move || obey(disk, &inbox));
        Self { disk: Some((orders, thread)), news, waker }
    }

    pub(crate) fn perform(&self, effects: Vec<Effect>) {
        for effect in effects {
            match effect {
                Effect::Think(work) => self.waker.spawn(work),
                Effect::Disk(request) => self.order(Order::Do(request)),
            }
        }
    }

    /// Waits for the work on files that has been asked for, but no longer than `patience`.
    pub(crate) fn settle(&self, patience: Duration) {
        let (done, confirmation) = mpsc::channel();
        self.order(Order::Confirm(done));
        _ = confirmation.recv_timeout(patience);
    }

    pub(crate) fn news(&self) -> impl Iterator<Item = News> {
        self.news.try_iter()
    }

    /// Waits until everything is written.
    pub(crate) fn close(&mut self) {
        if let Some((orders, thread)) = self.disk.take() {
            drop(orders);
            _ = thread.join();
        }
    }

    fn order(&self, order: Order) {
        if let Some((orders, _)) = &self.disk {
            _ = orders.send(order);
        }
    }
}

/// The disk's thread, which ends when there can be no more orders.
fn obey(mut disk: disk::Disk, inbox: &Receiver<Order>) {
    loop {
        let first = inbox.recv_timeout(if disk.is_failing() { RETRY_EVERY } else { Duration::MAX });
        let is_closed = matches!(first, Err(RecvTimeoutError::Disconnected));
        let mut waiting = Vec::new();
        for order in first.into_iter().chain(inbox.try_iter()) {
            match order {
                Order::Do(request) => disk.serve(request),
                Order::Confirm(done) => waiting.push(done),
            }
        }
        disk.catch_up();
        for done in waiting {
            _ = done.send(());
        }
        if is_closed {
            return;
        }
    }
}

/// Milliseconds since 1970.
pub(crate) fn date() -> u64 {
    SystemTime::UNIX_EPOCH.elapsed().map_or(0, |since| since.as_millis() as u64)
}

/// A seed that no other run has.
pub(crate) fn entropy() -> u64 {
    rand::rngs::SysRng
        .try_next_u64()
        .unwrap_or_else(|_| date() ^ u64::from(std::process::id()) << 40)
}
