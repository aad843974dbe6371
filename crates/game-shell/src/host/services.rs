//! One machine's services, together.

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use super::animator::Animator;
use super::bots::OutsideBots;
use super::clock::{Clock, Entropy};
use super::job::Job;
use super::network::Network;
use super::queued::Request;
use super::storage::Storage;
use super::task::{Task, Waker};
use super::workers::{Queue, Workers};

/// The machine, as the rest of the shell sees it. Its clones share everything.
#[derive(Clone)]
pub(crate) struct Host {
    pub(crate) storage: Arc<dyn Storage>,
    pub(super) workers: Arc<dyn Workers>,
    pub(crate) clock: Arc<dyn Clock>,
    pub(crate) entropy: Arc<dyn Entropy>,
    pub(crate) bots: Arc<dyn OutsideBots>,
    pub(crate) network: Arc<dyn Network>,
    pub(crate) animator: Arc<dyn Animator>,
    pub(crate) waker: Waker,
    /// The folder in which a player begins to look for files.
    pub(crate) user_path: PathBuf,
    /// The folder of the stored games.
    pub(crate) games_path: PathBuf,
    pub(crate) settings_path: PathBuf,
}

impl Host {
    /// Has `job` run on the pool.
    pub(crate) fn spawn<J: Job>(&self, job: J) -> Task<J::Answer> {
        let (task, reply) = Task::with_reply(&self.waker);
        self.workers.spawn(Box::new(Request { job, reply }));
        task
    }

    /// Has `work` done in its turn, whether or not the task is kept.
    pub(crate) fn enqueue<T: Send + 'static>(
        &self,
        queue: Queue,
        work: impl FnOnce() -> T + Send + 'static,
    ) -> Task<T> {
        let (task, reply) = Task::with_reply(&self.waker);
        self.workers.enqueue(queue, Box::new(move || reply.send(work())));
        task
    }

    /// Has `work` done on `queue` after all the writes asked for so far, so that it sees them.
    /// It is given a way to learn that the task was dropped, and is skipped if that comes first.
    pub(crate) fn read<T: Send + 'static>(
        &self,
        queue: Queue,
        work: impl FnOnce(&dyn Fn() -> bool) -> T + Send + 'static,
    ) -> Task<T> {
        let (task, reply) = Task::with_reply(&self.waker);
        let read = move || {
            if !reply.is_cancelled() {
                let answer = work(&|| reply.is_cancelled());
                reply.send(answer);
            }
        };
        let workers = Arc::clone(&self.workers);
        let pass_on = move || workers.enqueue(queue, Box::new(read));
        self.workers.enqueue(Queue::Writes, Box::new(pass_on));
        task
    }

    /// Waits until `queue` is empty, but no longer than `patience`. Returns whether it is.
    pub(crate) fn wait(&self, queue: Queue, patience: Duration) -> bool {
        self.workers.wait(queue, patience)
    }

    /// Waits until no job is left, but no longer than `patience`.
    pub(crate) fn wait_for_jobs(&self, patience: Duration) {
        self.workers.wait_for_jobs(patience);
    }

    /// Waits for the loads that were asked for, and for the writes before them, `patience` for each.
    pub(crate) fn wait_for_loads(&self, patience: Duration) {
        if self.wait(Queue::Writes, patience) {
            self.wait(Queue::Loads, patience);
        }
    }
}
