//! Threads for jobs and queues. They start when there is work, and end when there has been none for a while.

use std::collections::VecDeque;
use std::num::NonZero;
use std::panic::{self, AssertUnwindSafe};
use std::sync::{Arc, Condvar, Mutex, OnceLock, PoisonError};
use std::thread;
use std::time::{Duration, Instant};

use crate::host::job::{self, Job, JobCache};
use crate::host::queued::QueuedJob;
use crate::host::task::lock;
use crate::host::workers::{Queue, Work, Workers};

const IDLE_LIFE: Duration = Duration::from_secs(5);

pub(super) struct Threads {
    jobs: OnceLock<Arc<Pool>>,
    /// A pool of one thread for each [`Queue`].
    queues: [Arc<Pool>; 5],
}

impl Threads {
    pub(super) fn new() -> Self {
        Self { jobs: OnceLock::new(), queues: std::array::from_fn(|_| Pool::new(1)) }
    }
}

impl Workers for Threads {
    fn spawn(&self, job: Box<dyn QueuedJob>) {
        // With two threads at least, a long review cannot hold up a hint.
        let cores = || thread::available_parallelism().map_or(1, NonZero::get);
        let pool = self.jobs.get_or_init(|| Pool::new(cores().clamp(2, 4)));
        let cache = Arc::clone(&lock(&pool.state).cache);
        pool.push(Box::new(move || {
            let start = Instant::now();
            job.run(&cache, &|| start.elapsed());
        }));
    }

    fn enqueue(&self, queue: Queue, work: Work) {
        self.queues[queue as usize].push(work);
    }

    fn wait(&self, queue: Queue, patience: Duration) -> bool {
        self.queues[queue as usize].wait(patience)
    }

    fn wait_for_jobs(&self, patience: Duration) {
        if let Some(pool) = self.jobs.get() {
            pool.wait(patience);
        }
    }
}

/// Runs a job on the calling thread, for a program that has nothing else to do meanwhile.
pub(crate) fn run_here<J: Job>(job: J) -> J::Answer {
    let start = Instant::now();
    job::run(job, &|| false, &JobCache::default(), &|| start.elapsed())
}

/// What `work` makes of each half of `items`, both at once.
pub(super) fn in_halves<T: Sync, R: Send>(items: &[T], work: impl Fn(&[T]) -> R + Sync) -> [R; 2] {
    let (first, second) = items.split_at(items.len() / 2);
    both(|| work(first), || work(second)).into()
}

/// What `here` gives on this thread, and `aside` meanwhile on another.
pub(super) fn both<H, A: Send>(
    here: impl FnOnce() -> H,
    aside: impl FnOnce() -> A + Send,
) -> (H, A) {
    thread::scope(|scope| {
        let other = scope.spawn(aside);
        (here(), other.join().unwrap_or_else(|cause| panic::resume_unwind(cause)))
    })
}

struct Pool {
    most_threads: usize,
    state: Mutex<State>,
    work_added: Condvar,
    work_done: Condvar,
}

#[derive(Default)]
struct State {
    waiting: VecDeque<Work>,
    /// The work that is waiting or running.
    unfinished: usize,
    threads: usize,
    /// Emptied with the last thread, so that an idle program holds no search.
    cache: Arc<JobCache>,
}

impl Pool {
    fn new(most_threads: usize) -> Arc<Self> {
        Arc::new(Self {
            most_threads,
            state: Mutex::default(),
            work_added: Condvar::new(),
            work_done: Condvar::new(),
        })
    }

    fn push(self: &Arc<Self>, work: Work) {
        let mut state = lock(&self.state);
        state.waiting.push_back(work);
        state.unfinished += 1;
        if state.threads < state.unfinished.min(self.most_threads) {
            state.threads += 1;
            let pool = Arc::clone(self);
            thread::spawn(move || pool.serve());
        }
        self.work_added.notify_one();
    }

    fn serve(&self) {
        while let Some(work) = self.next_work() {
            // The panic has been printed. The work behind it, which may save a game, must still be done.
            _ = panic::catch_unwind(AssertUnwindSafe(work));
            lock(&self.state).unfinished -= 1;
            self.work_done.notify_all();
        }
    }

    /// `None` means that this thread has been counted out, and must end.
    fn next_work(&self) -> Option<Work> {
        let (mut state, _) = self
            .work_added
            .wait_timeout_while(lock(&self.state), IDLE_LIFE, |state| state.waiting.is_empty())
            .unwrap_or_else(PoisonError::into_inner);
        let work = state.waiting.pop_front();
        if work.is_none() {
            state.threads -= 1;
            if state.threads == 0 {
                state.cache = Arc::default();
            }
        }
        work
    }

    fn wait(&self, patience: Duration) -> bool {
        let (state, _) = self
            .work_done
            .wait_timeout_while(lock(&self.state), patience, |state| state.unfinished > 0)
            .unwrap_or_else(PoisonError::into_inner);
        state.unfinished == 0
    }
}

#[cfg(test)]
mod tests {
    use std::sync::mpsc;

    use serde::{Deserialize, Serialize};

    use super::*;
    use crate::host::job::Worker;
    use crate::host::queued::Request;
    use crate::host::task::{Task, Waker};

    #[test]
    fn a_queue_keeps_its_order_and_a_blocked_one_holds_up_no_other() {
        let threads = Threads::new();
        let (unblock, blocked) = mpsc::channel::<()>();
        threads.enqueue(Queue::Exports, Box::new(move || _ = blocked.recv()));
        let (sender, done) = mpsc::channel();
        for number in 0..100 {
            let sender = sender.clone();
            threads.enqueue(Queue::Writes, Box::new(move || sender.send(number).unwrap()));
        }
        assert!(threads.wait(Queue::Writes, Duration::MAX));
        assert!(done.try_iter().eq(0..100));
        assert!(!threads.wait(Queue::Exports, Duration::ZERO));
        drop(unblock);
        assert!(threads.wait(Queue::Exports, Duration::MAX));
    }

    #[derive(Serialize, Deserialize)]
    struct Endless;

    impl Job for Endless {
        type Answer = ();

        fn run(self, worker: &Worker) {
            while !(worker.should_stop)() {
                thread::yield_now();
            }
        }
    }

    #[test]
    fn many_jobs_share_a_few_threads_and_stop_when_their_tasks_are_dropped() {
        let threads = Threads::new();
        let spawn = |_| {
            let (task, reply) = Task::with_reply(&Waker::default());
            threads.spawn(Box::new(Request { job: Endless, reply }));
            task
        };
        let tasks: Vec<_> = (0..20).map(spawn).collect();
        let pool = threads.jobs.get().unwrap();
        assert!(lock(&pool.state).threads <= 4 && !pool.wait(Duration::ZERO));
        drop(tasks);
        assert!(pool.wait(Duration::MAX));
    }
}
