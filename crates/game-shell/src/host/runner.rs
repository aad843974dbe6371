//! Jobs in the middle of work on the stored games, such as judging each of them in turn.
//!
//! Where a queue has a thread, they run on it. A browser has none to block, so such work is written
//! as a future, which there waits for a worker's answers.

use std::future::poll_fn;
use std::sync::Arc;
use std::task::Poll;
use std::time::Duration;

use super::job::{self, Job, JobCache};
use super::services::Host;
use super::task::Task;
use super::workers::Queue;

/// Any job whose answer is an `A`.
pub(crate) trait AnyJob<A>: Send {
    fn run_here(self: Box<Self>, should_stop: &dyn Fn() -> bool) -> A;

    fn spawn(self: Box<Self>, host: &Host) -> Task<A>;
}

impl<J: Job> AnyJob<J::Answer> for J {
    fn run_here(self: Box<Self>, should_stop: &dyn Fn() -> bool) -> J::Answer {
        job::run(*self, should_stop, &JobCache::default(), &|| Duration::ZERO)
    }

    fn spawn(self: Box<Self>, host: &Host) -> Task<J::Answer> {
        host.spawn(*self)
    }
}

/// Runs the jobs of one piece of work.
pub(crate) struct Runner {
    /// The host whose workers take them, if they may not run on the caller's thread.
    elsewhere: Option<Host>,
    is_cancelled: Box<dyn Fn() -> bool + Send + Sync>,
}

impl Runner {
    /// Does `work` and its jobs on this thread, for a caller that has nothing else to do meanwhile.
    #[cfg(not(target_family = "wasm"))]
    pub(crate) fn here<T>(work: impl AsyncFnOnce(&Self) -> T) -> T {
        super::workers::finish(work(&Self { elsewhere: None, is_cancelled: Box::new(|| false) }))
    }

    /// `None` once nobody waits for the work, as a job that was stopped may answer wrongly.
    pub(crate) async fn run<A>(&self, job: Box<dyn AnyJob<A>>) -> Option<A> {
        let Some(host) = &self.elsewhere else {
            let answer = job.run_here(&self.is_cancelled);
            return (!(self.is_cancelled)()).then_some(answer);
        };
        let mut task = job.spawn(host);
        poll_fn(|_| {
            let is_over = (self.is_cancelled)() || !task.is_pending();
            match task.take() {
                None if !is_over => Poll::Pending,
                answer => Poll::Ready(answer),
            }
        })
        .await
    }
}

impl Host {
    /// As [`read`](Self::read), for work that has jobs to run on its way.
    pub(crate) fn read_with_jobs<T: Send + 'static, F: Future<Output = T> + Send>(
        &self,
        queue: Queue,
        work: impl FnOnce(Runner) -> F + Send + 'static,
    ) -> Task<T> {
        let (task, reply) = Task::with_reply(&self.waker);
        let runner = Runner {
            elsewhere: (!self.workers.has_threads()).then(|| self.clone()),
            is_cancelled: Box::new(reply.cancellation()),
        };
        let read = async move {
            if !reply.is_cancelled() {
                reply.send(work(runner).await);
            }
        };
        let workers = Arc::clone(&self.workers);
        let pass_on = move || workers.enqueue_with_jobs(queue, Box::pin(read));
        self.workers.enqueue(Queue::Writes, Box::new(pass_on));
        task
    }
}
