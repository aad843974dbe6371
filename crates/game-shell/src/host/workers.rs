//! Doing things off the input thread.

use std::pin::{Pin, pin};
use std::task::{self, Poll};
use std::time::Duration;

use super::queued::QueuedJob;

/// Work on stored games, which needs the storage or gives a value that cannot be serialised.
pub(crate) type Work = Box<dyn FnOnce() + Send>;

/// The same, where it has jobs to run on its way.
pub(crate) type WorkWithJobs = Pin<Box<dyn Future<Output = ()> + Send>>;

/// A line of such work, done in the order asked. Each has its own thread, but a read joins its
/// queue only once the writes asked for before it are done.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Queue {
    /// Saving games and settings.
    Writes,
    /// Opening one game, which the player is waiting for.
    Loads,
    /// Reading every stored game, which takes minutes when none is in the index.
    Listings,
    /// Judging stored games, which takes seconds and is never waited for.
    Reviews,
    /// Importing and exporting, which take long, and may block for ever on a file that the player named.
    Exports,
}

/// Runs jobs and queues.
pub(crate) trait Workers: Send + Sync {
    fn spawn(&self, job: Box<dyn QueuedJob>);

    fn enqueue(&self, queue: Queue, work: Work);

    /// Whether a queue can run a job itself without holding up input.
    fn has_threads(&self) -> bool {
        true
    }

    fn enqueue_with_jobs(&self, queue: Queue, work: WorkWithJobs) {
        self.enqueue(queue, Box::new(|| finish(work)));
    }

    /// Waits until `queue` is empty, but no longer than `patience`. Returns whether it is.
    fn wait(&self, queue: Queue, patience: Duration) -> bool;

    /// The same for the jobs.
    fn wait_for_jobs(&self, _patience: Duration) {}
}

/// Takes `work` as far as it goes without an answer from a worker.
pub(super) fn advance<F: Future + ?Sized>(work: Pin<&mut F>) -> Poll<F::Output> {
    work.poll(&mut task::Context::from_waker(task::Waker::noop()))
}

/// Does all of `work`, whose jobs must run on this thread.
pub(super) fn finish<F: Future>(work: F) -> F::Output {
    match advance(pin!(work)) {
        Poll::Ready(output) => output,
        Poll::Pending => unreachable!("a job that runs here is never waited for"),
    }
}
