//! Work that is done at once, on the caller's thread.

use std::cell::Cell;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use crate::host::job::JobCache;
use crate::host::queued::{QueuedJob, run_packed};
use crate::host::task::lock;
use crate::host::workers::{Queue, Work, Workers};

/// What a job's stopwatch gains each time that the job looks at it.
const TICK: Duration = Duration::from_millis(1);

/// Jobs pass through bytes here, which holds every job that a test meets to being plain data.
#[derive(Default)]
pub(crate) struct InlineWorkers {
    cache: Arc<JobCache>,
    held: Mutex<Option<Held>>,
}

/// Work that is kept waiting, so that a test can see what happens meanwhile.
struct Held {
    /// `None` stands for the jobs.
    queue: Option<Queue>,
    work: Vec<Work>,
}

impl InlineWorkers {
    /// Keeps the work of one queue waiting, or with `None` the jobs.
    #[cfg(test)]
    pub(crate) fn hold(&self, queue: Option<Queue>) {
        *lock(&self.held) = Some(Held { queue, work: Vec::new() });
    }

    /// Does the work that was kept waiting.
    #[cfg(test)]
    pub(crate) fn release(&self) {
        let held = lock(&self.held).take();
        for work in held.into_iter().flat_map(|held| held.work) {
            work();
        }
    }

    fn run_or_hold(&self, queue: Option<Queue>, work: Work) {
        if let Some(held) = &mut *lock(&self.held)
            && held.queue == queue
        {
            held.work.push(work);
            return;
        }
        work();
    }
}

impl Workers for InlineWorkers {
    fn spawn(&self, job: Box<dyn QueuedJob>) {
        let cache = Arc::clone(&self.cache);
        let run = move || {
            let job = job.pack();
            if !job.is_cancelled() {
                let elapsed = Cell::new(Duration::ZERO);
                let stopwatch = || elapsed.replace(elapsed.get() + TICK);
                let answer = run_packed(job.selector, &job.bytes, &cache, &stopwatch);
                job.answer(&answer);
            }
        };
        self.run_or_hold(None, Box::new(run));
    }

    fn enqueue(&self, queue: Queue, work: Work) {
        self.run_or_hold(Some(queue), work);
    }

    fn wait(&self, queue: Queue, _: Duration) -> bool {
        let held = lock(&self.held);
        held.as_ref().is_none_or(|held| held.queue != Some(queue) || held.work.is_empty())
    }
}
