//! Slow work as data.

use std::any::{Any, TypeId};
use std::collections::HashMap;
use std::sync::Mutex;
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::task::{Reply, lock};

/// A computation too slow for the input thread.
///
/// It and its answer are plain values, so a host may run it where no memory is shared.
pub(crate) trait Job: Serialize + DeserializeOwned + Send + 'static {
    type Answer: Serialize + DeserializeOwned + Send + 'static;

    /// How long a player will wait for it. After that it is told to stop, and its answer is used.
    const PATIENCE: Duration = Duration::MAX;

    fn run(self, worker: &Worker) -> Self::Answer;
}

/// What a job may use while it runs.
pub(crate) struct Worker<'a> {
    /// Turns true when nobody wants the answer any more, or the job's patience has run out.
    pub(crate) should_stop: &'a dyn Fn() -> bool,
    cache: &'a JobCache,
}

impl Worker<'_> {
    /// Lends `work` the `T` that an earlier job left, such as a bot's search, or else a new one.
    pub(crate) fn with_cached<T: Default + Send + 'static, R>(
        &self,
        work: impl FnOnce(&mut T) -> R,
    ) -> R {
        let left = lock(&self.cache.0).remove(&TypeId::of::<T>());
        let mut value: Box<T> = left.and_then(|left| left.downcast().ok()).unwrap_or_default();
        let result = work(&mut value);
        lock(&self.cache.0).insert(TypeId::of::<T>(), value);
        result
    }
}

/// What jobs leave for later ones. A host may empty it at any time.
#[derive(Default)]
pub(crate) struct JobCache(Mutex<HashMap<TypeId, Box<dyn Any + Send>>>);

/// How long a job has been running.
pub(super) type Stopwatch<'a> = &'a dyn Fn() -> Duration;

/// A job of any kind, with the place for its answer.
pub(crate) trait QueuedJob: Send {
    /// Runs the job, unless it was cancelled while it waited.
    #[cfg(not(target_family = "wasm"))]
    fn run(self: Box<Self>, cache: &JobCache, stopwatch: Stopwatch);

    /// The same, with the job and its answer passing through bytes.
    fn run_serialised(self: Box<Self>, cache: &JobCache, stopwatch: Stopwatch);
}

pub(super) struct Request<J: Job> {
    pub(super) job: J,
    pub(super) reply: Reply<J::Answer>,
}

pub(super) fn run<J: Job>(
    job: J,
    cancelled: &dyn Fn() -> bool,
    cache: &JobCache,
    stopwatch: Stopwatch,
) -> J::Answer {
    let should_stop = || cancelled() || stopwatch() > J::PATIENCE;
    job.run(&Worker { should_stop: &should_stop, cache })
}

fn through_bytes<T: Serialize + DeserializeOwned>(value: &T) -> T {
    let bytes = postcard::to_stdvec(value).expect("a job or an answer can be serialised");
    postcard::from_bytes(&bytes).expect("a job or an answer reads back")
}

impl<J: Job> QueuedJob for Request<J> {
    #[cfg(not(target_family = "wasm"))]
    fn run(self: Box<Self>, cache: &JobCache, stopwatch: Stopwatch) {
        if !self.reply.is_cancelled() {
            let answer = run(self.job, &|| self.reply.is_cancelled(), cache, stopwatch);
            self.reply.send(answer);
        }
    }

    fn run_serialised(self: Box<Self>, cache: &JobCache, stopwatch: Stopwatch) {
        if !self.reply.is_cancelled() {
            let answer =
                run(through_bytes(&self.job), &|| self.reply.is_cancelled(), cache, stopwatch);
            self.reply.send(through_bytes(&answer));
        }
    }
}
