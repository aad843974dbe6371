//! Work that waits for the page to have time for it, and the workers' side of a job.

use std::collections::VecDeque;
use std::sync::Mutex;
use std::time::Duration;

use web_time::Instant;

use crate::host::job::JobCache;
use crate::host::queued::{PackedJob, QueuedJob, run_packed};
use crate::host::task::lock;
use crate::host::workers::{Queue, Work, WorkWithJobs, Workers, advance};

#[derive(Default)]
pub(super) struct WaitingWork {
    jobs: Mutex<VecDeque<PackedJob>>,
    put_off: Mutex<VecDeque<Work>>,
    with_jobs: Mutex<Vec<WorkWithJobs>>,
}

impl WaitingWork {
    pub(super) fn take_job(&self) -> Option<PackedJob> {
        let mut jobs = lock(&self.jobs);
        jobs.retain(|job| !job.is_cancelled());
        jobs.pop_front()
    }

    /// No lock is held while work runs, as it may ask for more.
    pub(super) fn run(&self) {
        let put_off = std::mem::take(&mut *lock(&self.put_off));
        for work in put_off {
            work();
        }
        let mut with_jobs = std::mem::take(&mut *lock(&self.with_jobs));
        with_jobs.retain_mut(|work| advance(work.as_mut()).is_pending());
        lock(&self.with_jobs).extend(with_jobs);
    }
}

impl Workers for WaitingWork {
    fn spawn(&self, job: Box<dyn QueuedJob>) {
        lock(&self.jobs).push_back(job.pack());
    }

    /// Writes only reach memory, and the player is waiting for a load, so both are done at once.
    fn enqueue(&self, queue: Queue, work: Work) {
        match queue {
            Queue::Writes | Queue::Loads => work(),
            Queue::Listings | Queue::Reviews | Queue::Exports => {
                lock(&self.put_off).push_back(work);
            }
        }
    }

    fn has_threads(&self) -> bool {
        false
    }

    fn enqueue_with_jobs(&self, _: Queue, work: WorkWithJobs) {
        lock(&self.with_jobs).push(work);
    }

    fn wait(&self, queue: Queue, _: Duration) -> bool {
        matches!(queue, Queue::Writes | Queue::Loads)
    }
}

/// What a Web Worker keeps between jobs.
#[derive(Default)]
pub struct JobWorker(JobCache);

impl JobWorker {
    /// The answer to the job in `bytes`. `select` must call its [selector](PackedJob::selector).
    pub fn run(&self, select: impl FnOnce(), bytes: &[u8]) -> Vec<u8> {
        let start = Instant::now();
        run_packed(select, bytes, &self.0, &|| start.elapsed())
    }
}
